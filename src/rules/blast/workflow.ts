import { addMoraleChecks } from "../morale-checks/add-morale-checks";
import { filterManualChecks, defineCheckRolls, rollIfAutomatic } from "../attack/checks";
import { decideAttempt } from "../attack/gm-approval";
import { expendBomb } from "../attack/weapon-use";
import { actsAlone, toCharacter, isDead } from "../character/character";
import { isLinkedToExchange } from "../exchange/linked-runs";
import { landCheck } from "../morale/roll";
import { chooseBestRollConfig } from "../checks/pool";
import type { CheckRequest } from "../checks/request";
import type { WorkflowContext } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { decideBlast, getBlastAuthority } from "./decide";
import { listWoundedParts, chooseSafestParts, succeeds } from "./parts";
import { BlastStartSchema, planBlast, type BlastStart, BLAST } from "./plan";
import {
  BlastEventSchema,
  BlastCommandSchema,
  NO_BLAST,
  evolveBlast,
  isLive,
  type BlastEvent,
  type BlastCommand,
  type BlastState,
} from "./state";
import { listArtOffers } from "../reactions/offers";
import { ArtPlan } from "../reactions/plan";
import type { WithArts } from "../reactions/add-reactions";
import { landHits, shapeHit, type Hit } from "../reactions/blows";

export { BLAST };

/** Whether the Blast waits for the GM to have someone intercept it, or to let it go. */
export function awaitsRelease(state: BlastState): boolean {
  return isLive(state) && state.stage === "held" && state.plan?.interception === "likely";
}

/** A target's request is named by their place in the list. */
function listDueChecks(state: BlastState, world: GameSnapshot): CheckRequest[] {
  if (!state.plan || !isLive(state) || awaitsRelease(state)) return [];
  const { core, cultivation, demand } = state.plan.charge;
  return state.targets.flatMap(({ party: { actor }, rolled, parts }, index) => {
    const character = toCharacter(world.actor(actor));
    if (!character || rolled || parts) return [];
    // Technicks that help a dodge help here, but a Blast that calls for another Check is no dodge.
    const dodge = core === "wits" && cultivation === "thewsAndSinews";
    const choice = dodge ? chooseBestRollConfig(character, "dodge") : { core, cultivation, weapon: null, extra: [] };
    return [{ id: String(index), actor, kind: dodge ? "dodge" : "plain", choice, imposed: [], demand }];
  });
}

/** What follows for those who are gone or have rolled, short of a player's choice. */
function resolveExposures({ plan, targets }: BlastState, world: GameSnapshot): BlastEvent[] {
  return targets.flatMap(({ party, zone, rolled, parts }, target): BlastEvent[] => {
    if (parts || !plan) return [];
    const character = toCharacter(world.actor(party.actor));
    if (!character || isDead(character)) return [{ type: "spared", target }];
    if (!rolled) return [];
    const wounded =
      listWoundedParts(character, zone, succeeds(rolled, plan.charge.demand)) ??
      (actsAlone(character) ? chooseSafestParts(character, plan.charge.severity) : null);
    return wounded ? [{ type: "exposed", target, parts: wounded }] : [];
  });
}

function advance(state: BlastState, context: WorkflowContext): BlastEvent[] {
  const { world } = context;
  if (!isLive(state) || awaitsRelease(state)) return [];
  const exposed = resolveExposures(state, world);
  if (exposed.length > 0) return exposed;
  const requests = listDueChecks(state, world);
  if (state.stage === "held") {
    // A player who rolls has chosen not to intercept it. Until then the goons wait too.
    const rolled = state.targets.some((target) => target.rolled);
    const waits = state.plan?.interception === "possible" && !rolled && filterManualChecks(requests, world).length > 0;
    return waits ? [] : [{ type: "loosed" }];
  }
  return requests.flatMap((request) => {
    const rolled = rollIfAutomatic(request, context);
    return rolled ? [{ type: "rolled", target: Number(request.id), rolled }] : [];
  });
}

