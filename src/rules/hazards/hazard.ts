import * as v from "valibot";
import { wound, type Harmed } from "../aftermath/aftermath";
import { partyOf } from "../aftermath/party";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { withAftermath } from "../aftermath/with-aftermath";
import { askedRolls, rolledAlone } from "../attack/checks";
import { PARTS } from "../body/parts";
import { isCleaved } from "../body/track";
import { characterOf, isDead } from "../character/character";
import { drafted } from "../character/harm";
import { landCheck } from "../character/morale";
import type { Choice } from "../checks/pool";
import { RolledSchema, strikesIn, type CheckRequest, type Rolled } from "../checks/request";
import type { Draft } from "../procedure/draft";
import { isRefusal, refuse, type Die, type Refusal } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { PartSchema, listOf } from "../schemas";
import { withScenes } from "../space/what-if";
import { kill } from "../time/tending";
import { afterMitigation, spread, woundsInFall } from "./falling";
import { Drop, FlightSchema, LEDGE_DEMAND, PushSchema, planFlight } from "./knockback";
import { wear, whyNotBreak } from "./things";

export const HAZARD = "hazard";

/** The Parts that a fall wounds, in turn. None means a random Part for each Wound. */
const Parts = listOf(PartSchema, PARTS.length);

const StartSchema = v.union([
  v.strictObject({ who: ActorRefSchema, parts: Parts, fall: Drop }),
  v.strictObject({ who: ActorRefSchema, parts: Parts, push: PushSchema }),
]);
export type HazardStart = v.InferOutput<typeof StartSchema>;

const PlanSchema = v.strictObject({
  who: ParticipantSchema,
  parts: Parts,
  fall: v.nullable(Drop),
  flight: v.nullable(FlightSchema),
});
export type HazardPlan = v.InferOutput<typeof PlanSchema>;

export const HAZARD_CHECKS = ["ledge", "landing"] as const;
type HazardCheck = (typeof HAZARD_CHECKS)[number];
const CheckSchema = v.picklist(HAZARD_CHECKS);

const EventSchema = v.variant("type", [
  v.strictObject({ type: v.literal("planned"), plan: PlanSchema }),
  /** Null when the Check was not made. */
  v.strictObject({ type: v.literal("checked"), check: CheckSchema, rolled: v.nullable(RolledSchema) }),
  v.strictObject({ type: v.literal("landed") }),
]);
type HazardEvent = v.InferOutput<typeof EventSchema>;

const IntentSchema = v.strictObject({ type: v.literal("forgo"), check: CheckSchema });

export interface Hazard {
  plan: HazardPlan | null;
  checks: Partial<Record<HazardCheck, Rolled | null>>;
  landed: boolean;
}

/** The metres that the fighter falls, or "doom". Null if they do not, or may yet catch the ledge. */
export function dropOf({ plan, checks }: Hazard): number | "doom" | null {
  const ledge = plan?.flight?.ledge;
  if (!ledge) return plan?.fall ?? null;
  return checks.ledge === undefined || strikesIn(checks.ledge) >= LEDGE_DEMAND ? null : (ledge.drop ?? "doom");
}

export function checkDue(hazard: Hazard): HazardCheck | null {
  const { plan, checks } = hazard;
  if (plan?.flight?.ledge && checks.ledge === undefined) return "ledge";
  const drop = dropOf(hazard);
  return typeof drop === "number" && woundsInFall(drop) > 0 && checks.landing === undefined ? "landing" : null;
}

const TUMBLE: Choice = { core: "motorics", cultivation: "thewsAndSinews", weapon: null, extra: [] };

function requestsOf(hazard: Hazard): (CheckRequest & { id: HazardCheck })[] {
  const id = checkDue(hazard);
  if (!id || !hazard.plan) return [];
  const demand = id === "ledge" && { demand: LEDGE_DEMAND };
  return [{ id, actor: hazard.plan.who.actor, kind: "plain", choice: TUMBLE, imposed: [], ...demand }];
}

