/** What each step of making a Wanderer shows. */
import { range } from "es-toolkit";
import { t } from "../../foundry/text";
import { CORES, CULTIVATIONS } from "../../rules/character/traits";
import type { ArmorData, WeaponData } from "../../rules/character/types";
import {
  MAX_PICKS,
  findListings,
  getPurseLeft,
  getStartingPurse,
  listFirstArts,
  listRatingsLeft,
  listSpread,
  type Draft,
  type RatedStep,
  type Ratings,
  type Step,
  type Terms,
} from "../../rules/creation/draft";
import type { Listing } from "../../rules/growth/catalogue";
import { LIMITS } from "../../rules/limits";
import type { InputView } from "../api/fields";
import { readParagraphs } from "../api/plain-text";
import { describeArt } from "../art-facts/describe-art";
import { summarizeArmor, summarizeWeapon } from "../sheets/context/item-summary";
import { listPortraits } from "./inspiration";

interface ChoiceView {
  id: string;
  name: string;
  hint: string;
  /** A rating or a price. */
  badge?: string | number;
  isChosen: boolean;
  isDisabled: boolean;
}

export type ChoiceList = RatedStep | "sect" | "arts" | "kit";

interface GroupView {
  title?: string;
  list: ChoiceList;
  choices: ChoiceView[];
}

export interface StepView {
  /** What is left to give out or spend. */
  budget?: string;
  groups?: GroupView[];
  concept?: {
    fields: InputView[];
    attachments: InputView[];
    portraits: { path: string; label: string; isChosen: boolean }[];
    canBrowse: boolean;
  };
}

const FIGHTING: readonly string[] = ["adamance", "beastShrine", "handEyeCoordination", "stillness", "thewsAndSinews"];

function readDescription({ source }: Listing): string {
  const { description } = source.system as { description: string };
  return readParagraphs(description).join(" ");
}

function prepareConcept(draft: Draft, { numbers }: Terms): StepView {
  const fields = [
    { name: "name", label: t("KTB.creation.name"), value: draft.name, maxLength: LIMITS.label },
    { name: "concept", label: t("KTB.creation.concept"), value: draft.concept, maxLength: LIMITS.text },
  ];
  const attachments = range(Math.min(numbers.attachments, MAX_PICKS)).map((index) => ({
    name: `attachment-${index}`,
    label: t("KTB.creation.attachment", { number: index + 1 }),
    value: draft.attachments[index],
    maxLength: LIMITS.text,
  }));
  const portraits = listPortraits().map((path, index) => ({
    path,
    label: t("KTB.creation.portraitNumber", { number: index + 1 }),
    isChosen: path === draft.img,
  }));
  return { concept: { fields, attachments, portraits, canBrowse: game.user.can("FILES_BROWSE") } };
}

function prepareRatings(list: RatedStep, draft: Draft, { numbers }: Terms): StepView {
  const given: Ratings = draft[list];
  const left = listRatingsLeft(given, listSpread(list, numbers));
  const budget = left[0] ? t("KTB.creation.next", { rating: left[0], count: left.length }) : t("KTB.creation.rated");
  const prepareChoice = (id: string, name: string, hint: string): ChoiceView => ({
    id,
    name,
    hint,
    badge: given[id] ?? (list === "cores" ? 1 : undefined),
    isChosen: id in given,
    isDisabled: !(id in given) && left.length === 0,
  });
  if (list === "cores") {
    const choices = CORES.map((id) => prepareChoice(id, t(`KTB.core.${id}`), t(`KTB.coreHint.${id}`)));
    return { budget, groups: [{ list, choices }] };
  }
  const all = CULTIVATIONS.map((id) => prepareChoice(id, t(`KTB.cultivation.${id}`), t(`KTB.cultivationHint.${id}`)));
  const groups = [
    { list, title: t("KTB.creation.inFights"), choices: all.filter(({ id }) => FIGHTING.includes(id)) },
    { list, title: t("KTB.creation.betweenFights"), choices: all.filter(({ id }) => !FIGHTING.includes(id)) },
  ];
  return { budget, groups };
}

/** Once a Sect is chosen, its arts take the place of the other Sects. */
function prepareSect(draft: Draft, terms: Terms): StepView {
  const { catalogue, numbers } = terms;
  const sects = (draft.sect ? findListings(catalogue.sects, [draft.sect]) : catalogue.sects).map((sect) => ({
    id: sect.uuid,
    name: sect.source.name,
    hint: readDescription(sect),
    badge: draft.sect ? numbers.sectRating : undefined,
    isChosen: draft.sect !== null,
    isDisabled: false,
  }));
  if (!draft.sect) return { budget: t("KTB.creation.chooseSect"), groups: [{ list: "sect", choices: sects }] };
  const arts = listFirstArts(draft, terms).map(({ uuid, source }) => ({
    id: uuid,
    name: source.name,
    hint: describeArt(source.system),
    isChosen: draft.arts.includes(uuid),
    isDisabled: !draft.arts.includes(uuid) && draft.arts.length >= numbers.firstArts,
  }));
  return {
    budget: t("KTB.creation.artsChosen", { count: draft.arts.length, max: Math.min(numbers.firstArts, arts.length) }),
    groups: [
      { list: "sect", choices: sects },
      { list: "arts", title: t("KTB.growth.group.arts"), choices: arts },
    ],
  };
}

function summarizeGoods(listing: Listing): string {
  const { type, system } = listing.source;
  if (type === "weapon") return summarizeWeapon(system as WeaponData);
  return type === "armor" ? summarizeArmor(system as ArmorData) : readDescription(listing);
}

function prepareKit(draft: Draft, terms: Terms): StepView {
  const { catalogue, numbers } = terms;
  const [left, purse] = [getPurseLeft(draft, terms), getStartingPurse(draft, numbers)];
  const taught = findListings(catalogue.sects, [draft.sect])[0]?.source.system.weapons ?? [];
  const shown = catalogue.goods.filter(({ uuid, source }) => source.system.price <= purse || draft.kit.includes(uuid));
  const groups = (["taught", "weapon", "armor", "gear"] as const).map((shelf) => ({
    list: "kit" as const,
    title: t(`KTB.creation.shelf.${shelf}`),
    choices: shown
      .filter(({ uuid, source }) => shelf === (taught.includes(uuid) ? "taught" : source.type))
      .map((listing) => {
        const { uuid, source } = listing;
        const isChosen = draft.kit.includes(uuid);
        return {
          id: uuid,
          name: source.name,
          hint: summarizeGoods(listing),
          badge: t("KTB.creation.coins", { coins: source.system.price }),
          isChosen,
          isDisabled: !isChosen && (source.system.price > left || draft.kit.length >= MAX_PICKS),
        };
      }),
  }));
  return { budget: t("KTB.creation.purse", { left, purse }), groups: groups.filter(({ choices }) => choices.length) };
}

export function prepareStep(step: Step, draft: Draft, terms: Terms): StepView {
  if (step === "concept") return prepareConcept(draft, terms);
  if (step === "sect") return prepareSect(draft, terms);
  return step === "kit" ? prepareKit(draft, terms) : prepareRatings(step, draft, terms);
}