/** The Wounds that are known, and have yet to land. */
function listHits({ plan, targets, stage, arts }: WithArts<BlastState>): Hit[] {
  if (!plan || (stage !== "loosed" && stage !== "paid")) return [];
  const { source, charge } = plan;
  const cause = { attacker: source?.party ?? null, weapon: source?.weapon ?? null, exchange: arts.key };
  return targets.flatMap(({ party, parts, landed }) =>
    parts && !landed
      ? { ...cause, victim: party, wounds: parts.map((part) => ({ part, severity: charge.severity })) }
      : [],
  );
}

function openMoments(state: WithArts<BlastState>, plan: ArtPlan): void {
  for (const hit of listHits(state)) shapeHit(plan, hit);
}

/** The actors about whose Wounds they, or the Blast's source, are being offered an art. */
function listUndecided(state: WithArts<BlastState>, world: GameSnapshot): string[] {
  return listArtOffers(world, state.arts, (plan) => openMoments(state, plan))
    .filter(({ asks }) => asks)
    .flatMap(
      ({ moment: { situation } }) => (situation.trigger === "wounded" ? situation.user : situation.foe)?.actor ?? [],
    );
}

function hasWoundsToLand(state: WithArts<BlastState>, world: GameSnapshot): boolean {
  const hits = listHits(state);
  const undecided = hits.length > 0 ? listUndecided(state, world) : [];
  return hits.some(({ victim }) => !undecided.includes(victim.actor));
}

/** Each target's Wounds land as soon as they are known, so that nobody waits for the slowest. */
export const blastWorkflow = addMoraleChecks<BlastState, BlastEvent, BlastStart, BlastCommand>({
  kind: BLAST,
  schemas: { start: BlastStartSchema, command: BlastCommandSchema, event: BlastEventSchema },
  initial: NO_BLAST,
  evolve: evolveBlast,

  mayOpen: ({ cause }) => ("source" in cause ? { owner: cause.source.actor } : "gm"),
  open: (start, { world, gm }) => decideAttempt(planBlast(start, world), start.anyway, gm),
  mayAct: getBlastAuthority,
  decide: decideBlast,
  advance,

  // Each command is validated against its own target, so one target's roll never makes another's command late.
  phase: () => "blast",
  isStillNeeded: ({ key }, world) => isLinkedToExchange(key, world),
  isOver: (state) =>
    isLive(state) ? state.stage === "paid" && state.targets.every(({ landed }) => landed) : state.leave !== "asked",
  actors: ({ plan, interceptor, targets }) => {
    const parties = [plan?.source?.party, interceptor, ...targets.map(({ party }) => party)];
    return [...new Set(parties.flatMap((party) => party?.actor ?? []))];
  },
  moraleTime: () => "now",

  isBlind: ({ plan }) => plan?.blind,
  reactions: { isAttack: true, landsAroundQuestions: true, openMoments },
  rolls: defineCheckRolls(listDueChecks, (rolled, { id }) => ({ type: "rolled", target: Number(id), rolled })),

  landing: (state: WithArts<BlastState>, world) =>
    state.stage === "loosed" || hasWoundsToLand(state, world) ? "now" : null,
  land(state, batch, { die, world }) {
    const { plan, stage, targets, arts } = state;
    const source = plan?.source;
    if (source && stage === "loosed") expendBomb(batch, source.party.actor, source.weapon, source.thrown);
    const waiting = listUndecided(state, world);
    const undecided: number[] = [];
    for (const [index, { party, rolled, parts, landed }] of targets.entries()) {
      if (!parts || landed) continue;
      if (waiting.includes(party.actor)) undecided.push(index);
      else if (rolled) landCheck(batch, party.actor, rolled);
    }
    const hits = listHits(state).filter(({ victim }) => !waiting.includes(victim.actor));
    const dealt = landHits(new ArtPlan(batch, arts.chosen), hits, die);
    return [...dealt, { type: "landed", ...(undecided.length > 0 && { undecided }) }];
  },
});
