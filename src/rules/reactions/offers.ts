/** Which arts are offered at a run's moments, and which are used with nobody asked. */
import { memoize } from "es-toolkit";
import * as v from "valibot";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { UpdateBatch } from "../../engine/workflow/update-batch";
import { getSeverityIndex } from "../body/track";
import { toCharacter, type Character } from "../character/character";
import { StoredSituationSchema, toArtRef, type ArtUse } from "../checks/art-use";
import { findPayingStrike } from "../effects/costs";
import type { Art, Situation } from "../effects/kinds";
import { getReactionMode, listUsableArts } from "../effects/offers";
import { isWorthUsing } from "./goon-sense";
import { ArtPlan, type Moment } from "./plan";
import type { Reactions } from "./state";
import type { StoredResult } from "../character/art-shape";
import { EFFECTS } from "../effects/registry";

export interface ArtOffer {
  moment: Moment;
  art: Art;
  /** Whether its owner is asked. Otherwise it is set to `always`, or is a goon's. */
  asks: boolean;
}

export function hasArtAt(character: Character | null, triggers: readonly string[]): boolean {
  return !!character?.technicks.some(({ system }) => triggers.includes(system.on) && system.reaction !== "never");
}

/** Whether a result goes to a foe whom the moment must name. */
export function isAimedResult({ type, to }: StoredResult): boolean {
  const recipient = to ?? EFFECTS.results.get(String(type))?.parameters.to?.initial;
  return recipient === "foe" || recipient === "targets";
}

/** Whether the art would be paid for and reach nobody, as at a Check made with no foe. */
export function lacksFoe({ system }: Art, { foe }: Situation): boolean {
  return !foe && system.then.length > 0 && system.then.every(isAimedResult);
}

export function createArtUse({ moment: { id, situation }, art }: Pick<ArtOffer, "moment" | "art">): ArtUse {
  const strike = art.system.cost.strike && findPayingStrike(art, situation.strikes);
  // Events are JSON, which has no undefined.
  const stored = v.parse(StoredSituationSchema, JSON.parse(JSON.stringify(situation)));
  return { ...toArtRef(art), art: art.id, moment: id, situation: stored, ...(strike && { strike }) };
}

/** What can still be used and paid for at the moments that `openMoments` opens, the worst Wounds first. */
export function listArtOffers(world: GameSnapshot, arts: Reactions, openMoments: (plan: ArtPlan) => void): ArtOffer[] {
  const plan = new ArtPlan(new UpdateBatch(world), arts.chosen);
  for (const use of arts.due) plan.payForUse(use);
  openMoments(plan);
  plan.foreseePaidArts();
  if (plan.moments.length === 0) return [];
  const weigh = ({ situation: { severity } }: Moment): number => (severity ? getSeverityIndex(severity) : 0);
  const moments = plan.moments.filter(({ id }) => !arts.declined.includes(id)).sort((a, b) => weigh(b) - weigh(a));
  const getUser = memoize((actor: string) => toCharacter(world.actor(actor)));
  return moments.flatMap((moment) => {
    const user = getUser(moment.situation.user.actor);
    if (!user || !hasArtAt(user, [moment.situation.trigger])) return [];
    return listUsableArts(plan.batch, moment.situation).flatMap((art) => {
      if (arts.chosen.some((use) => use.moment === moment.id && use.art === art.id)) return [];
      if (lacksFoe(art, moment.situation)) return [];
      const asks = getReactionMode(user, art) === "ask";
      if (moment.isForeseen && !asks) return [];
      const isGoonsCall = !asks && art.system.reaction === "ask";
      return isGoonsCall && !isWorthUsing(world, user, art, moment.situation) ? [] : { moment, art, asks };
    });
  });
}
