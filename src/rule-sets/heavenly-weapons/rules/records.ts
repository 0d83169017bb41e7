/** What the three kinds of card record, and what the rules read back from them. Undoing a card takes it out of this. */
import * as v from "valibot";
import { ParticipantSchema } from "../../../rules/targeting/actor-ref";
import type { GameSnapshot } from "../../../engine/workflow/snapshot";
import { WarFacesSchema, PoolModifiersSchema } from "./dice";
import { GUARDS, findForce, type Force } from "./force";
import { EFFECT_IDS } from "./types";

/** Also the subtype of its Combat. */
export const BATTLE = "heavenlyBattle";
export const ATTACK = "heavenlyAttack";
export const DECLARATION = "heavenlyDeclaration";

const [number, text, flag] = [v.number(), v.string(), v.boolean()];

/** A Charm in force on one attack. One that lasts the scene was paid for when declared, and costs nothing here. */
const SpentSchema = v.object({
  name: text,
  effect: v.picklist(EFFECT_IDS),
  power: number,
  combo: text,
  cost: number,
  surcharge: number,
});
export type SpentCharm = v.InferOutput<typeof SpentSchema>;

const BlowSchema = v.object({ dv: number, net: number, raw: number, dice: number, stopped: flag });
export type Blow = v.InferOutput<typeof BlowSchema>;

export const AttackSchema = v.object({
  stage: v.picklist(["roll", "press", "guard", "damage", "landing", "over", "calledOff"]),
  attacker: ParticipantSchema,
  target: ParticipantSchema,
  /** The attacker's action that it belongs to. */
  go: text,
  pool: PoolModifiersSchema,
  magnitude: number,
  spreads: flag,
  base: number,
  offence: v.array(SpentSchema),
  defence: v.array(SpentSchema),
  /** Motes that have been spent, and not yet taken. */
  owed: v.nullable(v.object({ actor: text, motes: number })),
  faces: WarFacesSchema,
  guard: v.nullable(v.picklist(GUARDS)),
  dv: PoolModifiersSchema,
  soak: number,
  blows: v.array(BlowSchema),
  /** The damage dice of every hit, in order. */
  wounds: WarFacesSchema,
  result: v.nullable(v.object({ levels: number, left: number, penalty: number, out: flag })),
});
export type Attack = v.InferOutput<typeof AttackSchema>;

export const DeclarationSchema = v.object({
  who: ParticipantSchema,
  champion: text,
  go: text,
  charms: v.array(v.object({ id: text, name: text, combo: text, scene: flag })),
  surcharge: number,
  /** For the Charms that last the scene. */
  motes: number,
  paid: flag,
});
export type WarDeclaration = v.InferOutput<typeof DeclarationSchema>;

const SeatSchema = v.object({
  actor: text,
  /** On Join War. */
  successes: number,
  /** The tick of its next action, or of the one that it is taking. */
  next: number,
  acting: flag,
  /** How many actions it has begun. */
  actions: number,
});
export type BattleMember = v.InferOutput<typeof SeatSchema>;

export const BattleSchema = v.object({
  stage: v.picklist(["joining", "fighting", "over"]),
  combat: text,
  /** The hour of the day at tick 0. */
  hour: number,
  tick: number,
  /** The best Join War when the fighting began. */
  best: number,
  seats: v.array(SeatSchema),
  /** The tick that world time has been brought up to. */
  passed: number,
  /** Every change is followed by a landing, so that the GM can step back over it. */
  landed: flag,
});
export type Battle = v.InferOutput<typeof BattleSchema>;

export function listRunStates<State>(world: GameSnapshot, kind: string): State[] {
  return world.actions(kind).map(({ state }) => state as State);
}

/** Where a force stands in time. */
export interface Turn {
  /** Names the span from one of its actions to the next, which is a scene to it. */
  go: string;
  inBattle: boolean;
  /** Absent outside a battle, and until it has rolled Join War. */
  seat?: BattleMember;
  /** Those that it has made in this span. Outside a battle nobody counts them. */
  attacks: Attack[];
}

export function getTurn(world: GameSnapshot, actor: string): Turn {
  const battles = world.actions(BATTLE) as { key: string; state: Battle }[];
  const battle = battles.findLast(
    ({ state }) =>
      state.stage !== "over" && world.document(state.combat)?.combatants?.some((each) => each.actor === actor),
  );
  // Named for the last battle, so that what was declared before that does not come back after it.
  if (!battle) return { go: battles.at(-1)?.key ?? "", inBattle: false, attacks: [] };
  const { seats } = battle.state;
  const seat = seats.find((each) => each.actor === actor);
  // A commander keeps their Unit's time, and so shares its Charms.
  const timed = seat ?? seats.find((each) => findForce(world, each.actor)?.champion?.uuid === actor);
  const go = `${battle.key} ${timed?.actor} ${timed?.actions}`;
  const attacks = listRunStates<Attack>(world, ATTACK).filter(
    (each) => each.go === go && each.attacker.actor === actor && each.stage !== "calledOff",
  );
  return { go, inBattle: true, seat, attacks };
}

/** A declaration, and with it each scene-long Charm, ends when the force's next action begins. */
export function findDeclaration(world: GameSnapshot, { uuid, champion }: Force): WarDeclaration | undefined {
  const { go } = getTurn(world, uuid);
  return listRunStates<WarDeclaration>(world, DECLARATION).findLast(
    (each) => each.go === go && each.champion === champion?.uuid,
  );
}

export function isSettled({ stage, owed }: Attack): boolean {
  return (stage === "over" || stage === "calledOff") && !owed;
}
