/** The workflow of a fight, from the roll for surprise through its rounds of ten segments. */
import * as v from "valibot";
import {
  combatWorkflow,
  type GameSnapshot,
  isRejection,
  reject,
  type Rejection,
  type SenderContext,
  passTime,
  IdSchema,
  integerSchema,
} from "../../../api/toolkit/rules";
import { MemberCommandSchema, decideForMember } from "./declarations";
import { validateDice, type DiceRequest } from "./dice-request";
import { FightEventSchema, NO_FIGHT, evolveFight, isCheckpoint } from "./fight-events";
import type { FightEvent, StoredFightEvent } from "./fight-events";
import { ROUND_SECONDS } from "./fighter";
import { payLuck } from "./hit-points";
import { getCurrentTick } from "./initiative";
import { countFallenForMorale, listMembers, mustRoll } from "./members";
import { stepFight } from "./segments";
import { SEGMENTS, type Fight } from "./state";

/** `odds` are the chances in 6 that the party, and that their foes, are surprised. */
const StartSchema = v.object({ combat: IdSchema, odds: v.tuple([integerSchema(0, 6), integerSchema(0, 6)]) });
type FightStart = v.InferOutput<typeof StartSchema>;

const CommandSchema = v.variant("type", [
  MemberCommandSchema,
  v.object({ type: v.picklist(["next", "skip", "stand", "flee", "end"]) }),
]);
export type FightCommand = v.InferOutput<typeof CommandSchema>;

function isSettled({ luckOwed, seconds }: Fight): boolean {
  return luckOwed.length === 0 && seconds === null;
}

function markSettled(fight: Fight, event: FightEvent): FightEvent {
  return { ...event, settled: isSettled(evolveFight(fight, event)) };
}

function beginFight({ combat, odds: chances }: FightStart, { die, key }: SenderContext): FightEvent {
  const surprise = chances.map((odds) => {
    const face = odds > 0 ? die(6) : null;
    return { odds, face, surprised: face !== null && face <= odds };
  });
  const surprisedSides = surprise.filter(({ surprised }) => surprised).length;
  const feet = die(6) * 10 + (surprisedSides > 0 ? 0 : 40);
  return { type: "began", key, combat, surprise, feet, round: surprisedSides === 1 ? 0 : 1, settled: true };
}

function ruleOnMorale(fight: Fight, foesFlee: boolean, world: GameSnapshot): FightEvent {
  const members = listMembers(fight, world);
  const fleeing = members.filter(({ friendly, able }) => foesFlee && able && !friendly);
  const left = getCurrentTick(fight);
  const plans = fleeing.map(({ plan }) => ({ ...plan, charge: null, passed: true, running: true, left }));
  return { type: "moraleRuled", fallen: countFallenForMorale(fight, members) || fight.fallen, plans };
}

function decideFight(fight: Fight, command: FightCommand, world: GameSnapshot): FightEvent | Rejection {
  if (fight.over) return reject("late");
  switch (command.type) {
    case "end":
      return { type: "ended" };
    case "next":
    case "skip":
      return fight.seconds === null ? stepFight(fight, command.type === "skip", world) : reject("late");
    case "stand":
    case "flee":
      return ruleOnMorale(fight, command.type === "flee", world);
    default:
      return decideForMember(fight, command, world);
  }
}

export const fightWorkflow = combatWorkflow<Fight, StoredFightEvent, FightStart, FightCommand, DiceRequest>({
  kind: SEGMENTS,
  schemas: { start: StartSchema, command: CommandSchema, event: FightEventSchema },
  initial: NO_FIGHT,
  evolve: evolveFight,

  rejections: { noCombat: "bhakashal.noCombat", underWay: "bhakashal.underWay" },
  hasEnded: ({ over }) => over,
  endEvent: { type: "ended" },
  countRoundsPassed: ({ seconds }) => (seconds ?? 0) / ROUND_SECONDS,

  open: (start, context) => [beginFight(start, context)],
  mayAct: (_fight, command) => ("actor" in command ? { owner: command.actor } : "gm"),
  decide(fight, command, { world }) {
    const event = decideFight(fight, command, world);
    return isRejection(event) ? event : [markSettled(fight, event)];
  },
  advance: () => [],

  phase: ({ round, segment }) => `${round} ${segment}`,
  isOver: (fight) => fight.over && isSettled(fight),

  rolls: {
    wanted(fight, world) {
      const rollers = fight.over ? [] : listMembers(fight, world).filter(mustRoll);
      return rollers.map(({ actor }) => ({ id: `${fight.round} ${actor}`, actor, dice: [6] }));
    },
    accept(fight, request, card, { world }) {
      const member = listMembers(fight, world).find(({ actor }) => actor === request.actor);
      if (!member) return reject("late");
      const plan = { ...member.plan, face: card.faces[0] ?? null };
      return validateDice(request, card) ?? [markSettled(fight, { type: "initiativeRolled", plan })];
    },
  },

  landing: (fight) => (isSettled(fight) ? null : "now"),
  land({ luckOwed, seconds }, batch) {
    const luckPaid = payLuck(batch, luckOwed);
    passTime(batch, seconds ?? 0);
    return [{ type: "landed", luckPaid, settled: true }];
  },

  rewind: { isCheckpoint, arrive: () => [] },
});
