import { maxMorale, movementOf, type Character } from "../../rules/character/character";
import { spreadLeft } from "../../rules/character/edits";
import { CONTROLS, TEMPERAMENTS, type ActorData, type GoonData } from "../../rules/character/stored";
import { CORES, CULTIVATIONS, MAX_CULTIVATION, type Cultivation } from "../../rules/character/traits";
import { signed, t } from "../../text";
import { optionsOf } from "../shared/options";

export function pips(rating: number): boolean[] {
  return Array.from({ length: Math.max(MAX_CULTIVATION, rating) }, (_, index) => index < rating);
}

/** `value` has Active Effects and `stored` has not, so that edit mode never saves a bonus. */
function trait(id: string, name: string, value: number, stored: number): object {
  const altered = value === stored ? null : t("KTB.sheet.altered", { stored, change: signed(value - stored) });
  return {
    id,
    name,
    value,
    stored,
    altered,
    pips: pips(value),
    label: t("KTB.sheet.rollTrait", { name, rating: value }),
  };
}

export function traitsContext(character: Character, stored: ActorData): object {
  const { cores, cultivations, morale } = character.system;
  const max = maxMorale(character);
  const movement = movementOf(character);
  const cultivation = (id: Cultivation): object =>
    trait(id, t(`KTB.cultivation.${id}`), cultivations[id], stored.cultivations[id]);
  return {
    cores: CORES.map((id) => trait(id, t(`KTB.core.${id}`), cores[id], stored.cores[id])),
    cultivations: CULTIVATIONS.map(cultivation),
    trained: CULTIVATIONS.filter((id) => cultivations[id] > 0).map(cultivation),
    morale: { value: morale.value, max, none: morale.value <= 0, full: morale.value >= max },
    movement: { ...movement, slowed: movement.value < movement.max, crawls: movement.value === 0 && movement.max > 0 },
    advantages: stored.advantages.map(({ label, dice }) => ({ label, dice: signed(dice) })),
  };
}

/** The step of a new Wanderer's spread, or null when none is left. */
export function spreadContext({ cores }: ActorData): object | null {
  const [next, ...later] = spreadLeft(cores);
  if (next === undefined) return null;
  return {
    prompt: t("KTB.sheet.spread.next", { rating: next }),
    left: [next, ...later],
    cores: CORES.map((id) => ({ id, name: t(`KTB.core.${id}`), rating: cores[id], given: cores[id] > 1 })),
  };
}

export function tacticsContext(goon: GoonData): object {
  return {
    temperaments: optionsOf(TEMPERAMENTS, goon.temperament, "KTB.sheet.temperament."),
    controls: optionsOf(CONTROLS, goon.control, "KTB.sheet.control."),
    hint: `${t(`KTB.sheet.temperamentHint.${goon.temperament}`)} ${t(`KTB.sheet.controlHint.${goon.control}`)}`,
  };
}
