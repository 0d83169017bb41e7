/** What a battle's card records. */
import * as v from "valibot";
import {
  ParticipantSchema,
  listRuns,
  type GameSnapshot,
  type Participant,
  type RunSnapshot,
} from "../../../api/toolkit/rules";

/** Also the subtype of its Combat. */
export const BATTLE = "heavenlyBattle";
export const TICK_MINUTES = 10;

const MemberSchema = v.object({
  actor: v.string(),
  /** On Join War. */
  successes: v.number(),
  /** The tick of its next action, or of the one that it is taking. */
  next: v.number(),
  acting: v.boolean(),
  /** How many actions it has begun. */
  actions: v.number(),
});
/** A force that has rolled Join War. */
export type BattleMember = v.InferOutput<typeof MemberSchema>;

/** An event's `members` are only those that it changes. */
const members = v.array(MemberSchema);

export const BattleEventSchema = v.variant("type", [
  v.object({ type: v.literal("opened"), combat: v.string(), hour: v.number() }),
  v.object({ type: v.literal("joined"), members }),
  v.object({ type: v.literal("fightingBegan"), best: v.number(), members }),
  v.object({ type: v.literal("actionsBegan"), tick: v.number(), members }),
  v.object({ type: v.literal("actionEnded"), members }),
  v.object({ type: v.literal("ended"), victors: v.array(ParticipantSchema) }),
  v.object({ type: v.literal("landed"), tick: v.number() }),
]);
export type BattleEvent = v.InferOutput<typeof BattleEventSchema>;

export interface Battle {
  stage: "joining" | "fighting" | "over";
  combat: string;
  /** The hour of the day at tick 0. */
  hour: number;
  tick: number;
  /** The best Join War when the fighting began. */
  best: number;
  members: BattleMember[];
  /** Empty unless it ended with a winner. */
  victors: Participant[];
  /** The tick that world time has been brought up to. */
  landedTick: number;
  /** Every change is followed by a landing, so that the GM can step back over it. */
  landed: boolean;
}

export const INITIAL_BATTLE: Battle = {
  stage: "joining",
  combat: "",
  hour: 0,
  tick: 0,
  best: 0,
  members: [],
  victors: [],
  landedTick: 0,
  landed: true,
};

function updateMembers(battle: Battle, changed: BattleMember[]): Battle {
  const byActor = new Map([...battle.members, ...changed].map((member) => [member.actor, member]));
  return { ...battle, members: [...byActor.values()], landed: false };
}

export function evolveBattle(battle: Battle, event: BattleEvent): Battle {
  switch (event.type) {
    case "opened":
      return { ...battle, combat: event.combat, hour: event.hour };
    case "joined":
    case "actionEnded":
      return updateMembers(battle, event.members);
    case "fightingBegan":
      return updateMembers({ ...battle, stage: "fighting", best: event.best }, event.members);
    case "actionsBegan":
      return updateMembers({ ...battle, tick: event.tick }, event.members);
    case "ended":
      return { ...battle, stage: "over", victors: event.victors, landed: false };
    case "landed":
      return { ...battle, landedTick: event.tick, landed: true };
  }
}

/** The battle under way whose Combat holds this actor. */
export function findBattleOf(world: GameSnapshot, actor: string): RunSnapshot<Battle> | undefined {
  return listRuns<Battle>(world, BATTLE).findLast(
    ({ state }) =>
      state.stage !== "over" && world.document(state.combat)?.combatants?.some((each) => each.actor === actor),
  );
}

export interface BattleHour {
  /** Counted from 1. */
  day: number;
  time: string;
  night: boolean;
}

export function getBattleHour({ hour, tick }: Pick<Battle, "hour" | "tick">): BattleHour {
  const minutes = hour * 60 + tick * TICK_MINUTES;
  const hours = Math.floor(minutes / 60) % 24;
  const time = [hours, minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
  return { day: Math.floor(minutes / 1440) + 1, time, night: hours < 6 || hours >= 18 };
}
