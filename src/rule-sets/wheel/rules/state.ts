import * as v from "valibot";
import {
  IdSchema,
  LabelSchema,
  ParticipantSchema,
  RollResultSchema,
  TextSchema,
  integerSchema,
  type Participant,
  type Point,
  type RunKind,
} from "../../../api/toolkit/rules";

/** The dice that a deed took. A blank `target` was hidden, and a blank `weapon` is Empty Hand. */
const DeedRollSchema = v.variant("type", [
  v.strictObject({ type: v.literal("bones") }),
  v.strictObject({ type: v.literal("violence"), target: TextSchema, weapon: TextSchema }),
]);

/** The kind of the workflow, and the subtype of its Combat. */
export const WHEEL: RunKind<WheelBattle> & "wheel" = "wheel";
export const WHEEL_LIMITS = { sides: 6, details: 40, hexes: 99, deadline: 999 } as const;

const SideIndexSchema = integerSchema(0, WHEEL_LIMITS.sides - 1);
const HexesSchema = integerSchema(0, WHEEL_LIMITS.hexes);
const PositionSchema = v.nullable(v.strictObject({ x: v.number(), y: v.number() }));

/**
 * Commands that are recorded as they come. A side's fields are set one at a time, so that two writers never collide.
 */
export const PLAIN_COMMANDS = [
  v.strictObject({
    type: v.literal("side"),
    side: SideIndexSchema,
    /** A player speaks for a side through a fighter of theirs on it. */
    by: v.optional(IdSchema),
    name: v.optional(LabelSchema),
    want: v.optional(TextSchema),
    deadline: v.optional(v.nullable(integerSchema(1, WHEEL_LIMITS.deadline))),
  }),
  /** The side's deadline has passed without its Want, and the battle goes on. */
  v.strictObject({ type: v.literal("fail"), side: SideIndexSchema }),
  v.strictObject({ type: v.literal("enlist"), actor: IdSchema, side: SideIndexSchema }),
  v.strictObject({ type: v.literal("strikeDetail"), id: integerSchema(0, 9999) }),
  v.strictObject({ type: v.literal("do"), text: TextSchema, roll: v.optional(DeedRollSchema) }),
  v.strictObject({ type: v.literal("letGo") }),
  /** The side whose Want is achieved, or null when the situation has changed past all of them. */
  v.strictObject({ type: v.literal("end"), side: v.nullable(SideIndexSchema) }),
] as const;

export const MoveSchema = v.strictObject({
  type: v.literal("move"),
  hexes: HexesSchema,
  difficult: v.boolean(),
  dangerous: v.boolean(),
  /** Levels of elevation gained. */
  rise: HexesSchema,
});
export type Move = v.InferOutput<typeof MoveSchema>;

export const BattleEventSchema = v.variant("type", [
  ...PLAIN_COMMANDS,
  v.strictObject({ type: v.literal("opened"), combat: IdSchema }),
  v.strictObject({ type: v.literal("described"), by: v.nullable(ParticipantSchema), text: TextSchema }),
  v.strictObject({ type: v.literal("spun"), side: SideIndexSchema, who: ParticipantSchema, rolled: RollResultSchema }),
  v.strictObject({ type: v.literal("tied"), sides: v.array(SideIndexSchema) }),
  v.strictObject({ type: v.literal("named"), who: ParticipantSchema, at: PositionSchema }),
  /** The deed is the run with this key. */
  v.strictObject({ type: v.literal("began"), key: IdSchema, text: TextSchema }),
  /** `climb` is the levels still to climb, and `hits` the hexes of dangerous ground. */
  v.strictObject({
    type: v.literal("moved"),
    actor: IdSchema,
    cost: HexesSchema,
    climb: HexesSchema,
    hits: HexesSchema,
    at: PositionSchema,
  }),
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
  /** The GM has said that the deadline was missed. A new Want or deadline clears it. */
  failed?: boolean;
}

/** One combatant's part of a Turn. */
export interface Go {
  who: Participant;
  spent: number;
  /** Set once they have Done Something: their own words for it, which may be blank beside a `roll`. */
  deed?: string;
  roll?: v.InferOutput<typeof DeedRollSchema>;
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
  /** How many details have been added, which gives the next its id. */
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
  /** The keys of the Blasts and arts that have counted as a deed. */
  counted: string[];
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
  counted: [],
  achieved: null,
  pending: [],
};

export function getCurrentGo({ stage, goes }: WheelBattle): Go | undefined {
  return stage === "acting" ? goes.at(-1) : undefined;
}

function amendSide(side: Side, event: BattleEventOf<"side">): Side {
  const name = (event.name ?? side.name).trim();
  const want = (event.want ?? side.want).trim();
  const deadline = event.deadline === undefined ? side.deadline : event.deadline;
  const isSameWant = want === side.want && deadline === side.deadline;
  return isSameWant ? { ...side, name } : { name, want, deadline };
}

function getChanges(battle: WheelBattle, event: BattleEvent): Partial<WheelBattle> {
  const { sides, details, described, goes, climbs, spin } = battle;
  const go = getCurrentGo(battle);
  const amendGo = (change: Partial<Go>): Go[] => goes.map((each) => (each === go ? { ...go, ...change } : each));
  switch (event.type) {
    case "opened":
      return { combat: event.combat };
    case "side":
      return { sides: sides.toSpliced(event.side, 1, amendSide(sides[event.side] ?? NO_SIDE, event)) };
    case "fail":
      return { sides: sides.map((side, index) => (index === event.side ? { ...side, failed: true } : side)) };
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
        goes: amendGo({ spent: (go?.spent ?? 0) + event.cost, at: event.at }),
        climbs: { ...climbs, [event.actor]: event.climb },
      };
    case "letGo":
      return { climbs: { ...climbs, [go?.who.actor ?? ""]: 0 } };
    case "do":
      return { goes: amendGo({ deed: event.text.trim(), ...(event.roll && { roll: event.roll }) }) };
    case "began":
      return { goes: amendGo({ deed: event.text }), counted: [...battle.counted, event.key] };
    case "yielded":
      return { stage: "naming" };
    case "end":
      return { stage: "over", achieved: event.side };
    case "settled":
      return { pending: [] };
  }
}

export function evolveBattle(battle: WheelBattle, event: BattleEvent): WheelBattle {
  return { ...battle, pending: [...battle.pending, event], ...getChanges(battle, event) };
}
