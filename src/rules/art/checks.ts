/** The Checks that an art's card waits for: the caster's, and then its targets'. */
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { isDead, toCharacter } from "../character/character";
import { findSect, getFormulaValues } from "../character/formula";
import { isCultivation } from "../character/traits";
import { countRolledStrikes, type CheckRequest } from "../checks/request";
import type { Situation } from "../effects/kinds";
import { findArt } from "../effects/offers";
import { readParameters } from "../effects/parameters";
import { listRecipients } from "../effects/recipients";
import { check, createArtCheckRequest } from "../effects/results/check";
import { CASTING, type ArtPlan, type ArtState } from "./state";
import { getResults } from "./targets";

export function getSituation({ checks, backfires }: ArtState, { art, user, targets }: ArtPlan): Situation {
  const potency = countRolledStrikes(checks[CASTING]);
  return { trigger: art.trigger, user, targets: backfires ? [user] : targets, potency, checks };
}

export function awaitsCasting({ plan, checks }: ArtState): boolean {
  return !!plan?.magick?.demand && !checks[CASTING];
}

export function listCastingRequests(state: ArtState, world: GameSnapshot): CheckRequest[] {
  const { plan } = state;
  const caster = plan && toCharacter(world.actor(plan.user.actor));
  const art = plan && findArt(caster, plan.art.id);
  if (!caster || !art?.system.magick || !awaitsCasting(state)) return [];
  const { core, cultivation: named } = art.system.magick;
  const cultivation = isCultivation(named) ? named : (findSect(caster, art.system.sect)?.id ?? null);
  const choice = { core, cultivation, weapon: null, extra: [] };
  return [{ id: CASTING, actor: caster.uuid, kind: "plain", choice, imposed: [], demand: plan.magick?.demand }];
}

/** Those that the art's own results ask. The referee rolls any that their outcomes ask in turn. */
export function listTargetRequests(state: ArtState, world: GameSnapshot): CheckRequest[] {
  const { plan, checks } = state;
  const user = plan && toCharacter(world.actor(plan.user.actor));
  const art = plan && findArt(user, plan.art.id);
  if (!user || !art) return [];
  const situation = getSituation(state, plan);
  const formulaValues = getFormulaValues(user, art.system.sect, situation.potency);
  const requests = getResults(art, plan.verb).flatMap((result, index) => {
    if (result.type !== check.id) return [];
    const values = readParameters(check.parameters, result, formulaValues);
    const path = plan.verb === "release" ? `release.${index}` : String(index);
    return listRecipients(world, art, situation, values.to).map(({ actor }) =>
      createArtCheckRequest(path, actor, values),
    );
  });
  return requests.filter(({ id, actor }) => {
    const roller = toCharacter(world.actor(actor));
    return !checks[id] && roller && !isDead(roller);
  });
}

export function listArtRequests(state: ArtState, world: GameSnapshot): CheckRequest[] {
  if (state.stopped || state.stage === "begun" || state.stage === "landed") return [];
  if (awaitsCasting(state)) return listCastingRequests(state, world);
  return state.stage === "loosed" ? listTargetRequests(state, world) : [];
}