/** The map with these tokens where their Knockbacks will leave them: one that waits on a roll has yet to move its token. */
function afterFlights(world: World, tokens: readonly string[] = []): World {
  const waiting = world.actions(HAZARD).flatMap(({ state }) => {
    const { plan, landed } = state as Hazard;
    return plan && !landed && tokens.includes(plan.who.token ?? "") ? [plan] : [];
  });
  return withScenes(world, (scene) => ({
    ...scene,
    tokens: scene.tokens.map((token) => ({
      ...token,
      position: waiting.findLast(({ who }) => who.token === token.uuid)?.flight?.position ?? token.position,
    })),
  }));
}

export function planHazard(start: HazardStart, world: World, gm: boolean): HazardPlan | Refusal {
  const character = characterOf(world.actor(start.who.actor));
  if (!character) return refuse("attack.fighterGone");
  const who = partyOf(world, start.who);
  const { parts } = start;
  if ("fall" in start) return { who, parts, fall: start.fall, flight: null };
  const thing = start.push.obstacle?.thing;
  const flight =
    (thing && whyNotBreak(thing, who.actor, world, gm)) ??
    planFlight(start.push, who, afterFlights(world, start.push.ahead));
  if (isRefusal(flight)) return flight;
  const { collision } = flight;
  if (collision && isCleaved(character.body[collision.part])) return refuse("hazard.partCleaved");
  return { who, parts, fall: null, flight };
}

function land(hazard: Hazard, { who, parts, flight }: HazardPlan, draft: Draft, die: Die): Harmed[] {
  const character = drafted(draft, who.actor);
  if (!character) return [];
  for (const rolled of Object.values(hazard.checks)) if (rolled) landCheck(draft, who.actor, rolled);
  if (flight?.position && who.token) draft.set(who.token, "position", flight.position);
  if (flight?.struck) wear(draft, flight.struck.thing, flight.struck.loss);
  if (flight?.down) draft.set(who.actor, "system.conditions.knockedDown", true);
  const drop = dropOf(hazard);
  if (drop === "doom") kill(draft, who.actor);
  const severities =
    typeof drop === "number" ? afterMitigation(woundsInFall(drop), strikesIn(hazard.checks.landing)) : [];
  const wounds = [...(flight?.collision ? [flight.collision] : []), ...spread(severities, parts, character, die)];
  return wounds.length > 0 ? [wound(draft, who.actor, wounds)] : [];
}

/** A fall, or a Knockback, which may end in a collision, a Knockdown or a fall of its own. */
export const hazardProcedure = withAftermath<Hazard, HazardEvent, HazardStart, v.InferOutput<typeof IntentSchema>>({
  kind: HAZARD,
  schemas: { start: StartSchema, intent: IntentSchema, event: EventSchema },
  initial: { plan: null, checks: {}, landed: false },
  evolve(hazard, event) {
    if (event.type === "checked") return { ...hazard, checks: { ...hazard.checks, [event.check]: event.rolled } };
    return event.type === "planned" ? { ...hazard, plan: event.plan } : { ...hazard, landed: true };
  },

  mayOpen: ({ who }) => ({ owner: who.actor }),
  open(start, { world, gm }) {
    const plan = planHazard(start, world, gm);
    return isRefusal(plan) ? plan : [{ type: "planned", plan }];
  },
  mayAct: ({ plan }) => (plan ? { owner: plan.who.actor } : "gm"),
  decide: (hazard, { check }) =>
    checkDue(hazard) === check ? [{ type: "checked", check, rolled: null }] : refuse("late"),
  advance(hazard, context) {
    const [request] = requestsOf(hazard);
    if (!request) return [];
    const character = characterOf(context.world.actor(request.actor));
    const isHelpless = !character || isDead(character);
    const rolled = isHelpless ? null : rolledAlone(request, context);
    return isHelpless || rolled ? [{ type: "checked", check: request.id, rolled }] : [];
  },

  phase: (hazard) => checkDue(hazard) ?? "over",
  isOver: ({ landed }) => landed,
  actors: ({ plan }) => (plan ? [plan.who.actor] : []),

  rolls: askedRolls(requestsOf, (rolled, { id }) => ({ type: "checked", check: id, rolled })),

  landing: (hazard) => (hazard.plan && !hazard.landed && !checkDue(hazard) ? "now" : null),
  land: (hazard, draft, { die }) => [...(hazard.plan ? land(hazard, hazard.plan, draft, die) : []), { type: "landed" }],
});
