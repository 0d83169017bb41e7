import { range } from "es-toolkit";
import type { Sword } from "../../rules/sword-state/state";
import { describeProgress } from "./labels";

/** The context of `{{> ktb-blade}}`: a Sword drawn as a blade, with a mark for each Cut. */
export interface BladeView {
  label: string;
  cuts: { number: number; cssClass: string }[];
}

function getCutClass({ stage, played }: Sword, number: number): string {
  if (stage === "done" || number < played.length) return "is-past";
  return number === played.length && stage !== "sheathed" ? "is-now" : "";
}

export function prepareBlade(sword: Sword): BladeView {
  return {
    label: describeProgress(sword),
    cuts: range(1, sword.cuts + 1).map((number) => ({ number, cssClass: getCutClass(sword, number) })),
  };
}
