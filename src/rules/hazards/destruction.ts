import * as v from "valibot";
import { labelOf, partyOf } from "../aftermath/party";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { askedRolls, rolledAlone } from "../attack/checks";
import { whyNotWield } from "../attack/weapon-use";
import { characterOf, type Character } from "../character/character";
import { landCheck } from "../character/morale";
import { weaponOf, weaponsOf, whyUnusable } from "../character/weapons";
import { ChoiceSchema } from "../checks/pool";
import { RolledSchema, strikesIn, type CheckRequest, type Rolled } from "../checks/request";
import { isRefusal, refuse, type Procedure, type Refusal } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { Id, Label, integer } from "../schemas";
import { SMASHING } from "../space/force";
import { MAX_DURABILITY, ThingSchema, asItIs, wear, whyNotBreak } from "./things";

export const DESTRUCTION = "destruction";

const ToolSchema = v.strictObject({ id: Id, name: Label, smashing: v.boolean() });
export type Tool = v.InferOutput<typeof ToolSchema>;

const StartSchema = v.strictObject({
  who: ActorRefSchema,
  thing: ThingSchema,
  /** The id of a weapon or a piece of gear; null for bare hands. */
  tool: v.nullable(Id),
  choice: ChoiceSchema,
});
export type DestructionStart = v.InferOutput<typeof StartSchema>;

const PlanSchema = v.strictObject({ ...StartSchema.entries, who: ParticipantSchema, tool: v.nullable(ToolSchema) });
export type DestructionPlan = v.InferOutput<typeof PlanSchema>;

const Points = integer(0, MAX_DURABILITY);
const EventSchema = v.variant("type", [
  v.strictObject({ type: v.literal("planned"), plan: PlanSchema }),
  v.strictObject({ type: v.literal("rolled"), rolled: v.nullable(RolledSchema) }),
  v.strictObject({ type: v.literal("landed"), before: Points, left: Points }),
]);

export interface Destruction {
  plan: DestructionPlan | null;
  /** Null when the fighter was gone before they rolled. */
  rolled?: Rolled | null;
  /** The thing's Durability, once it has landed. */
  result: { before: number; left: number } | null;
}

/** The weapons that the fighter could swing, and their Smashing gear. */
export function toolsOf(character: Character): Tool[] {
  const weapons = weaponsOf(character)
    .filter((weapon) => !whyUnusable(character, weapon) && weapon.system.blast.shape === "none")
    .map(({ id, name, system }) => ({ id, name: labelOf(name), smashing: system.tags.includes("smashing") }));
  const gear = character.gear
    .filter(
      ({ system: { smashing, quantity, durability } }) =>
        smashing && quantity > 0 && (durability.value > 0 || !durability.max),
    )
    .map(({ id, name }) => ({ id, name: labelOf(name), smashing: true }));
  return [...weapons, ...gear];
}

export function durabilityLoss(strikes: number, tool: Tool | null): number {
  return strikes * (tool?.smashing ? SMASHING : 1);
}

export function planDestruction(start: DestructionStart, world: World, gm: boolean): DestructionPlan | Refusal {
  const character = characterOf(world.actor(start.who.actor));
  if (!character) return refuse("attack.fighterGone");
  const tool = toolsOf(character).find(({ id }) => id === start.tool) ?? null;
  const why =
    whyNotWield(character, weaponOf(character, start.tool), 0) ??
    (start.tool && !tool ? refuse("hazard.noTool") : null) ??
    whyNotBreak(start.thing, character.uuid, world, gm);
  return why ?? { ...start, who: partyOf(world, start.who), thing: asItIs(start.thing, world), tool };
}

function requestsOf({ plan, rolled }: Destruction): CheckRequest[] {
  if (!plan || rolled !== undefined) return [];
  return [{ id: DESTRUCTION, actor: plan.who.actor, kind: "plain", choice: plan.choice, imposed: [] }];
}

/** An ordinary Check against an unattended object. */
export const destructionProcedure: Procedure<
  Destruction,
  v.InferOutput<typeof EventSchema>,
  DestructionStart,
  never,
  CheckRequest
> = {
  kind: DESTRUCTION,
  schemas: { start: StartSchema, intent: v.never(), event: EventSchema },
  initial: { plan: null, result: null },
  evolve(state, event) {
    if (event.type === "landed") return { ...state, result: { before: event.before, left: event.left } };
    return event.type === "planned" ? { ...state, plan: event.plan } : { ...state, rolled: event.rolled };
  },

  mayOpen: ({ who }) => ({ owner: who.actor }),
  open(start, { world, gm }) {
    const plan = planDestruction(start, world, gm);
    return isRefusal(plan) ? plan : [{ type: "planned", plan }];
  },
  mayAct: () => "gm",
  decide: () => refuse("late"),
  advance(state, context) {
    const [request] = requestsOf(state);
    const rolled = request ? rolledAlone(request, context) : null;
    return request && (rolled || !context.world.actor(request.actor)) ? [{ type: "rolled", rolled }] : [];
  },

  phase: () => DESTRUCTION,
  isOver: ({ result }) => result !== null,
  actors: ({ plan }) => (plan ? [plan.who.actor] : []),

  rolls: askedRolls(requestsOf, (rolled) => ({ type: "rolled", rolled })),

  landing: ({ rolled, result }) => (rolled !== undefined && !result ? "now" : null),
  land({ plan, rolled }, draft) {
    const before = plan ? asItIs(plan.thing, draft.world).durability : 0;
    if (!plan || !rolled) return [{ type: "landed", before, left: before }];
    const loss = durabilityLoss(strikesIn(rolled), plan.tool);
    landCheck(draft, plan.who.actor, rolled);
    wear(draft, plan.thing, loss);
    return [{ type: "landed", before, left: Math.max(0, before - loss) }];
  },
};
