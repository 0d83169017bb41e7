/** What the cards of shots, blows and Blasts have in common. */
import { getRun, world, type WorkflowRun } from "../../referee";
import type { Participant, ActorRef } from "../../rules/targeting/actor-ref";
import type { ApprovalState } from "../../rules/attack/gm-approval";
import { ongoingExchangeOf } from "../../rules/exchange/interruptions";
import { t } from "../../foundry/text";
import { ownsActor } from "../chat";
import { getExchangeKey } from "./launch";
import { listCandidates, getRefId } from "../targeting";

/** For `CardContent.waiting`. */
export function describeApprovalWait({ leave }: ApprovalState): string[] | undefined {
  return leave === "asked" ? [t("KTB.attack.theGm")] : undefined;
}

/** Whether the exchange that an attack has turned into is yet to be started, and this user could start it. */
export function lacksExchange({ key }: WorkflowRun, parties: readonly Participant[]): boolean {
  const [first, second] = parties.map(({ actor }) => ongoingExchangeOf(world, actor));
  const joined = first !== undefined && first.key === second?.key;
  return !joined && !getRun(getExchangeKey(key)) && parties.some(({ actor }) => ownsActor(actor));
}

/** Whom a card's picker or button names. A picker goes back to its prompt, so that the same choice can be made again. */
export function readPickedActor(target: HTMLElement, near: ActorRef | undefined): ActorRef | undefined {
  const control = target as HTMLSelectElement;
  const id = control.value;
  control.selectedIndex = 0;
  return listCandidates(near).find(({ who }) => getRefId(who) === id)?.who;
}
