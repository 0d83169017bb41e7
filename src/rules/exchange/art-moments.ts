/** The moments of an exchange that arts answer: a Counter, a Wound, and its end. */
import { UpdateBatch } from "../../engine/workflow/update-batch";
import type { Wound } from "../body/body";
import { cachePerObject } from "../cache";
import { actsAlone } from "../character/character";
import { createOfferLister, hasArtAt, type ArtOffer, type OfferFilter, type OfferLister } from "../reactions/offers";
import { ArtPlan } from "../reactions/plan";
import { getOptionSituation, reservePendingArts } from "./art-option";
import { getFighterSituation, nameDeclaration } from "./art-situation";
import { cachePerContext, type ExchangeContext } from "./context";
import { findHalt } from "./interruptions";
import { getOptionTarget } from "./option";
import { previewRank, type OptionPreview, type RankPreview } from "./preview-rank";
import { createProjection, type ProjectedFighter } from "./projected-fighter";
import { getOpenRank, getStrikeRank, isPresent, listStandingFighters, type Fighter } from "./state";
import type { Art } from "../effects/kinds";
import { getReactionMode, listUsableArts } from "../effects/offers";
import { addStrikes } from "../strikes/strikes";
import type { CounterMove } from "./moves";
import { openCollisionMoments } from "./collisions";

const FLURRY_TRIGGERS = ["counter", "countered", "wounding", "wounded"];

export interface ShapedPreview extends OptionPreview {
  /** The Wound that an art has turned aside. The verdict then has none. */
  turnedAside?: Wound;
}

/** An art that is Countered or falls short is paid for all the same, as a round that misses is. */
function payForOption(context: ExchangeContext, { declaration, is, verdict }: OptionPreview, plan: ArtPlan): void {
  const { option, by } = declaration;
  const projected = option?.type === "art" && verdict && createProjection(context, by);
  if (!projected) return;
  const id = `${nameDeclaration(getOpenRank(context.exchange)?.rank ?? "minor", declaration.index)} option`;
  const situation = getOptionSituation(projected, option, getStrikeRank(declaration));
  const paid = plan.pay(option.art, situation, { id, waits: false });
  if (is !== "landed") plan.stop([paid]);
}

function openCounter(context: ExchangeContext, { declaration }: OptionPreview, plan: ArtPlan): void {
  const { exchange } = context;
  const rankState = getOpenRank(exchange);
  const stopped = rankState?.declarations.find(({ counteredBy }) => counteredBy === declaration.index);
  if (!rankState || !stopped) return;
  const sides = [
    { trigger: "counter", seat: declaration.by, foe: stopped.by, rank: declaration.spent },
    { trigger: "countered", seat: stopped.by, foe: declaration.by, rank: getStrikeRank(stopped) },
  ];
  for (const { trigger, seat, foe, rank } of sides.filter(({ seat }) => !exchange.fighters[seat]?.out)) {
    const id = `${nameDeclaration(rankState.rank, stopped.index)} ${trigger}`;
    plan.open({ id, situation: { ...getFighterSituation(context, seat, foe), trigger, rank }, waits: false });
  }
}

function shapeWound(context: ExchangeContext, preview: OptionPreview, plan: ArtPlan): ShapedPreview {
  const { declaration, verdict, is } = preview;
  const { option, by, index } = declaration;
  const target = option && getOptionTarget(option);
  const openRank = getOpenRank(context.exchange)?.rank;
  if (is !== "landed" || !verdict?.wound || target === undefined || !openRank) return preview;
  const rank = getStrikeRank(declaration);
  // A verdict names its weapon, unless Empty Hand has had to stand in.
  const weapon = option?.type === "wound" && verdict.item ? (option.weapon ?? null) : null;
  const wound = plan.shapeWound({
    id: nameDeclaration(openRank, index),
    wound: verdict.wound,
    attacker: { ...getFighterSituation(context, by, target), rank, weapon },
    victim: { ...getFighterSituation(context, target, by), rank },
    waits: false,
    isStunt: option?.type === "other",
  });
  return {
    ...preview,
    verdict: { ...verdict, wound: wound ?? undefined },
    ...(!wound && { turnedAside: verdict.wound }),
  };
}

