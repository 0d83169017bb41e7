/** What the cards of shots, blows and Blasts have in common. */
import { actionOf, type Action } from "../../referee";
import type { Party, Who } from "../../rules/aftermath/party";
import type { Attempt } from "../../rules/attack/leave";
import type { Rolled } from "../../rules/checks/request";
import { refusalText, t } from "../../text";
import { intentButton, rolledContext } from "../aftermath/card";
import { ownsActor, personOf } from "../cards";
import type { SelectOption } from "../shared/options";
import { exchangeKey } from "./launch";
import { candidates, idOf, type Candidate } from "./people";

export const CALL_OFF = intentButton("KTB.attack.callOff", { type: "callOff" });

/** The context of `{{> ktb-leave leave}}`: what the rules had against the attack, and what the GM made of it. */
export function leaveContext({ leave, objection }: Attempt, attacker: Party | undefined): object | null {
  if (leave === "given" && !objection) return null;
  // The reason may tell of a hidden attacker's weapon, or how far off they are.
  const why = objection && !(attacker && personOf(attacker).unseen) ? refusalText(objection) : "";
  return { leave, why, gm: game.user.isGM, own: attacker && ownsActor(attacker.actor) };
}

/** A fighter's dice, for `{{> ktb-rolled}}`. Modifiers would tell of a hidden fighter's state. */
export function rolledBy(party: Party, rolled: Rolled): object {
  const { name, unseen } = personOf(party);
  return { name, ...rolledContext(rolled), ...(unseen && { modifiers: "" }) };
}

/** For `CardView.waiting`. */
export function awaitingLeave({ leave }: Attempt): string[] | undefined {
  return leave === "asked" ? [t("KTB.attack.theGm")] : undefined;
}

/** Whether the exchange that an attack has turned into is yet to be started, and this user could start it. */
export function lacksExchange({ key }: Action, parties: readonly Party[]): boolean {
  return !actionOf(exchangeKey(key)) && parties.some(({ actor }) => ownsActor(actor));
}

export function pickable(people: readonly Candidate[]): SelectOption[] {
  return people.map(({ who, name }) => ({ value: idOf(who), label: name, selected: false }));
}

/** Whom a card's picker names. It goes back to its prompt, so that the same choice can be made again. */
export function picked(target: HTMLElement, near: Who | undefined): Who | undefined {
  const select = target as HTMLSelectElement;
  const id = select.value;
  select.value = "";
  return candidates(near).find(({ who }) => idOf(who) === id)?.who;
}
