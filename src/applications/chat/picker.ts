import type { ActorRef } from "../../rules/targeting/actor-ref";
import { getRefId, listCandidates, markGivenUp, type Candidate } from "../targeting";

/** The context of `{{> ktb-actor-picker}}`: a `<select>` that acts as soon as someone is chosen. */
export interface PickerView {
  label: string;
  /** The handler's name, as `data-change`. */
  change: string;
  options: { value: string; label: string }[];
}

/** Null when there is nobody to pick. */
export function preparePickerContext(
  label: string,
  change: string,
  candidates: readonly Candidate[],
): PickerView | null {
  if (candidates.length === 0) return null;
  return {
    label,
    change,
    options: candidates.map(({ who, name }) => ({ value: getRefId(who), label: markGivenUp(name, who) })),
  };
}

/** Whom a picker, or a button's `data-picked`, names. A picker is reset, so that the same choice can be made again. */
export function readPickedActor(control: HTMLElement, near: ActorRef | undefined): ActorRef | undefined {
  const picker = control as HTMLSelectElement;
  const id = control.dataset.picked ?? picker.value;
  picker.selectedIndex = 0;
  return listCandidates(near).find(({ who }) => getRefId(who) === id)?.who;
}
