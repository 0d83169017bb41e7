import { listRunStates, type RunKind } from "../../engine/workflow/runs";
import * as v from "valibot";
import type { WoundedEvent } from "../morale/state";
import type { WithArts } from "../reactions/add-reactions";
import { landHits, shapeHit, type Hit } from "../reactions/blows";
import { hasArtAt } from "../reactions/offers";
import { ArtPlan } from "../reactions/plan";
import type { ReactionEvent } from "../reactions/state";
import { createParticipant } from "../targeting/participant";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { addMoraleChecks } from "../morale-checks/add-morale-checks";
import { defineCheckRolls, rollIfAutomatic } from "../attack/checks";
import { isPartCleaved, type Wound } from "../body/body";
import { MAX_PARTS } from "../body/parts";
import { toCharacter, isDead, type Character } from "../character/character";
import { getPendingCharacter } from "../character/apply-wounds";
import { landCheck } from "../morale/roll";
import type { RollConfig } from "../checks/pool";
import { RollResultSchema, countRolledStrikes, type CheckRequest, type RollResult } from "../checks/request";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { isRejection, reject, type Die, type Rejection, type WorkflowContext } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { PartSchema, SeveritySchema, arraySchema } from "../schemas";
import { overrideScenes } from "../space/override-scenes";
import { kill } from "../rest/first-aid";
import { mitigateFall, distributeWounds, countFallWounds } from "./falling";
import { DropSchema, FlightSchema, LEDGE_DEMAND, PushSchema, planFlight } from "./knockback";
import { reduceDurability, validateBreak } from "./things";

export const HAZARD: RunKind<Hazard> = "hazard";

/** The Parts that a fall wounds, in turn. None means a random Part for each Wound. */
const Parts = arraySchema(PartSchema, MAX_PARTS);

/** Only the GMs see the dice and how it came out. */
const Blind = v.optional(v.boolean());

const StartSchema = v.union([
  v.strictObject({ who: ActorRefSchema, parts: Parts, fall: DropSchema, blind: Blind }),
  v.strictObject({ who: ActorRefSchema, parts: Parts, push: PushSchema, blind: Blind }),
]);
export type HazardStart = v.InferOutput<typeof StartSchema>;

const PlanSchema = v.strictObject({
  who: ParticipantSchema,
  parts: Parts,
  fall: v.nullable(DropSchema),
  flight: v.nullable(FlightSchema),
  blind: Blind,
});
export type HazardPlan = v.InferOutput<typeof PlanSchema>;

export const HAZARD_CHECKS = ["ledge", "landing"] as const;
type HazardCheck = (typeof HAZARD_CHECKS)[number];
const CheckSchema = v.picklist(HAZARD_CHECKS);

const EventSchema = v.variant("type", [
  v.strictObject({ type: v.literal("planned"), plan: PlanSchema }),
  /** Null when the Check was not made. */
  v.strictObject({ type: v.literal("checked"), check: CheckSchema, rolled: v.nullable(RollResultSchema) }),
  /** The Wounds, rolled before they land for one whose arts may answer them. */
  v.strictObject({
    type: v.literal("struck"),
    wounds: v.array(v.strictObject({ part: PartSchema, severity: SeveritySchema })),
  }),
  v.strictObject({ type: v.literal("landed") }),
]);
type HazardEvent = v.InferOutput<typeof EventSchema>;

const CommandSchema = v.strictObject({ type: v.literal("forgo"), check: CheckSchema });

export interface Hazard {
  plan: HazardPlan | null;
  checks: Partial<Record<HazardCheck, RollResult | null>>;
  wounds?: Wound[];
  landed: boolean;
}

/** The metres that the fighter falls, or "doom". Null if they do not, or may yet catch the ledge. */
export function getDrop({ plan, checks }: Hazard): number | "doom" | null {
  const ledge = plan?.flight?.ledge;
  if (!ledge) return plan?.fall ?? null;
  return checks.ledge === undefined || countRolledStrikes(checks.ledge) >= LEDGE_DEMAND ? null : (ledge.drop ?? "doom");
}

export function findDueCheck(hazard: Hazard): HazardCheck | null {
  const { plan, checks } = hazard;
  if (plan?.flight?.ledge && checks.ledge === undefined) return "ledge";
  const drop = getDrop(hazard);
  return typeof drop === "number" && countFallWounds(drop) > 0 && checks.landing === undefined ? "landing" : null;
}

const TUMBLE: RollConfig = { core: "motorics", cultivation: "thewsAndSinews", weapon: null, extra: [] };

function listDueChecks(hazard: Hazard): (CheckRequest & { id: HazardCheck })[] {
  const id = findDueCheck(hazard);
  if (!id || !hazard.plan) return [];
  const demand = id === "ledge" && { demand: LEDGE_DEMAND };
  return [{ id, actor: hazard.plan.who.actor, kind: "plain", choice: TUMBLE, imposed: [], ...demand }];
}

/**
 * The map with these tokens where their Knockbacks will leave them: one that waits on a roll has yet to move its token.
 */
function projectKnockbacks(world: GameSnapshot, tokens: readonly string[] = []): GameSnapshot {
  const waiting = listRunStates(world, HAZARD).flatMap(({ plan, landed }) => {
    return plan && !landed && tokens.includes(plan.who.token ?? "") ? [plan] : [];
  });
  return overrideScenes(world, (scene) => ({
    ...scene,
    tokens: scene.tokens.map((token) => ({
      ...token,
      position: waiting.findLast(({ who }) => who.token === token.uuid)?.flight?.position ?? token.position,
    })),
  }));
}

