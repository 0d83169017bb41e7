import { getCultivationLabel, getWeaponLabel } from "../../dice/labels";
import type { Character } from "../../rules/character/character";
import { COVERS, HEIGHTS } from "../../rules/character/types";
import { improveStrikes } from "../../rules/character/technicks";
import { CORES, CULTIVATIONS } from "../../rules/character/traits";
import { readNumber } from "../../rules/character/read-number";
import { listWeapons, findUnusableReason } from "../../rules/character/weapons";
import {
  COVER_PENALTIES,
  HEIGHT_PENALTIES,
  MAX_UNSTABLE,
  isViolence,
  listPenalties,
  createPenalty,
  type CheckKind,
  type Modifier,
} from "../../rules/checks/modifiers";
import { calculateChance } from "../../rules/checks/odds";
import { listAdvantages, chooseBestRollConfig, buildPool, getRating, type RollConfig } from "../../rules/checks/pool";
import { RANKS, type Strikes } from "../../rules/checks/strikes";
import { LIMITS } from "../../rules/limits";
import { isRejection, reject } from "../../engine/workflow/workflow";
import { t, warn } from "../../foundry/text";
import { buildSelectOptions, type SelectOption } from "../api/options";

export interface PoolSetup {
  character: Character;
  kind: CheckKind;
  choice: RollConfig;
  /** From the situation. They are listed, and not offered again. */
  imposed?: readonly Modifier[];
  demand?: number | null;
  /** Whether to offer a choice of weapon. */
  weapons?: boolean;
  /** Whether to offer the target's cover and range, as when no action imposes them. */
  target?: boolean;
  /** Whether the situational modifiers start unfolded. */
  open?: boolean;
  /** Called when `readPool` has refused a typed number. */
  onRefused?: () => void;
  /** Tells apart several editors in one window. */
  key?: string;
}

/** The source's situational penalties that could apply and do not already. A scale with one step is a toggle. */
function situations({ character, kind, choice, imposed = [], target }: PoolSetup): Modifier[][] {
  const violent = isViolence(kind);
  const step = (id: Modifier["id"], dice: number, label: string): Modifier[] => (dice ? [{ id, dice, label }] : []);
  const scales: [boolean | undefined, Modifier[]][] = [
    [violent, [createPenalty("impaired")]],
    [true, [createPenalty("mired")]],
    [target && kind === "shoot", [createPenalty("range")]],
    [kind === "melee", HEIGHTS.flatMap((id) => step("height", HEIGHT_PENALTIES[id], t(`KTB.height.${id}`)))],
    [violent, Array.from({ length: MAX_UNSTABLE }, (_, index) => ({ id: "unstable", dice: -1 - index }))],
    [
      target && violent && kind !== "dodge",
      COVERS.flatMap((id) => step("cover", COVER_PENALTIES[id], t(`KTB.cover.${id}`))),
    ],
  ];
  const counted = new Set([...listPenalties(character, kind, choice), ...imposed].map(({ id }) => id));
  return scales.flatMap(([applies, steps]) => (applies && !steps.some(({ id }) => counted.has(id)) ? [steps] : []));
}

function same(a: Modifier, b: Modifier): boolean {
  return a.id === b.id && a.dice === b.dice && a.label === b.label;
}

/** Two advantages may read alike, so each one chosen ticks only one box. */
function ticked(offered: readonly Modifier[], { extra }: RollConfig): object[] {
  const unmatched = [...extra];
  return offered.map((modifier) => {
    const found = unmatched.findIndex((each) => same(each, modifier));
    if (found >= 0) unmatched.splice(found, 1);
    return { ...modifier, on: found >= 0 };
  });
}

function cultivationOptions({ character, choice }: PoolSetup): SelectOption[] {
  const trained = (id: string): number => Number(getRating(character, id) > 0);
  const ids = [...character.sects.map(({ id }) => id), ...CULTIVATIONS].sort((a, b) => trained(b) - trained(a));
  return buildSelectOptions(
    ids,
    choice.cultivation,
    (id) => `${getCultivationLabel(character, id)} ${getRating(character, id)}`,
  );
}

