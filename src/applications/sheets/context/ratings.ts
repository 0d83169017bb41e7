/** The numbers on a fighter's sheet: Cores, Cultivations, Morale and movement. */
import { formatSigned, t } from "../../../foundry/text";
import { getMaxMorale, getMovement } from "../../../rules/character/character";
import { listUnassignedRatings } from "../../../rules/character/edits";
import { CORES, CULTIVATIONS, MAX_CULTIVATION } from "../../../rules/character/traits";
import type { ButtonView } from "../../api/buttons";
import { createIconButton } from "./buttons";
import type { FighterSheetState } from "./fighter-state";

export interface TraitView {
  id: string;
  label: string;
  value: number;
  stored: number;
  rollLabel: string;
  /** What Active Effects have done to it, if anything. */
  alteration: string | null;
}

export interface CultivationsView {
  rows: (TraitView & { pips: boolean[]; tooltip: string })[];
  hint: string | null;
}

/** A number, with − and + for a user who may change it. */
export interface StepperView {
  value: number;
  max: number;
  decrease: ButtonView | null;
  increase: ButtonView | null;
}

export interface MovementView {
  value: number;
  max: number;
  isSlowed: boolean;
  crawls: boolean;
}

/** The guide that gives out a new Wanderer's Core ratings. */
export interface SpreadView {
  ratings: number[];
  prompt: string;
  cores: { id: string; label: string; rating: number; isRated: boolean }[];
}

function prepareTrait(id: string, label: string, value: number, stored: number): TraitView {
  const change = formatSigned(value - stored);
  return {
    id,
    label,
    value,
    stored,
    rollLabel: t("KTB.sheet.rollTrait", { name: label, rating: value }),
    alteration: value === stored ? null : t("KTB.sheet.altered", { stored, change }),
  };
}

export function prepareCores({ character, stored }: FighterSheetState): TraitView[] {
  return CORES.map((id) => prepareTrait(id, t(`KTB.core.${id}`), character.system.cores[id], stored.cores[id]));
}

/** Whether each pip is filled. An Active Effect may take a rating past the usual number of pips. */
export function listPips(rating: number): boolean[] {
  return Array.from({ length: Math.max(rating, MAX_CULTIVATION) }, (_, index) => index < rating);
}

/** Null when there is none to show. */
export function prepareCultivations(state: FighterSheetState, shown: "all" | "trained"): CultivationsView | null {
  const { cultivations } = state.character.system;
  const trained = CULTIVATIONS.filter((id) => cultivations[id] !== 0);
  const rows = (shown === "all" ? CULTIVATIONS : trained).map((id) => ({
    ...prepareTrait(id, t(`KTB.cultivation.${id}`), cultivations[id], state.stored.cultivations[id]),
    pips: listPips(cultivations[id]),
    tooltip: t(`KTB.cultivationHint.${id}`),
  }));
  if (rows.length === 0) return null;
  const needsHint = state.editable && !state.editing && trained.length === 0;
  return { rows, hint: needsHint ? t("KTB.sheet.untrained") : null };
}

export function createStepper(
  { value, max }: { value: number; max: number },
  labels: { decrease: string; increase: string },
  action: string,
  data: ButtonView["data"] = {},
): StepperView {
  const decrease = createIconButton("less", labels.decrease, action, { ...data, step: -1 });
  const increase = createIconButton("add", labels.increase, action, { ...data, step: 1 });
  return {
    value,
    max,
    decrease: { ...decrease, disabled: value <= 0 },
    increase: { ...increase, disabled: value >= max },
  };
}

export function prepareMorale({ character, editable }: FighterSheetState): StepperView {
  const morale = { value: character.system.morale.value, max: getMaxMorale(character) };
  if (!editable) return { ...morale, decrease: null, increase: null };
  return createStepper(
    morale,
    { decrease: t("KTB.sheet.spendMorale"), increase: t("KTB.sheet.regainMorale") },
    "stepMorale",
  );
}

export function prepareMovement({ character }: FighterSheetState): MovementView {
  const { value, max } = getMovement(character);
  return { value, max, isSlowed: value < max, crawls: max > 0 && value === 0 };
}

export function prepareSpread({ stored, editable, hasSkippedSpread }: FighterSheetState): SpreadView | null {
  const ratings = listUnassignedRatings(stored.cores);
  const [rating] = ratings;
  if (!editable || hasSkippedSpread || rating === undefined) return null;
  return {
    ratings,
    prompt: t("KTB.sheet.spread.next", { rating }),
    cores: CORES.map((id) => ({
      id,
      label: t(`KTB.core.${id}`),
      rating: stored.cores[id],
      isRated: stored.cores[id] > 1,
    })),
  };
}
