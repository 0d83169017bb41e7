/** What the cards of shots, blows and Blasts have in common. */
import { actionOf, type Action } from "../../referee";
import type { Party, Who } from "../../rules/aftermath/party";
import type { Attempt } from "../../rules/attack/leave";
import { refusalText, t } from "../../text";
import { intentButton } from "../aftermath/card";
import { ownsActor, personOf } from "../cards";
import type { SelectOption } from "../shared/options";
import { exchangeKey } from "./launch";
import { candidates, idOf, type Candidate } from "./people";

export const CALL_OFF = { type: "callOff" };

/** The context of `{{> ktb-leave leave}}`: what the rules had against the attack, and what the GM made of it. */
export function leaveContext({ leave, objection }: Attempt, attacker: Party | undefined): object | null {
  if (leave === "given" && !objection) return null;
  // The reason may tell of a hidden attacker's weapon, or how far off they are.
  const why = objection && !(attacker && personOf(attacker).unseen) ? refusalText(objection) : "";
  const buttons = game.user.isGM
    ? [intentButton(t("KTB.attack.allow"), { type: "allow" }, true), intentButton(t("KTB.attack.refuse"), CALL_OFF)]
    : attacker && ownsActor(attacker.actor)
      ? [intentButton(t("KTB.attack.callOff"), CALL_OFF)]
      : [];
  return { text: t(`KTB.attack.leave.${leave}`, { why }), asked: leave === "asked", buttons };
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
