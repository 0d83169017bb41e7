/** Which arts are offered at a run's moments, and which are used with nobody asked. */
import { memoize } from "es-toolkit";
import * as v from "valibot";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { UpdateBatch } from "../../engine/workflow/update-batch";
import { getSeverityIndex } from "../body/track";
import { getPendingCharacter } from "../character/apply-wounds";
import { toCharacter, type Character } from "../character/character";
import { StoredSituationSchema, toArtRef, type ArtUse } from "../checks/art-use";
import { findPayingStrike } from "../effects/costs";
import type { Art, Situation } from "../effects/kinds";
import { getReactionMode, validateArtUse } from "../effects/offers";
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

function answers({ system }: Art, triggers: readonly string[]): boolean {
  return triggers.includes(system.on) && system.reaction !== "never";
}

export function hasArtAt(character: Character | null, triggers: readonly string[]): boolean {
  return !!character?.technicks.some((art) => answers(art, triggers));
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

/** Narrows a list of offers before the costly part: finding out whether each art can be used. */
export type OfferFilter = (offer: ArtOffer) => boolean;
export type OfferLister = (isWanted?: OfferFilter) => ArtOffer[];

/** The arts that answer each open moment's trigger, the worst Wounds first, whether or not they can be used. */
function listCandidates({ moments, batch }: ArtPlan, { chosen, declined }: Reactions): ArtOffer[] {
  const weigh = ({ situation: { severity } }: Moment): number => (severity ? getSeverityIndex(severity) : 0);
  const open = moments.filter(({ id }) => !declined.includes(id)).sort((a, b) => weigh(b) - weigh(a));
  const getUser = memoize((actor: string) => getPendingCharacter(batch, actor));
  return open.flatMap((moment) => {
    const user = getUser(moment.situation.user.actor);
    if (!user) return [];
    return user.technicks
      .filter((art) => answers(art, [moment.situation.trigger]) && !lacksFoe(art, moment.situation))
      .filter((art) => !chosen.some((use) => use.moment === moment.id && use.art === art.id))
      .map((art) => ({ moment, art, asks: getReactionMode(user, art) === "ask" }))
      .filter(({ asks }) => asks || !moment.isForeseen);
  });
}

function isUsable(batch: UpdateBatch, { moment: { situation }, art, asks }: ArtOffer): boolean {
  if (validateArtUse(batch, art.id, situation)) return false;
  const isGoonsCall = !asks && art.system.reaction === "ask";
  const user = toCharacter(batch.world.actor(situation.user.actor));
  return !isGoonsCall || (user !== null && isWorthUsing(batch.world, user, art, situation));
}

/** Lists what can still be used and paid for at the moments that `openMoments` opens. Each art is validated once. */
export function createOfferLister(
  world: GameSnapshot,
  arts: Reactions,
  openMoments: (plan: ArtPlan) => void,
): OfferLister {
  const plan = new ArtPlan(new UpdateBatch(world), arts.chosen);
  for (const use of arts.due) plan.payForUse(use);
  openMoments(plan);
  plan.foreseePaidArts();
  const candidates = listCandidates(plan, arts);
  const isOffered = memoize((offer: ArtOffer) => isUsable(plan.batch, offer));
  return (isWanted = (): boolean => true) => candidates.filter((offer) => isWanted(offer) && isOffered(offer));
}

/** For a caller that asks once. One that asks with several filters keeps a lister. */
export function listArtOffers(
  world: GameSnapshot,
  arts: Reactions,
  openMoments: (plan: ArtPlan) => void,
  isWanted?: OfferFilter,
): ArtOffer[] {
  return createOfferLister(world, arts, openMoments)(isWanted);
}
