import * as v from "valibot";
import { truncateName, createParticipant } from "../targeting/participant";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { defineCheckRolls, rollIfAutomatic } from "../attack/checks";
import { validateWield } from "../attack/weapon-use";
import { toCharacter, type Character } from "../character/character";
import { landCheck } from "../morale/roll";
import { findWeapon, listWeapons, findUnusableReason } from "../character/weapons";
import { RollConfigSchema } from "../checks/pool";
import { RollResultSchema, countRolledStrikes, type CheckRequest, type RollResult } from "../checks/request";
import { isRejection, reject, type Workflow, type Rejection } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { IdSchema, LabelSchema, integerSchema } from "../schemas";
import { SMASHING } from "../space/collision";
import { MAX_DURABILITY, ThingSchema, refreshThing, reduceDurability, validateBreak } from "./things";
import { addReactions } from "../reactions/add-reactions";

export const DESTRUCTION = "destruction";

const ToolSchema = v.strictObject({ id: IdSchema, name: LabelSchema, smashing: v.boolean() });
export type Tool = v.InferOutput<typeof ToolSchema>;

const StartSchema = v.strictObject({
  who: ActorRefSchema,
  thing: ThingSchema,
  /** The id of a weapon or a piece of gear; null for bare hands. */
  tool: v.nullable(IdSchema),
  choice: RollConfigSchema,
});
export type DestructionStart = v.InferOutput<typeof StartSchema>;

const PlanSchema = v.strictObject({ ...StartSchema.entries, who: ParticipantSchema, tool: v.nullable(ToolSchema) });
export type DestructionPlan = v.InferOutput<typeof PlanSchema>;

const Points = integerSchema(0, MAX_DURABILITY);
const EventSchema = v.variant("type", [
  v.strictObject({ type: v.literal("planned"), plan: PlanSchema }),
  v.strictObject({ type: v.literal("rolled"), rolled: v.nullable(RollResultSchema) }),
  v.strictObject({ type: v.literal("landed"), before: Points, left: Points }),
]);

export interface Destruction {
  plan: DestructionPlan | null;
  /** Null when the fighter was gone before they rolled. */
  rolled?: RollResult | null;
  /** The thing's Durability, once it has landed. */
  result: { before: number; left: number } | null;
}

/** The weapons that the fighter could swing, and their Smashing gear. */
export function listTools(character: Character): Tool[] {
  const weapons = listWeapons(character)
    .filter((weapon) => !findUnusableReason(character, weapon) && weapon.system.blast.shape === "none")
    .map(({ id, name, system }) => ({ id, name: truncateName(name), smashing: system.tags.includes("smashing") }));
  const gear = character.gear
    .filter(
      ({ system: { smashing, quantity, durability } }) =>
        smashing && quantity > 0 && (durability.value > 0 || !durability.max),
    )
    .map(({ id, name }) => ({ id, name: truncateName(name), smashing: true }));
  return [...weapons, ...gear];
}

export function getDurabilityLoss(strikes: number, tool: Tool | null): number {
  return strikes * (tool?.smashing ? SMASHING : 1);
}

export function planDestruction(
  start: DestructionStart,
  world: GameSnapshot,
  gm: boolean,
): DestructionPlan | Rejection {
  const character = toCharacter(world.actor(start.who.actor));
  if (!character) return reject("attack.fighterGone");
  const tool = listTools(character).find(({ id }) => id === start.tool) ?? null;
  const why =
    validateWield(character, findWeapon(character, start.tool), 0) ??
    (start.tool && !tool ? reject("hazard.noTool") : null) ??
    validateBreak(start.thing, character.uuid, world, gm);
  return why ?? { ...start, who: createParticipant(world, start.who), thing: refreshThing(start.thing, world), tool };
}

function listDueChecks({ plan, rolled }: Destruction): CheckRequest[] {
  if (!plan || rolled !== undefined) return [];
  return [{ id: DESTRUCTION, actor: plan.who.actor, kind: "plain", choice: plan.choice, imposed: [] }];
}

const withoutArts: Workflow<Destruction, v.InferOutput<typeof EventSchema>, DestructionStart, never, CheckRequest> = {
  kind: DESTRUCTION,
  schemas: { start: StartSchema, command: v.never(), event: EventSchema },
  initial: { plan: null, result: null },
  evolve(state, event) {
    if (event.type === "landed") return { ...state, result: { before: event.before, left: event.left } };
    return event.type === "planned" ? { ...state, plan: event.plan } : { ...state, rolled: event.rolled };
  },

  mayOpen: ({ who }) => ({ owner: who.actor }),
  open(start, { world, gm }) {
    const plan = planDestruction(start, world, gm);
    return isRejection(plan) ? plan : [{ type: "planned", plan }];
  },
  mayAct: () => "gm",
  decide: () => reject("late"),
  advance(state, context) {
    const [request] = listDueChecks(state);
    const rolled = request ? rollIfAutomatic(request, context) : null;
    return request && (rolled || !context.world.actor(request.actor)) ? [{ type: "rolled", rolled }] : [];
  },

  phase: () => DESTRUCTION,
  isOver: ({ result }) => result !== null,
  actors: ({ plan }) => (plan ? [plan.who.actor] : []),

  rolls: defineCheckRolls(listDueChecks, (rolled) => ({ type: "rolled", rolled })),

  landing: ({ rolled, result }) => (rolled !== undefined && !result ? "now" : null),
  land({ plan, rolled }, batch) {
    const before = plan ? refreshThing(plan.thing, batch.world).durability : 0;
    if (!plan || !rolled) return [{ type: "landed", before, left: before }];
    const loss = getDurabilityLoss(countRolledStrikes(rolled), plan.tool);
    landCheck(batch, plan.who.actor, rolled);
    reduceDurability(batch, plan.thing, loss);
    return [{ type: "landed", before, left: Math.max(0, before - loss) }];
  },
};

/** An ordinary Check against an unattended object. */
export const destructionWorkflow = addReactions(withoutArts);