export function planHazard(start: HazardStart, world: GameSnapshot, gm: boolean): HazardPlan | Rejection {
  const character = toCharacter(world.actor(start.who.actor));
  if (!character) return reject("attack.fighterGone");
  const who = createParticipant(world, start.who);
  const common = { who, parts: start.parts, ...(start.blind && { blind: true }) };
  if ("fall" in start) return { ...common, fall: start.fall, flight: null };
  const thing = start.push.obstacle?.thing;
  const flight =
    (thing && validateBreak(thing, who.actor, world, gm)) ??
    planFlight(start.push, who, projectKnockbacks(world, start.push.ahead));
  if (isRejection(flight)) return flight;
  const { collision } = flight;
  if (collision && isPartCleaved(character, collision.part)) return reject("hazard.partCleaved");
  return { ...common, fall: null, flight };
}

function isReadyToLand(hazard: Hazard): boolean {
  return !!hazard.plan && !hazard.landed && !findDueCheck(hazard);
}

function rollWounds(hazard: Hazard, { parts, flight }: HazardPlan, character: Character, die: Die): Wound[] {
  const drop = getDrop(hazard);
  const severities =
    typeof drop === "number" ? mitigateFall(countFallWounds(drop), countRolledStrikes(hazard.checks.landing)) : [];
  return [...(flight?.collision ? [flight.collision] : []), ...distributeWounds(severities, parts, character, die)];
}

function strike(hazard: Hazard, { world, die }: WorkflowContext): HazardEvent[] {
  const { plan, wounds } = hazard;
  const character = plan && !wounds && isReadyToLand(hazard) ? toCharacter(world.actor(plan.who.actor)) : null;
  if (!plan || !character || !hasArtAt(character, ["wounded"]) || getDrop(hazard) === "doom") return [];
  return [{ type: "struck", wounds: rollWounds(hazard, plan, character, die) }];
}

function toHit({ who }: HazardPlan, wounds: readonly Wound[]): Hit {
  return { attacker: null, weapon: null, victim: who, wounds };
}

function land(
  hazard: WithArts<Hazard>,
  plan: HazardPlan,
  batch: UpdateBatch,
  die: Die,
): (WoundedEvent | ReactionEvent)[] {
  const { who, flight } = plan;
  const character = getPendingCharacter(batch, who.actor);
  if (!character) return [];
  for (const rolled of Object.values(hazard.checks)) if (rolled) landCheck(batch, who.actor, rolled);
  if (flight?.position && who.token) batch.set(who.token, "position", flight.position);
  if (flight?.struck) reduceDurability(batch, flight.struck.thing, flight.struck.loss);
  if (flight?.down) batch.set(who.actor, "system.conditions.knockedDown", true);
  if (getDrop(hazard) === "doom") kill(batch, who.actor);
  const wounds = hazard.wounds ?? rollWounds(hazard, plan, character, die);
  return landHits(new ArtPlan(batch, hazard.arts.chosen), [toHit(plan, wounds)], die);
}

/** A fall, or a Knockback, which may end in a collision, a Knockdown or a fall of its own. */
export const hazardWorkflow = addMoraleChecks<Hazard, HazardEvent, HazardStart, v.InferOutput<typeof CommandSchema>>({
  kind: HAZARD,
  schemas: { start: StartSchema, command: CommandSchema, event: EventSchema },
  initial: { plan: null, checks: {}, landed: false },
  evolve(hazard, event) {
    if (event.type === "checked") return { ...hazard, checks: { ...hazard.checks, [event.check]: event.rolled } };
    if (event.type === "struck") return { ...hazard, wounds: event.wounds };
    return event.type === "planned" ? { ...hazard, plan: event.plan } : { ...hazard, landed: true };
  },

  mayOpen: ({ who }) => ({ owner: who.actor }),
  open(start, { world, gm }) {
    const plan = planHazard(start, world, gm);
    return isRejection(plan) ? plan : [{ type: "planned", plan }];
  },
  mayAct: ({ plan }) => (plan ? { owner: plan.who.actor } : "gm"),
  decide: (hazard, { check }) =>
    findDueCheck(hazard) === check ? [{ type: "checked", check, rolled: null }] : reject("late"),
  advance(hazard, context) {
    const [request] = listDueChecks(hazard);
    if (!request) return strike(hazard, context);
    const character = toCharacter(context.world.actor(request.actor));
    const isHelpless = !character || isDead(character);
    const rolled = isHelpless ? null : rollIfAutomatic(request, context);
    return isHelpless || rolled ? [{ type: "checked", check: request.id, rolled }] : [];
  },

  phase: (hazard) => findDueCheck(hazard) ?? "over",
  isOver: ({ landed }) => landed,
  actors: ({ plan }) => (plan ? [plan.who.actor] : []),

  isBlind: ({ plan }) => plan?.blind,
  reactions: {
    openMoments({ plan, wounds, landed }, moments) {
      if (plan && wounds && !landed) shapeHit(moments, toHit(plan, wounds));
    },
  },
  rolls: defineCheckRolls(listDueChecks, (rolled, { id }) => ({ type: "checked", check: id, rolled })),

  landing: (hazard) => (isReadyToLand(hazard) ? "now" : null),
  land: (hazard, batch, { die }) => [...(hazard.plan ? land(hazard, hazard.plan, batch, die) : []), { type: "landed" }],
});
