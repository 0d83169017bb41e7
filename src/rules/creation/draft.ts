/** A Wanderer in the making: the choices so far, and what is still wrong with them. */
import { compact, sum, sumBy, uniq } from "es-toolkit";
import * as v from "valibot";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import type { CampaignNumbers } from "../campaign/numbers";
import { CORES, CULTIVATIONS } from "../character/traits";
import { teaches, type Catalogue, type Listing } from "../growth/catalogue";
import { CoreSchema, FacesSchema, IdSchema, LabelSchema, TextSchema, arraySchema, integerSchema } from "../schemas";

export const STEPS = ["concept", "cores", "cultivations", "sect", "kit"] as const;
export type Step = (typeof STEPS)[number];

export const MAX_PICKS = 40;

export const DraftSchema = v.object({
  name: LabelSchema,
  concept: TextSchema,
  img: v.pipe(v.string(), v.maxLength(2000)),
  attachments: arraySchema(TextSchema, MAX_PICKS),
  /** Only the ratings that have been given out. The other Cores are 1, and the other Cultivations 0. */
  cores: v.record(CoreSchema, integerSchema(2, 3)),
  cultivations: v.record(v.picklist(CULTIVATIONS), integerSchema(1, 2)),
  /** These are uuids in the catalogue. */
  sect: v.nullable(IdSchema),
  arts: arraySchema(IdSchema, MAX_PICKS),
  kit: arraySchema(IdSchema, MAX_PICKS),
  /** The dice for the purse, which are rolled once. */
  purseDice: FacesSchema,
});
export type Draft = v.InferOutput<typeof DraftSchema>;

/** What a draft is judged against. */
export interface Terms {
  catalogue: Catalogue;
  numbers: CampaignNumbers;
}

export type RatedStep = "cores" | "cultivations";
export type Ratings = Partial<Record<string, number>>;

export function createDraft(img: string): Draft {
  const lists = { attachments: [], arts: [], kit: [], purseDice: [] };
  return { ...lists, name: "", concept: "", img, cores: {}, cultivations: {}, sect: null };
}

/** All the ratings to give out, highest first. */
export function listSpread(step: RatedStep, numbers: CampaignNumbers): number[] {
  const repeat = (rating: number, count: number): number[] => Array<number>(count).fill(rating);
  return step === "cores"
    ? [...repeat(3, numbers.coresAt3), ...repeat(2, numbers.coresAt2)].slice(0, CORES.length)
    : [...repeat(2, numbers.cultivationsAt2), ...repeat(1, numbers.cultivationsAt1)].slice(0, CULTIVATIONS.length);
}

export function listRatingsLeft(given: Ratings, spread: readonly number[]): number[] {
  return Object.values(given).reduce<number[]>(
    (left, rating = 0) => (left.includes(rating) ? left.toSpliced(left.indexOf(rating), 1) : left),
    [...spread],
  );
}

/** Gives a trait the highest rating that is left, or takes its rating back. */
export function toggleRating(given: Ratings, id: string, spread: readonly number[]): Ratings {
  const { [id]: had, ...others } = given;
  const [next] = listRatingsLeft(given, spread);
  return had || next === undefined ? others : { ...others, [id]: next };
}

export function findListings<System>(among: Listing<System>[], uuids: readonly (string | null)[]): Listing<System>[] {
  return compact(uuids.map((uuid) => among.find((listing) => listing.uuid === uuid)));
}

export function listFirstArts({ sect: uuid }: Draft, { catalogue, numbers }: Terms): Catalogue["arts"] {
  const [sect] = findListings(catalogue.sects, [uuid]);
  return catalogue.arts.filter(
    ({ source: { system } }) => sect && teaches(sect.source, system) && system.stars <= numbers.sectRating,
  );
}

export function getStartingPurse({ purseDice }: Draft, numbers: CampaignNumbers): number {
  return sum(purseDice.slice(0, numbers.purseDice)) * numbers.pursePerPip;
}

export function getPurseLeft(draft: Draft, { catalogue, numbers }: Terms): number {
  const kit = findListings(catalogue.goods, draft.kit);
  return getStartingPurse(draft, numbers) - sumBy(kit, ({ source }) => source.system.price);
}

/** Without the choices that are no longer on offer. */
export function dropMissing(draft: Draft, terms: Terms): Draft {
  const keep = (among: Listing[], uuids: (string | null)[]): string[] =>
    findListings(among, uuids).map(({ uuid }) => uuid);
  return {
    ...draft,
    sect: keep(terms.catalogue.sects, [draft.sect])[0] ?? null,
    arts: keep(terms.catalogue.arts, draft.arts),
    kit: keep(terms.catalogue.goods, draft.kit),
  };
}

function validateRatings(draft: Draft, step: RatedStep, numbers: CampaignNumbers): Rejection | null {
  const spread = listSpread(step, numbers);
  const left = listRatingsLeft(draft[step], spread);
  if (Object.keys(draft[step]).length + left.length > spread.length) return reject(`creation.tooHigh.${step}`);
  return left.length > 0 ? reject(`creation.unrated.${step}`, { count: left.length }) : null;
}

/** A Wanderer may have no Sect. One who has takes all the first arts that it can teach. */
function validateSect(draft: Draft, terms: Terms): Rejection | null {
  const offered = listFirstArts(draft, terms);
  const count = Math.min(terms.numbers.firstArts, offered.length);
  if (draft.sect && findListings(terms.catalogue.sects, [draft.sect]).length === 0) return reject("creation.gone");
  if (findListings(offered, uniq(draft.arts)).length < draft.arts.length) return reject("creation.gone");
  return draft.arts.length === count ? null : reject("creation.arts", { count });
}

export function validateStep(step: Step, draft: Draft, terms: Terms): Rejection | null {
  if (step === "concept") return draft.name.trim() ? null : reject("creation.name");
  if (step === "sect") return validateSect(draft, terms);
  if (step !== "kit") return validateRatings(draft, step, terms.numbers);
  if (findListings(terms.catalogue.goods, draft.kit).length < draft.kit.length) return reject("creation.gone");
  const left = getPurseLeft(draft, terms);
  return left < 0 ? reject("creation.short", { coins: -left }) : null;
}

export function validateDraft(draft: Draft, terms: Terms): Rejection | null {
  return STEPS.map((step) => validateStep(step, draft, terms)).find(Boolean) ?? null;
}
