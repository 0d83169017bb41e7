/** Stepping a fight from segment to segment, and from round to round. */
import { type GameSnapshot, reject, type Rejection } from "../../../api/toolkit/rules";
import type { FightEvent } from "./fight-events";
import { listFightActions } from "./fight-log";
import { ROUND_SECONDS } from "./fighter";
import { SEGMENTS_IN_ROUND, getCurrentTick } from "./initiative";
import { listMembers, mustRoll, type Member } from "./members";
import { isOutOfReach, listTokenPositions } from "./movement";
import { tracksMovement } from "./settings";
import type { Fight } from "./state";

/** Their segment has come, and they have neither used their action nor held it. */
function isDue(fight: Fight, { done, plan, tick }: Member): boolean {
  return !done && !plan.held && fight.segment > 0 && tick < getCurrentTick(fight) + 1;
}

/** Those whom the next segment waits for. An attack that is out of reach holds nobody up: it is lost. */
export function listAwaitedMembers(fight: Fight, members: Member[], world: GameSnapshot): Member[] {
  const openActions = listFightActions(world, fight.key).filter(({ step }) => step !== "done");
  const hasOpenCard = ({ actor }: Member): boolean =>
    openActions.some(({ participants }) => participants[0]?.actor === actor);
  const mustAct = (member: Member): boolean =>
    member.able && isDue(fight, member) && !isOutOfReach(member, members, world);
  return members.filter((member) => mustRoll(member) || hasOpenCard(member) || mustAct(member));
}

/** Infinity if nobody is left to act. Whoever holds an action gets the last segment to use it in. */
function countSegmentsToNextAction(fight: Fight, waiting: Member[]): number {
  const now = getCurrentTick(fight);
  const gaps = waiting.filter(({ tick }) => tick >= now + 1).map(({ tick }) => Math.floor(tick) - now);
  const segmentsLeft = SEGMENTS_IN_ROUND - fight.segment;
  if (segmentsLeft > 0 && waiting.some(({ plan }) => plan.held)) gaps.push(segmentsLeft);
  return Math.min(...gaps);
}

/** On to the next segment; or with `skip`, to the next in which someone is to act. */
export function stepFight(fight: Fight, skip: boolean, world: GameSnapshot): FightEvent | Rejection {
  const members = listMembers(fight, world);
  const awaited = listAwaitedMembers(fight, members, world);
  if (awaited.length > 0) return reject("bhakashal.waiting", { names: awaited.map(({ name }) => name) });

  const waiting = members.filter(({ done, able }) => able && !done);
  const segment = fight.segment + (skip || !tracksMovement(world) ? countSegmentsToNextAction(fight, waiting) : 1);
  const positions = listTokenPositions(members, world);
  if (fight.round > 0 && segment <= SEGMENTS_IN_ROUND) {
    // The first step records every plan, so that the defaults stop following the sheets.
    const missed = members.filter((member) => member.due !== null && isDue(fight, member));
    const plans =
      fight.segment === 0 ? members.map(({ plan }) => plan) : missed.map(({ plan }) => ({ ...plan, lost: true }));
    return { type: "segmentBegan", segment, positions, plans };
  }
  const round = fight.round + 1;
  const carriedOver = waiting.filter(({ tick }) => tick >= fight.round * SEGMENTS_IN_ROUND + 1);
  const plans = carriedOver.map(({ plan }) => ({ ...plan, round }));
  return { type: "roundBegan", round, positions, plans, seconds: fight.round > 0 ? ROUND_SECONDS : 0 };
}
