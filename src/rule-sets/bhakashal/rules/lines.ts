/** The Attack Table and the other rolls: what goes into each, and what it comes to. */
import type { GameSnapshot } from "../../../engine/workflow/snapshot";
import { GEAR, WEAPON, countExhaustionCards, getDefence, listIntactItems, getBhakashalSetting, sum } from "./fighter";
import type { BhakashalFighter, ThingData, BhakashalWeapon } from "./fighter";
import type { RollLine } from "./state";

/** The least total for half damage, for a hit, and for a critical. */
const TIERS = [15, 20, 25];
export const CRITICAL = 3;
/** Any weapon may pick these, after its own. */
const GENERAL_CRITICALS = ",cleave,dismount";
const ROPE = { ac: 5, armor: "none" } as const;
const HARD_METAL_SAVE = 16;
/** The highest total of each reaction but the last. */
const REACTIONS = [5, 25, 45, 55, 75, 95];

/** What the table may say of an attack. */
export const ATTACK_TAGS = { rear: 2, charge: 2, charging: 2, leap: 2, mounted: 2 };
export const COVERS = { cover25: -2, cover50: -4, cover75: -7, cover90: -10 };
export const REACTION_TAGS = { opposed: -5, caster: 10, outnumbered: -10 };

type Modifiers = RollLine["modifiers"];

export function dropZeroModifiers(values: Record<string, number>): Modifiers {
  return Object.entries(values).flatMap(([key, value]) => (value || key === "ac" ? { key, value } : []));
}

export function pickTaggedModifiers(table: Record<string, number>, tags: readonly string[]): Record<string, number> {
  return Object.fromEntries(Object.entries(table).filter(([key]) => tags.includes(key)));
}

export function createRollLine(kind: RollLine["kind"], dice: number[], more?: Partial<RollLine>): RollLine {
  return {
    ...{ kind, dice, seat: 0, at: 0, label: "", item: "", use: "", modifiers: [], need: 0, faces: [], plus: 0 },
    ...{ luck: { roll: 0, damage: 0, ac: 0 }, effect: "", effects: [], location: 0 },
    ...more,
  };
}

/** The modifiers that follow from who is attacked. */
export function getTargetModifiers(
  weapon: BhakashalWeapon,
  target: BhakashalFighter,
  world: GameSnapshot,
  atRope = false,
): Modifiers {
  const { ac, armor } = atRope ? ROPE : getDefence(target);
  const adjustment = getBhakashalSetting(world, "againstArmor") * weapon.system.against[armor];
  return dropZeroModifiers({ bound: target.system.rope && !atRope ? 4 : 0, armor: adjustment, ac });
}

export function getRangePenalty(
  { system: { use, range } }: BhakashalWeapon,
  feet: number,
  world: GameSnapshot,
): number {
  if (use !== "missile" || feet <= range.short) return 0;
  return -getBhakashalSetting(world, feet <= range.medium ? "mediumRange" : "longRange");
}

export function createAttackLine(attacker: BhakashalFighter, weapon: BhakashalWeapon, modifiers: Modifiers): RollLine {
  const { use, bonus, damage, criticals } = weapon.system;
  const effects = [
    ...new Set((criticals + GENERAL_CRITICALS).split(",").flatMap((each) => each.trim().toLowerCase() || [])),
  ];
  return createRollLine("attack", [20, ...Array<number>(damage.dice).fill(damage.faces)], {
    ...{ at: 1, label: weapon.name, item: weapon.id, use, plus: damage.plus, effects, effect: effects[0] },
    modifiers: [...dropZeroModifiers({ weapon: bonus, cards: -countExhaustionCards(attacker.system) }), ...modifiers],
  });
}

/** Hard and soft metal trade their saves against lightning. */
export function createCorrosionLines(owner: BhakashalFighter, seat: number, world: GameSnapshot): RollLine[] {
  return listIntactItems<ThingData>(owner, WEAPON, GEAR)
    .filter(({ system }) => system.metal !== "none")
    .map(({ id, name, system: { metal, magic } }) => {
      const need = metal === "hard" ? HARD_METAL_SAVE : getBhakashalSetting(world, "softMetal");
      return createRollLine("corrode", [20], {
        seat,
        label: name,
        item: id,
        need,
        modifiers: dropZeroModifiers({ magic }),
      });
    });
}

export function listFallDice(feet: number): number[] {
  return Array<number>(Math.min(20, Math.floor(feet / 10))).fill(6);
}

export interface LineOutcome {
  bonus: number;
  total: number;
  /** An attack's row of the table or a reaction's, from 0; otherwise 1 for success. */
  tier: number;
  damage: number;
  /** A rear claw for which the front claws have no grip. */
  idle: boolean;
}

export function getLineOutcome(line: RollLine, all: readonly RollLine[]): LineOutcome {
  const { kind, faces, luck, need } = line;
  const bonus = sum(line.modifiers.map(({ value }) => value)) + luck.roll - luck.ac;
  const total = (kind === "fall" ? sum(faces) : (faces[0] ?? 0)) + bonus;
  const outcome = {
    bonus,
    total,
    tier: Number(kind === "cast" ? total <= need : total >= need),
    damage: 0,
    idle: false,
  };
  if (kind === "fall") return { ...outcome, damage: total };
  if (kind === "reaction") {
    const tier = REACTIONS.filter((highest) => total > highest).length;
    return { ...outcome, total: Math.min(100, Math.max(1, total)), tier };
  }
  if (kind !== "attack") return outcome;
  const slips = (claw: RollLine): boolean => claw.use === "claw" && !getLineOutcome(claw, all).tier;
  const idle = line.use === "rake" && all.some(slips);
  const tier = idle ? 0 : TIERS.filter((least) => total >= least).length;
  const dice = tier === CRITICAL && line.effect === "cleave" ? line.dice : faces;
  const full = Math.max(1, sum(dice.slice(1)) + line.plus);
  return { bonus, total, tier, idle, damage: tier && Math.ceil(full / (tier === 1 ? 2 : 1)) + luck.damage };
}

export interface LuckOffer {
  on: keyof RollLine["luck"];
  points: number;
  /** The tier that it would buy. */
  tier: number;
}

/** The least luck that would change a line: for whoever rolled it, or else for its target. */
export function listLuckOffers(line: RollLine, all: readonly RollLine[], isRoller: boolean): LuckOffer[] {
  const { total, tier, idle } = getLineOutcome(line, all);
  if (line.kind !== "attack") {
    const saves = isRoller && !tier && ["save", "corrode"].includes(line.kind);
    return saves ? [{ on: "roll", points: line.need - total, tier: 1 }] : [];
  }
  const [floor, ceiling] = [TIERS[tier - 1], TIERS[tier]];
  if (!isRoller) return floor ? [{ on: "ac", points: total - floor + 1, tier: tier - 1 }] : [];
  const better: LuckOffer[] = ceiling && !idle ? [{ on: "roll", points: ceiling - total, tier: tier + 1 }] : [];
  return tier ? [...better, { on: "damage", points: 1, tier }] : better;
}
