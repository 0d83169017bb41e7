import { describeModifier, getCultivationLabel, getWeaponLabel } from "../../dice/labels";
import { improveStrikes } from "../../rules/checks/improve-strikes";
import { CORES, CULTIVATIONS, isCultivation } from "../../rules/character/traits";
import { listWeapons, findUnusableReason } from "../../rules/character/weapons";
import { listPenalties, type Modifier } from "../../rules/checks/modifiers";
import { calculateChance } from "../../rules/checks/odds";
import { listAdvantages, buildPool, getRating, type RollConfig } from "../../rules/checks/pool";
import { RANKS, type Strikes } from "../../rules/strikes/strikes";
import { LIMITS } from "../../rules/limits";
import { formatPercent, formatSigned, joinRating, joinWithCommas, plural, t } from "../../foundry/text";
import { buildSelectOptions, type SelectOption } from "../api/options";
import { listSituations, type PoolSetup } from "./pool-setup";
import { putArtsInForce } from "../../rules/checks/roll-arts";
import { preparePoolArts, settlePoolArts, type PoolArtsView } from "./pool-arts";

type Rank = (typeof RANKS)[number];

interface CheckboxView {
  name: string;
  label: string;
  checked: boolean;
}

interface OddsView {
  label: string;
  rank: Rank | null;
  chance: number;
  percent: string;
}

/** The context of `{{> ktb-pool}}`. */
export interface PoolView {
  key: string;
  open: boolean;
  weapons: SelectOption[];
  cores: SelectOption[];
  cultivations: SelectOption[];
  cultivationHint: string | null;
  inForce: { label: string; cssClass: string }[];
  advantages: CheckboxView[];
  arts: PoolArtsView | null;
  situation: string;
  toggles: CheckboxView[];
  scales: { name: string; label: string; options: SelectOption[] }[];
  otherDice: string;
  reason: string;
  reasonLimit: number;
  size: number;
  sizeLabel: string;
  odds: OddsView[];
}

/** Two advantages may read alike, so each one chosen ticks only one box. A suggested height has no label. */
function markChosen(offered: readonly Modifier[], { extra }: RollConfig): { modifier: Modifier; checked: boolean }[] {
  const unmatched = [...extra];
  return offered.map((modifier) => {
    const found = unmatched.findIndex(
      ({ id, dice, label }) =>
        id === modifier.id && dice === modifier.dice && (label ?? modifier.label) === modifier.label,
    );
    if (found >= 0) unmatched.splice(found, 1);
    return { modifier, checked: found >= 0 };
  });
}

function listWeaponOptions({ character, choice }: PoolSetup): SelectOption[] {
  const usable = listWeapons(character).filter(
    (weapon) => weapon.id === choice.weapon || !findUnusableReason(character, weapon),
  );
  return buildSelectOptions([...usable.map(({ id }) => id), ""], choice.weapon ?? "", (id) =>
    getWeaponLabel(character, id),
  );
}

/** Those that the fighter is trained in come first. */
function describeCultivation(id: string | null): string | null {
  return id && isCultivation(id) ? t(`KTB.cultivationHint.${id}`) : null;
}

function listCultivationOptions({ character, choice }: PoolSetup): SelectOption[] {
  const isTrained = (id: string): boolean => getRating(character, id) > 0;
  const ids = [...character.sects.map(({ id }) => id), ...CULTIVATIONS];
  ids.sort((a, b) => Number(isTrained(b)) - Number(isTrained(a)));
  return buildSelectOptions(ids, choice.cultivation, (id) =>
    joinRating(getCultivationLabel(character, id), getRating(character, id)),
  );
}

function listOdds(size: number, { character, kind, choice, demand = null }: PoolSetup): OddsView[] {
  const roller = putArtsInForce(character, choice.arts);
  const improve = (rolled: Strikes): Strikes => improveStrikes(roller, kind, rolled);
  const createRow = (label: string, strikes: number, rank: Rank | null = null): OddsView => {
    const chance = calculateChance(size, strikes, rank ?? "minor", improve);
    return { label, rank, chance, percent: formatPercent(chance) };
  };
  if (demand !== null) return [createRow(t("KTB.pool.meetsDemand", { demand }), demand)];
  if (kind === "melee") return RANKS.map((rank) => createRow(t(`KTB.pool.atLeast.${rank}`), 1, rank));
  return [1, 2, 3].map((count) => createRow(t("KTB.pool.orMore", { count }), count));
}

function prepareSituations(setup: PoolSetup, key: string): Pick<PoolView, "toggles" | "scales"> {
  const toggles: PoolView["toggles"] = [];
  const scales: PoolView["scales"] = [];
  for (const situation of listSituations(setup)) {
    const steps = markChosen(situation, setup.choice);
    const [first] = steps;
    if (!first) continue;
    const name = `${key}-${first.modifier.id}`;
    if (steps.length === 1) {
      toggles.push({ name, label: describeModifier(first.modifier), checked: first.checked });
      continue;
    }
    const options = steps.map(({ modifier: { label = "", dice }, checked }, index) => ({
      value: String(index),
      label: joinRating(label, formatSigned(dice)).trim(),
      selected: checked,
    }));
    scales.push({ name, label: t(`KTB.modifier.${first.modifier.id}`), options });
  }
  return { toggles, scales };
}

export function preparePoolContext(asked: PoolSetup): PoolView {
  const setup = { ...asked, choice: settlePoolArts(asked) };
  const { character, kind, choice, imposed = [], key = "pool", open = false } = setup;
  const { size } = buildPool(character, kind, choice, imposed);
  const other = choice.extra.find(({ id }) => id === "other");
  const situational = choice.extra.filter(({ id }) => id !== "advantage");
  return {
    key,
    open,
    weapons: setup.weapons ? listWeaponOptions(setup) : [],
    cores: buildSelectOptions(CORES, choice.core, (id) => joinRating(t(`KTB.core.${id}`), character.system.cores[id])),
    cultivations: listCultivationOptions(setup),
    cultivationHint: describeCultivation(setup.choice.cultivation),
    inForce: [...listPenalties(character, kind, choice), ...imposed].map((modifier) => ({
      label: describeModifier(modifier),
      cssClass: modifier.dice < 0 ? "is-bad" : "is-good",
    })),
    advantages: markChosen(listAdvantages(character), choice).map(({ modifier, checked }, index) => ({
      name: `${key}-advantage-${index}`,
      label: describeModifier(modifier),
      checked,
    })),
    arts: preparePoolArts(setup),
    situation: joinWithCommas(situational.map(describeModifier)),
    ...prepareSituations(setup, key),
    otherDice: other?.dice ? formatSigned(other.dice) : "",
    reason: other?.label ?? "",
    reasonLimit: LIMITS.label,
    size: Math.max(0, size),
    sizeLabel: size > 0 ? plural("KTB.pool.dice", size) : t("KTB.pool.keepLower"),
    odds: listOdds(size, setup),
  };
}
