import * as v from "valibot";
import { ParticipantSchema, type Participant } from "../../../rules/targeting/actor-ref";
import { RollResultSchema } from "../../../rules/checks/request";
import type { Point } from "../../../engine/workflow/snapshot";
import { IdSchema, LabelSchema, TextSchema, integerSchema } from "../../../rules/schemas";

/** The kind of the action, and the subtype of its Combat. */
export const WHEEL = "wheel";
export const WHEEL_LIMITS = { sides: 6, details: 40, hexes: 99, deadline: 999 } as const;

const SideIndex = integerSchema(0, WHEEL_LIMITS.sides - 1);
const Hexes = integerSchema(0, WHEEL_LIMITS.hexes);
const Spot = v.nullable(v.strictObject({ x: v.number(), y: v.number() }));

/** Intents that are recorded as they come. A side's fields are set one at a time, so that two writers never collide. */
export const PLAIN_COMMANDS = [
  v.strictObject({
    type: v.literal("side"),
    side: SideIndex,
    /** A player speaks for a side through a fighter of theirs on it. */
    by: v.optional(IdSchema),
    name: v.optional(LabelSchema),
    want: v.optional(TextSchema),
    deadline: v.optional(v.nullable(integerSchema(1, WHEEL_LIMITS.deadline))),
  }),
  v.strictObject({ type: v.literal("enlist"), actor: IdSchema, side: SideIndex }),
  v.strictObject({ type: v.literal("strikeDetail"), id: integerSchema(0, 9999) }),
  v.strictObject({ type: v.literal("do"), text: TextSchema }),
  v.strictObject({ type: v.literal("letGo") }),
  /** The side whose Want is achieved, or null when the situation has changed past all of them. */
  v.strictObject({ type: v.literal("end"), side: v.nullable(SideIndex) }),
] as const;

export const MoveSchema = v.strictObject({
  type: v.literal("move"),
  hexes: Hexes,
  difficult: v.boolean(),
  dangerous: v.boolean(),
  /** Levels of elevation gained. */
  rise: Hexes,
});
export type Move = v.InferOutput<typeof MoveSchema>;

export const BattleEventSchema = v.variant("type", [
  ...PLAIN_COMMANDS,
  v.strictObject({ type: v.literal("opened"), combat: IdSchema }),
  v.strictObject({ type: v.literal("described"), by: v.nullable(ParticipantSchema), text: TextSchema }),
  v.strictObject({ type: v.literal("spun"), side: SideIndex, who: ParticipantSchema, rolled: RollResultSchema }),
  v.strictObject({ type: v.literal("tied"), sides: v.array(SideIndex) }),
  v.strictObject({ type: v.literal("named"), who: ParticipantSchema, at: Spot }),
  /** `climb` is the levels still to climb, and `hits` the hexes of dangerous ground. */
  v.strictObject({ type: v.literal("moved"), actor: IdSchema, cost: Hexes, climb: Hexes, hits: Hexes, at: Spot }),
  /** `yielded` leaves the naming to the GM. `settled` ends each landing. */
  v.strictObject({ type: v.picklist(["turnBegan", "yielded", "settled"]) }),
]);
export type BattleEvent = v.InferOutput<typeof BattleEventSchema>;
export type BattleEventOf<Type> = Extract<BattleEvent, { type: Type }>;

export interface Side {
  name: string;
  want: string;
  /** The Turn by which the Want must be won. */
  deadline: number | null;
}

/** One combatant's part of a Turn. */
export interface Go {
  who: Participant;
  spent: number;
  /** What they did, in words. */
  deed?: string;
  /** Where their token stood when they last paid for moving. */
  at: Point | null;
}

export interface WheelBattle {
  combat: string;
  /** `naming` waits for the GM, when only hidden combatants are left. */
  stage: "setting" | "turning" | "acting" | "naming" | "over";
  sides: Side[];
  /** By actor, for those who are not on the side that their token suggests. */
  allegiance: Record<string, number>;
  details: { id: number; by: Participant | null; text: string }[];
  described: number;
  turn: number;
  /** How often the Wheel has been rolled for in all. */
  spin: number;
  spins: BattleEventOf<"spun">[];
  /** The sides that tied, and roll again. */
  tied: number[];
  goes: Go[];
  /** By actor, the levels of a climb left unfinished. */
  climbs: Record<string, number>;
  achieved: number | null;
  /** What has happened since the last landing. Everything lands, so that the GM can take back any one step. */
  pending: BattleEvent[];
}

const NO_SIDE: Side = { name: "", want: "", deadline: null };

export const NO_BATTLE: WheelBattle = {
  combat: "",
  stage: "setting",
  sides: [NO_SIDE, NO_SIDE],
  allegiance: {},
  details: [],
  described: 0,
  turn: 0,
  spin: 0,
  spins: [],
  tied: [],
  goes: [],
  climbs: {},
  achieved: null,
  pending: [],
};

export function getCurrentGo({ stage, goes }: WheelBattle): Go | undefined {
  return stage === "acting" ? goes.at(-1) : undefined;
}

function changeBy(battle: WheelBattle, event: BattleEvent): Partial<WheelBattle> {
  const { sides, details, described, goes, climbs, spin } = battle;
  const go = getCurrentGo(battle);
  const amend = (change: Partial<Go>): Go[] => goes.map((each) => (each === go ? { ...go, ...change } : each));
  switch (event.type) {
    case "opened":
      return { combat: event.combat };
    case "side": {
      const was = sides[event.side] ?? NO_SIDE;
      const { name = was.name, want = was.want, deadline = was.deadline } = event;
      return { sides: sides.toSpliced(event.side, 1, { name: name.trim(), want: want.trim(), deadline }) };
    }
    case "enlist":
      return { allegiance: { ...battle.allegiance, [event.actor]: event.side } };
    case "described":
      return { details: [...details, { id: described, by: event.by, text: event.text }], described: described + 1 };
    case "strikeDetail":
      return { details: details.filter(({ id }) => id !== event.id) };
    case "turnBegan":
      return { stage: "turning", turn: battle.turn + 1, spin: spin + 1, spins: [], tied: [], goes: [] };
    case "spun":
      return { spins: [...battle.spins, event] };
    case "tied":
      return { spin: spin + 1, spins: [], tied: event.sides };
    case "named":
      return { stage: "acting", goes: [...goes, { who: event.who, at: event.at, spent: 0 }] };
    case "moved":
      return {
        goes: amend({ spent: (go?.spent ?? 0) + event.cost, at: event.at }),
        climbs: { ...climbs, [event.actor]: event.climb },
      };
    case "letGo":
      return { climbs: { ...climbs, [go?.who.actor ?? ""]: 0 } };
    case "do":
      return { goes: amend({ deed: event.text.trim() }) };
    case "yielded":
      return { stage: "naming" };
    case "end":
      return { stage: "over", achieved: event.side };
    case "settled":
      return { pending: [] };
  }
}

export function evolveBattle(battle: WheelBattle, event: BattleEvent): WheelBattle {
  return { ...battle, pending: [...battle.pending, event], ...changeBy(battle, event) };
}
