/** What the sheets, the tracker, the dialogs and the cards all show of a force. */
import { range, sum } from "es-toolkit";
import { world } from "../../../api/toolkit/applications";
import { describeRejection, t } from "../../../api/toolkit/data";
import { isRejection } from "../../../api/toolkit/rules";
import type { SpentCharm } from "../rules/attack-state";
import { getBattleHour, type Battle } from "../rules/battle-state";
import { getDvModifiers } from "../rules/blows";
import { chooseCharms, listCharms, sumMotes, type AttackStep, type Charm, type CharmUses } from "../rules/charms";
import { MAX_DICE, sumModifiers, type PoolModifiers } from "../rules/dice";
import { GUARDS, type Force, type Guard } from "../rules/force";
import { findDeclaration } from "../rules/turn";
import { EFFECTS, type CharmData } from "../rules/types";

/** A named number, such as "WDV 3". */
export interface Figure {
  label: string;
  value: number;
}

/** One entry of `{{> ktb-heavenly-modifiers}}`. */
export interface ModifierView extends Figure {
  separator: string;
  isPenalty: boolean;
}

export function getTermLabel(term: string): string {
  return t(`KTB.heavenly.term.${term}`);
}

/** The first is shown even at 0, so that a sum has a start. */
export function prepareModifiers(modifiers: PoolModifiers): ModifierView[] {
  return Object.entries(modifiers)
    .filter(([, value], index) => index === 0 || value !== 0)
    .map(([term, value], index) => {
      const separator = value > 0 ? " + " : ", ";
      return { label: getTermLabel(term), value, separator: index === 0 ? "" : separator, isPenalty: value < 0 };
    });
}

/** Names the limit when one of these pools has been cut down to it. */
export function describeDiceLimit(...pools: PoolModifiers[]): string | null {
  const isCapped = pools.some((pool) => sum(Object.values(pool)) > MAX_DICE);
  return isCapped ? t("KTB.heavenly.diceLimit", { max: MAX_DICE }) : null;
}

/** Its DVs after wounds and scene-long Charms. */
export function listDvs(force: Force): (Figure & { guard: Guard })[] {
  const lasting = chooseCharms(world, force, "guard", []);
  return GUARDS.filter((guard) => guard in force.guards).map((guard) => ({
    guard,
    label: getTermLabel(guard),
    value: sumModifiers(getDvModifiers(force, guard, isRejection(lasting) ? [] : lasting)),
  }));
}

export function getOutLabel({ isUnit }: Force): string {
  return t(isUnit ? "KTB.condition.broken" : "KTB.condition.incapacitated");
}

export function describeHealth({ left, penalty }: Pick<Force, "left" | "penalty">): string {
  return t("KTB.heavenly.left", { left, penalty });
}

export function describeCharm({ duration, effect }: CharmData): string[] {
  return [t(`KTB.heavenly.duration.${duration}`), t(`KTB.heavenly.kind.${effect}`)];
}

/** The context of `{{> ktb-heavenly-clock}}`. */
export interface ClockView {
  time: string;
  isNight: boolean;
  caption: string;
}

export function prepareClock(battle: Battle): ClockView {
  const { day, time, night } = getBattleHour(battle);
  const caption =
    battle.stage === "joining" ? t("KTB.heavenly.purpose.join") : t("KTB.heavenly.when", { day, tick: battle.tick });
  return { time, isNight: night, caption };
}

interface CharmOffer {
  id: string;
  name: string;
  /** Why it cannot be used at all. */
  rejection: string | null;
  /** Each amount of it that can be paid for. */
  options: { times: number; label: string; selected: boolean }[];
}

/** The context of `{{> ktb-heavenly-offers}}`. */
export interface CharmOffersView {
  offers: CharmOffer[];
  motesLeft: string | null;
}

/** `earlier` is what the force has already spent on this attack, and `chosen` what the user has picked so far. */
export function prepareCharmOffers(
  force: Force,
  step: AttackStep,
  earlier: SpentCharm[] = [],
  chosen: CharmUses = [],
): CharmOffersView {
  function prepareOffer({ id, name, effect, amount, counted, most }: Charm): CharmOffer {
    const priced = range(1, most + 1).map((times) => ({
      times,
      spent: chooseCharms(world, force, step, [{ id, times }], earlier),
    }));
    const options = priced.flatMap(({ times, spent }) => {
      if (isRejection(spent)) return [];
      const gain = t(`KTB.heavenly.effect.${effect}`, { power: counted ? times : amount });
      const label = [gain, t("KTB.heavenly.cost", { motes: sumMotes(spent) })].join(" · ");
      return { times, label, selected: chosen.some((use) => use.id === id && use.times === times) };
    });
    const cheapest = priced[0]?.spent;
    return { id, name, options, rejection: isRejection(cheapest) ? describeRejection(cheapest) : null };
  }

  const offers = listCharms(force)
    .filter(({ scene, effect }) => !scene && EFFECTS[effect] === step)
    .map(prepareOffer);
  const declaration = findDeclaration(world, force);
  if (!declaration || offers.length === 0) return { offers, motesLeft: null };
  const left = force.champion?.system.motes.value ?? 0;
  return { offers, motesLeft: t("KTB.heavenly.purse", { left, surcharge: declaration.surcharge }) };
}

/** The Charms that are ticked or chosen in a dialog or on a card. */
export function readCharmUses(root: HTMLElement): CharmUses {
  return [...root.querySelectorAll<HTMLInputElement>("[data-charm]:checked")].map(({ dataset, value }) => ({
    id: dataset.charm ?? "",
    times: Number(value),
  }));
}