function odds(size: number, { character, kind, demand = null }: PoolSetup): object[] {
  const improve = (rolled: Strikes): Strikes => improveStrikes(character, kind, rolled);
  if (demand !== null) return [{ demand, chance: calculateChance(size, demand, "minor", improve) }];
  if (kind === "melee") return RANKS.map((rank) => ({ rank, chance: calculateChance(size, 1, rank, improve) }));
  return [1, 2, 3].map((count) => ({ count, chance: calculateChance(size, count, "minor", improve) }));
}

/** The context of `{{> ktb-pool pool}}`. */
export function preparePoolContext(setup: PoolSetup): object {
  const { character, kind, choice, imposed = [], key = "pool", open } = setup;
  const { size } = buildPool(character, kind, choice, imposed);
  const usable = listWeapons(character).flatMap((each) =>
    each.id === choice.weapon || !findUnusableReason(character, each) ? each.id : [],
  );
  const offered = situations(setup).map((steps) => ticked(steps, choice));
  return {
    ...{ key, open, size, choice },
    weapons:
      setup.weapons && buildSelectOptions([...usable, ""], choice.weapon ?? "", (id) => getWeaponLabel(character, id)),
    cores: CORES.map((id) => ({ id, dice: character.system.cores[id] })),
    cultivations: cultivationOptions(setup),
    inForce: [...listPenalties(character, kind, choice), ...imposed],
    advantages: ticked(listAdvantages(character), choice),
    toggles: offered.filter((steps) => steps.length === 1).flat(),
    scales: offered.filter((steps) => steps.length > 1),
    other: choice.extra.find(({ id }) => id === "other"),
    situation: choice.extra.filter(({ id }) => id !== "advantage"),
    limits: LIMITS,
    odds: odds(size, setup),
  };
}

/**
 * Reads the editor in `root` into a new `RollConfig`: call it on `change`, keep the result and render again. A new weapon
 * brings its best pool. A number that cannot be read gets a warning, and the old one stays.
 */
export function readPool(root: ParentNode, setup: PoolSetup): RollConfig {
  const { character, kind, choice } = setup;
  const field = (name: string): HTMLInputElement | null =>
    root.querySelector(`[name="${setup.key ?? "pool"}-${name}"]`);
  const core = CORES.find((id) => id === field("core")?.value);
  if (!core) return choice;

  const extra = situations(setup).flatMap((steps) =>
    steps.filter(({ id }, index) => field(id)?.checked ?? field(id)?.value === String(index)),
  );
  extra.push(...listAdvantages(character).filter((_, index) => field(`advantage-${index}`)?.checked));

  const rule = { label: t("KTB.pool.otherDice"), min: -LIMITS.dice, max: LIMITS.dice, integer: true };
  const typed = readNumber(field("other")?.value.trim() || "0", rule);
  if (isRejection(typed)) {
    warn(typed);
    setup.onRefused?.();
  }
  const dice = isRejection(typed) ? (choice.extra.find(({ id }) => id === "other")?.dice ?? 0) : typed;
  const label = field("reason")?.value.trim().slice(0, LIMITS.label);
  if (dice !== 0 || label) extra.push({ id: "other", dice, ...(label && { label }) });
  if (extra.length > LIMITS.modifiers) warn(reject("pastLimit.modifiers", { limit: LIMITS.modifiers }));
  extra.length = Math.min(extra.length, LIMITS.modifiers);

  const weapon = field("weapon") ? field("weapon")?.value || null : choice.weapon;
  if (weapon !== choice.weapon) return { ...chooseBestRollConfig(character, kind, weapon), extra };
  return { core, cultivation: field("cultivation")?.value || null, weapon, extra };
}
