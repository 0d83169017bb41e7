import {
  buildSelectOptions,
  snapshotActor,
  world,
  type ButtonView,
  type SelectOption,
} from "../../../api/toolkit/applications";
import { describeRejection, t } from "../../../api/toolkit/data";
import { listCharms } from "../rules/charms";
import { sumModifiers } from "../rules/dice";
import { toForce, type Force } from "../rules/force";
import { suggestRatings } from "../rules/ratings";
import { needsRest } from "../rules/rest";
import { ARMS, AVERAGES, CHAMPION, CHARM, COMMAND, DURATIONS, EFFECT_IDS, RATINGS, TRAITS } from "../rules/types";
import type { ChampionData, CharmData, UnitData } from "../rules/types";
import { describeCharm, describeHealth, getOutLabel, getTermLabel, listDvs, type Figure } from "./context";

interface NumberInput extends Figure {
  name: string;
  suggestion?: { value: number; differs: boolean };
}

interface UnitView {
  ratings: NumberInput[];
  troops: NumberInput[];
  commanders: SelectOption[];
  /** The commander's, when a champion leads. Otherwise the officer's can be edited. */
  commanderTraits: Figure[];
  officer: NumberInput[];
  commandNotice: string | null;
}

export interface ForceSheetView {
  buttons: ButtonView[];
  figures: Figure[];
  health: { text: string; isOut: boolean };
  healthTrack: { label: string; levelsLost: number; isLost: boolean; isCurrent: boolean }[];
  oxBodies: NumberInput[];
  oxBodyHint: string;
  unit: UnitView | null;
  champion: { traits: NumberInput[]; arms: NumberInput[] } | null;
  showsItems: boolean;
  itemRows: { id: string | null; name: string; img: string | null; summary: string }[];
}

function prepareInputs<Key extends string>(
  group: string,
  keys: readonly Key[],
  values: Record<Key, number>,
): NumberInput[] {
  return keys.map((key) => ({ name: `system.${group}.${key}`, label: getTermLabel(key), value: values[key] }));
}

function describeCommandFault({ champion, commanderRejection }: Force, { commander }: UnitData): string | null {
  if (champion || !commander) return null;
  return commanderRejection ? describeRejection(commanderRejection) : t("KTB.heavenly.leaderless");
}

function prepareUnit(force: Force, stored: UnitData): UnitView {
  const suggested = suggestRatings(stored);
  const { champion } = force;
  return {
    ratings: RATINGS.map((key) => ({
      name: `system.ratings.${key}`,
      label: getTermLabel(key),
      value: stored.ratings[key],
      suggestion: { value: suggested[key], differs: suggested[key] !== stored.ratings[key] },
    })),
    troops: prepareInputs("troops", ["count", ...AVERAGES], stored.troops),
    commanders: game.actors
      .filter(({ type, isOwner, uuid }) => type === CHAMPION && (isOwner || uuid === stored.commander))
      .map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === stored.commander })),
    commanderTraits: champion ? prepareInputs("traits", COMMAND, champion.system.traits) : [],
    officer: champion ? [] : prepareInputs("officer", COMMAND, stored.officer),
    commandNotice: describeCommandFault(force, stored),
  };
}

function prepareHealthTrack(force: Force, damage: number): ForceSheetView["healthTrack"] {
  const levels = force.levels.map((penalty) => (penalty === null ? getOutLabel(force) : `-${Math.abs(penalty)}`));
  return [t("KTB.heavenly.unhurt"), ...levels].map((label, levelsLost) => ({
    label,
    levelsLost,
    isLost: levelsLost > 0 && levelsLost <= damage,
    isCurrent: levelsLost === damage,
  }));
}

function prepareButtons(force: Force): ButtonView[] {
  const buttons: ButtonView[] = [];
  if (needsRest(world, force.uuid)) {
    buttons.push({ label: t("KTB.heavenly.do.rest"), action: "rest", tooltip: t("KTB.heavenly.restHint") });
  }
  if (listCharms(force).length > 0) buttons.push({ label: t("KTB.heavenly.do.declaration"), action: "declare" });
  return [...buttons, { label: t("KTB.heavenly.do.attack"), action: "attack", cssClass: "ktb-primary" }];
}

function describeItem({ type, system }: Item.Implementation, force: Force): string {
  if (type !== CHARM || force.isUnit) return t("KTB.heavenly.useless");
  const charm = system as unknown as CharmData;
  return [t("KTB.heavenly.cost", { motes: charm.cost }), ...describeCharm(charm)].join(" · ");
}

/** Figures are as prepared, and inputs hold what is stored, so that an Active Effect is never saved. */
export function prepareForceSheet(actor: Actor.Implementation, isEditable: boolean): ForceSheetView | null {
  const force = toForce(snapshotActor(actor), world);
  if (!force) return null;
  const stored = actor._source.system as unknown as UnitData | ChampionData;
  const isUnit = "ratings" in stored;
  const oxBodies = prepareInputs("oxBody", ["ones", "twos"], stored.oxBody);
  if (!isUnit) oxBodies.unshift({ name: "system.oxBodies", label: t("KTB.heavenly.oxBodies"), value: stored.oxBodies });
  return {
    buttons: isEditable && !actor.pack ? prepareButtons(force) : [],
    figures: [
      { label: getTermLabel("attack"), value: sumModifiers(force.attack) },
      ...listDvs(force),
      { label: getTermLabel("damage"), value: force.damage },
      { label: getTermLabel("soak"), value: force.soak },
      { label: getTermLabel("join"), value: sumModifiers(force.join) },
    ],
    health: { text: force.out ? getOutLabel(force) : describeHealth(force), isOut: force.out },
    healthTrack: prepareHealthTrack(force, stored.damage),
    oxBodies,
    oxBodyHint: t(isUnit ? "KTB.heavenly.oxBodyHint.unit" : "KTB.heavenly.oxBodyHint.champion"),
    unit: isUnit ? prepareUnit(force, stored) : null,
    champion: isUnit
      ? null
      : { traits: prepareInputs("traits", TRAITS, stored.traits), arms: prepareInputs("arms", ARMS, stored.arms) },
    showsItems: !isUnit || actor.items.size > 0,
    itemRows: actor.items.map((item) => ({
      id: item.id,
      name: item.name,
      img: item.img,
      summary: describeItem(item, force),
    })),
  };
}

export interface CharmSheetView {
  durations: SelectOption[];
  effectOptions: SelectOption[];
  hasAmount: boolean;
  hints: string[];
}

export function prepareCharmSheet({ duration, effect }: CharmData): CharmSheetView {
  return {
    durations: buildSelectOptions(DURATIONS, duration, "KTB.heavenly.duration."),
    effectOptions: buildSelectOptions(EFFECT_IDS, effect, "KTB.heavenly.kind."),
    hasAmount: effect !== "double",
    hints: [
      t(`KTB.heavenly.kindHint.${effect}`),
      t(duration === "scene" ? "KTB.heavenly.sceneHint" : "KTB.heavenly.briefHint"),
    ],
  };
}
