import { cultivationLabel, weaponLabel } from "../../dice/labels";
import type { Character } from "../../rules/character/character";
import { COVERS, HEIGHTS } from "../../rules/character/stored";
import { improveStrikes } from "../../rules/character/technicks";
import { CORES, CULTIVATIONS } from "../../rules/character/traits";
import { readNumber } from "../../rules/character/typed";
import { weaponsOf, whyUnusable } from "../../rules/character/weapons";
import {
  COVER_PENALTIES,
  HEIGHT_PENALTIES,
  MAX_UNSTABLE,
  isViolence,
  penaltiesInForce,
  penalty,
  type CheckKind,
  type Modifier,
} from "../../rules/checks/modifiers";
import { chanceOf } from "../../rules/checks/odds";
import { advantagesOf, bestChoice, poolFor, ratingOf, type Choice } from "../../rules/checks/pool";
import { RANKS, type Strikes } from "../../rules/checks/strikes";
import { LIMITS } from "../../rules/limits";
import { isRefusal, refuse } from "../../rules/procedure/procedure";
import { t, warn } from "../../text";
import { optionsOf, type SelectOption } from "../shared/options";

export interface PoolSetup {
  character: Character;
  kind: CheckKind;
  choice: Choice;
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
    [violent, [penalty("impaired")]],
    [true, [penalty("mired")]],
    [target && kind === "shoot", [penalty("range")]],
    [kind === "melee", HEIGHTS.flatMap((id) => step("height", HEIGHT_PENALTIES[id], t(`KTB.height.${id}`)))],
    [violent, Array.from({ length: MAX_UNSTABLE }, (_, index) => ({ id: "unstable", dice: -1 - index }))],
    [
      target && violent && kind !== "dodge",
      COVERS.flatMap((id) => step("cover", COVER_PENALTIES[id], t(`KTB.cover.${id}`))),
    ],
  ];
  const counted = new Set([...penaltiesInForce(character, kind, choice), ...imposed].map(({ id }) => id));
  return scales.flatMap(([applies, steps]) => (applies && !steps.some(({ id }) => counted.has(id)) ? [steps] : []));
}

function same(a: Modifier, b: Modifier): boolean {
  return a.id === b.id && a.dice === b.dice && a.label === b.label;
}

/** Two advantages may read alike, so each one chosen ticks only one box. */
function ticked(offered: readonly Modifier[], { extra }: Choice): object[] {
  const unmatched = [...extra];
  return offered.map((modifier) => {
    const found = unmatched.findIndex((each) => same(each, modifier));
    if (found >= 0) unmatched.splice(found, 1);
    return { ...modifier, on: found >= 0 };
  });
}

function cultivationOptions({ character, choice }: PoolSetup): SelectOption[] {
  const trained = (id: string): number => Number(ratingOf(character, id) > 0);
  const ids = [...character.sects.map(({ id }) => id), ...CULTIVATIONS].sort((a, b) => trained(b) - trained(a));
  return optionsOf(ids, choice.cultivation, (id) => `${cultivationLabel(character, id)} ${ratingOf(character, id)}`);
}

function odds(size: number, { character, kind, demand = null }: PoolSetup): object[] {
  const improve = (rolled: Strikes): Strikes => improveStrikes(character, kind, rolled);
  if (demand !== null) return [{ demand, chance: chanceOf(size, demand, "minor", improve) }];
  if (kind === "melee") return RANKS.map((rank) => ({ rank, chance: chanceOf(size, 1, rank, improve) }));
  return [1, 2, 3].map((count) => ({ count, chance: chanceOf(size, count, "minor", improve) }));
}

/** The context of `{{> ktb-pool pool}}`. */
export function poolContext(setup: PoolSetup): object {
  const { character, kind, choice, imposed = [], key = "pool", open } = setup;
  const { size } = poolFor(character, kind, choice, imposed);
  const usable = weaponsOf(character).flatMap((each) =>
    each.id === choice.weapon || !whyUnusable(character, each) ? each.id : [],
  );
  const offered = situations(setup).map((steps) => ticked(steps, choice));
  return {
    ...{ key, open, size, choice },
    weapons: setup.weapons && optionsOf([...usable, ""], choice.weapon ?? "", (id) => weaponLabel(character, id)),
    cores: CORES.map((id) => ({ id, dice: character.system.cores[id] })),
    cultivations: cultivationOptions(setup),
    inForce: [...penaltiesInForce(character, kind, choice), ...imposed],
    advantages: ticked(advantagesOf(character), choice),
    toggles: offered.filter((steps) => steps.length === 1).flat(),
    scales: offered.filter((steps) => steps.length > 1),
    other: choice.extra.find(({ id }) => id === "other"),
    situation: choice.extra.filter(({ id }) => id !== "advantage"),
    limits: LIMITS,
    odds: odds(size, setup),
  };
}

/**
 * Reads the editor in `root` into a new `Choice`: call it on `change`, keep the result and render again. A new weapon
 * brings its best pool. A number that cannot be read gets a warning, and the old one stays.
 */
export function readPool(root: ParentNode, setup: PoolSetup): Choice {
  const { character, kind, choice } = setup;
  const field = (name: string): HTMLInputElement | null =>
    root.querySelector(`[name="${setup.key ?? "pool"}-${name}"]`);
  const core = CORES.find((id) => id === field("core")?.value);
  if (!core) return choice;

  const extra = situations(setup).flatMap((steps) =>
    steps.filter(({ id }, index) => field(id)?.checked ?? field(id)?.value === String(index)),
  );
  extra.push(...advantagesOf(character).filter((_, index) => field(`advantage-${index}`)?.checked));

  const rule = { label: t("KTB.pool.otherDice"), min: -LIMITS.dice, max: LIMITS.dice, integer: true };
  const typed = readNumber(field("other")?.value.trim() || "0", rule);
  if (isRefusal(typed)) {
    warn(typed);
    setup.onRefused?.();
  }
  const dice = isRefusal(typed) ? (choice.extra.find(({ id }) => id === "other")?.dice ?? 0) : typed;
  const label = field("reason")?.value.trim().slice(0, LIMITS.label);
  if (dice !== 0 || label) extra.push({ id: "other", dice, ...(label && { label }) });
  if (extra.length > LIMITS.modifiers) warn(refuse("pastLimit.modifiers", { limit: LIMITS.modifiers }));
  extra.length = Math.min(extra.length, LIMITS.modifiers);

  const weapon = field("weapon") ? field("weapon")?.value || null : choice.weapon;
  if (weapon !== choice.weapon) return { ...bestChoice(character, kind, weapon), extra };
  return { core, cultivation: field("cultivation")?.value || null, weapon, extra };
}
