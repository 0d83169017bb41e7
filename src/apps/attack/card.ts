/** What the cards of shots, blows and Blasts have in common. */
import { actionOf, world, type Action } from "../../referee";
import type { Participant, ActorRef } from "../../rules/targeting/actor-ref";
import type { Attempt } from "../../rules/attack/leave";
import { ongoingExchangeOf } from "../../rules/exchange/chain";
import { t } from "../../text";
import { ownsActor } from "../cards";
import { exchangeKey } from "./launch";
import { candidates, idOf } from "../targeting";

/** For `CardView.waiting`. */
export function awaitingLeave({ leave }: Attempt): string[] | undefined {
  return leave === "asked" ? [t("KTB.attack.theGm")] : undefined;
}

/** Whether the exchange that an attack has turned into is yet to be started, and this user could start it. */
export function lacksExchange({ key }: Action, parties: readonly Participant[]): boolean {
  const [first, second] = parties.map(({ actor }) => ongoingExchangeOf(world, actor));
  const joined = first !== undefined && first.key === second?.key;
  return !joined && !actionOf(exchangeKey(key)) && parties.some(({ actor }) => ownsActor(actor));
}

/** Whom a card's picker or button names. A picker goes back to its prompt, so that the same choice can be made again. */
export function picked(target: HTMLElement, near: ActorRef | undefined): ActorRef | undefined {
  const control = target as HTMLSelectElement;
  const id = control.value;
  control.selectedIndex = 0;
  return candidates(near).find(({ who }) => idOf(who) === id)?.who;
}