/** Pays for the open Rank's arts, Options first, and returns its previews with the Wounds as those arts leave them. */
export function planRankArts(context: ExchangeContext, { previews }: RankPreview, plan: ArtPlan): ShapedPreview[] {
  if (!context.characters.some((character) => character?.technicks.length)) return previews;
  for (const preview of previews) payForOption(context, preview, plan);
  return previews.map((preview) => {
    openCounter(context, preview, plan);
    return shapeWound(context, preview, plan);
  });
}

/** Only read, so one batch serves all the Counters that a fighter could make. */
const getReserved = cachePerObject(reservePendingArts);

/** The arts that a fighter would be asked about if they made this Counter. */
export function listCounterArts(projected: ProjectedFighter, move: CounterMove): Art[] {
  const { context, fighter, me } = projected;
  const situation = {
    ...getFighterSituation(context, fighter.seat, move.declaration.by),
    strikes: addStrikes(fighter.strikes, move.with, -1),
    trigger: "counter",
    rank: move.with,
  };
  const usable = listUsableArts(getReserved(projected), situation);
  return usable.filter((art) => getReactionMode(me, art) === "ask");
}

/** Returns the Rank's previews as its arts leave them, or null if no art can answer now. */
function openFlurryMoments(context: ExchangeContext, plan: ArtPlan): ShapedPreview[] | null {
  const { exchange, characters, world } = context;
  const mayReact = exchange.phase === "flurry" && characters.some((character) => hasArtAt(character, FLURRY_TRIGGERS));
  if (!mayReact || findHalt(exchange, world)) return null;
  const previews = planRankArts(context, previewRank(context), plan);
  openCollisionMoments(context, previews, plan);
  return previews;
}

function openEndMoments(context: ExchangeContext, plan: ArtPlan): void {
  const { exchange, characters } = context;
  if (exchange.phase !== "aftermath" || exchange.arts.end === "closed") return;
  for (const { seat, absent } of listStandingFighters(exchange)) {
    if (!characters[seat]?.technicks.length) continue;
    const situation = { ...getFighterSituation(context, seat), trigger: "exchangeEnd" };
    plan.open({ id: `end ${seat}`, situation, waits: !absent });
  }
}

/** Every fighter's need and every line of the Flurry are worked out from this. */
const foreseeArts = cachePerContext((context): { listOffers: OfferLister; previews: ShapedPreview[] | null } => {
  let previews: ShapedPreview[] | null = null;
  const listOffers = createOfferLister(context.world, context.exchange.arts, (plan) => {
    previews = openFlurryMoments(context, plan);
    openEndMoments(context, plan);
  });
  return { listOffers, previews };
});

export function listExchangeArtOffers(context: ExchangeContext, isWanted?: OfferFilter): ArtOffer[] {
  return foreseeArts(context).listOffers(isWanted);
}

/** The open Rank's previews, with the Wounds as the chosen arts would leave them. */
export function previewRankWithArts(context: ExchangeContext): ShapedPreview[] {
  const plan = new ArtPlan(new UpdateBatch(context.world), context.exchange.arts.chosen);
  return foreseeArts(context).previews ?? planRankArts(context, previewRank(context), plan);
}

/** The arts about which a fighter's owner is asked now. */
export function listAskedArts(context: ExchangeContext, { actor, seat }: Fighter): ArtOffer[] {
  const character = context.characters[seat];
  if (!character || actsAlone(character) || !hasArtAt(character, [...FLURRY_TRIGGERS, "exchangeEnd"])) return [];
  return listExchangeArtOffers(context, ({ asks, moment }) => asks && moment.situation.user.actor === actor);
}

/** The arts about which someone outside the exchange is asked, because a fighter's art is about to Wound them. */
export function listBystanderOffers(context: ExchangeContext): ArtOffer[] {
  const { arts, fighters, phase } = context.exchange;
  if (phase === "cancelled" || arts.chosen.length + arts.due.length === 0) return [];
  const isBystander = (uuid: string): boolean =>
    !fighters.some((fighter) => fighter.actor === uuid && isPresent(fighter));
  return listExchangeArtOffers(context, ({ asks, moment }) => asks && isBystander(moment.situation.user.actor));
}
