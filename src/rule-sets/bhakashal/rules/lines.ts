/** The Attack Table and the other rolls: what goes into each, and what it comes to. */
import { clamp, sum, sumBy } from "es-toolkit";
import { type GameSnapshot } from "../../../api/toolkit/rules";
import { findPickedCritical, listCriticals } from "./criticals";
import { countExhaustionCards, getDefence, hasCondition, isBound, isMelee, listIntactItems } from "./fighter";
import type { Fighter, Weapon } from "./fighter";
import { getSetting } from "./settings";
import { GEAR, WEAPON, type EquipmentData } from "./shapes";
import type { Action, LineOutcome, Modifiers, RollLine } from "./state";

/** The least total for half damage, for a hit, and for a critical. */
export const ATTACK_TIERS = [15, 20, 25];
const HALF_TIER = 1;
export const CRITICAL_TIER = 3;
const ROPE = { ac: 5, armor: "none" } as const;
const HARD_METAL_SAVE = 16;
const MAX_FALL_DICE = 20;
/** The highest total of each reaction but the last. */
const REACTION_TIERS = [5, 25, 45, 55, 75, 95];

/** The modifiers that users tick. */
export const ATTACK_TAGS = { rear: 2, charge: 2, charging: 2, leap: 2, mounted: 2 };
export const COVERS = { cover25: -2, cover50: -4, cover75: -7, cover90: -10 };
export const REACTION_TAGS = { opposed: -5, caster: 10, outnumbered: -10 };

/** The keys of the modifiers that follow from the attacker's sheet, and from the target's. */
export const ATTACKER_MODIFIERS = ["weapon", "cards", "blinded", "prone"];
export const TARGET_MODIFIERS = ["bound", "stunned", "targetBlinded", "targetProne", "armor", "ac"];

/** Leaves out those that are 0, but for AC, which is always shown. */
export function createModifiers(values: Record<string, number>): Modifiers {
  return Object.entries(values)
    .filter(([key, value]) => value !== 0 || key === "ac")
    .map(([key, value]) => ({ key, value }));
}

export function pickTaggedModifiers(values: Record<string, number>, tags: readonly string[]): Record<string, number> {
  return Object.fromEntries(Object.entries(values).filter(([key]) => tags.includes(key)));
}

export function createRollLine(kind: RollLine["kind"], dice: number[], details?: Partial<RollLine>): RollLine {
  const faces = dice.length > 0 ? null : [];
  return { kind, dice, faces, roller: 0, modifiers: [], luck: { roll: 0, damage: 0, ac: 0 }, ...details };
}

/** Only the worst of a target's conditions counts. */
function getConditionBonus(target: Fighter): Record<string, number> {
  if (isBound(target)) return { bound: 4 };
  if (hasCondition(target, "stunned")) return { stunned: 4 };
  if (hasCondition(target, "impaired")) return { targetBlinded: 4 };
  return hasCondition(target, "knockedDown") ? { targetProne: 2 } : {};
}

export function getTargetModifiers(weapon: Weapon, target: Fighter | "rope", world: GameSnapshot): Modifiers {
  const { ac, armor } = target === "rope" ? ROPE : getDefence(target);
  const conditionBonus = target === "rope" ? {} : getConditionBonus(target);
  const adjustment = getSetting(world, "againstArmor") ? weapon.system.against[armor] : 0;
  return createModifiers({ ...conditionBonus, armor: adjustment, ac });
}

export function getRangePenalty(weapon: Weapon, feet: number, world: GameSnapshot): number {
  const { range } = weapon.system;
  if (isMelee(weapon) || feet <= range.short) return 0;
  return -getSetting(world, feet <= range.medium ? "mediumRange" : "longRange");
}

export function createAttackLine(attacker: Fighter, weapon: Weapon, modifiers: Modifiers): RollLine {
  const { use, bonus, damage } = weapon.system;
  const criticals = listCriticals(attacker, weapon);
  const ownModifiers = createModifiers({
    weapon: bonus,
    cards: -countExhaustionCards(attacker.system),
    blinded: hasCondition(attacker, "impaired") ? -4 : 0,
    prone: hasCondition(attacker, "knockedDown") ? -2 : 0,
  });
  return createRollLine("attack", [20, ...Array<number>(damage.dice).fill(damage.faces)], {
    target: 1,
    item: { id: weapon.id, name: weapon.name },
    use,
    plus: damage.plus,
    criticals,
    critical: criticals[0]?.name,
    modifiers: [...ownModifiers, ...modifiers],
  });
}

/** Hard and soft metal trade their saves against lightning. */
export function createCorrosionLines(owner: Fighter, roller: number, world: GameSnapshot): RollLine[] {
  return listIntactItems<EquipmentData>(owner, WEAPON, GEAR)
    .filter(({ system }) => system.metal !== "none")
    .map(({ id, name, system: { metal, magic } }) =>
      createRollLine("corrode", [20], {
        roller,
        item: { id, name },
        need: metal === "hard" ? HARD_METAL_SAVE : getSetting(world, "softMetal"),
        modifiers: createModifiers({ magic }),
      }),
    );
}

export function listFallDice(feet: number): number[] {
  return Array<number>(Math.min(MAX_FALL_DICE, Math.floor(feet / 10))).fill(6);
}

export function getLineBonus({ modifiers, luck }: RollLine): number {
  return sumBy(modifiers, ({ value }) => value) + luck.roll - luck.ac;
}

/** The damage dice as they count: a critical may maximise them. */
export function listDamageFaces(line: RollLine, tier: number): number[] {
  const isMaximized = tier === CRITICAL_TIER && findPickedCritical(line)?.maximizes;
  return (isMaximized ? line.dice : (line.faces ?? [])).slice(1);
}

function getAttackOutcome(line: RollLine, total: number, routine: readonly RollLine[]): LineOutcome {
  const isMissedClaw = (other: RollLine): boolean => other.use === "claw" && !getLineOutcome(other, routine)?.tier;
  const idle = line.use === "rake" && routine.some(isMissedClaw);
  const tier = idle ? 0 : ATTACK_TIERS.filter((least) => total >= least).length;
  if (tier === 0) return { total, tier, idle, damage: 0 };
  const extra = tier === CRITICAL_TIER ? (findPickedCritical(line)?.extraDamage ?? 0) : 0;
  const full = Math.max(1, sum(listDamageFaces(line, tier)) + (line.plus ?? 0)) + extra;
  const damage = tier === HALF_TIER ? Math.ceil(full / 2) : full;
  return { total, tier, idle, damage: damage + line.luck.damage };
}

/** Null for a line that has not been rolled. */
export function getLineOutcome(line: RollLine, lines: readonly RollLine[]): LineOutcome | null {
  const { faces, need = 0 } = line;
  if (!faces) return null;
  const total = (faces[0] ?? 0) + getLineBonus(line);
  const harmless = { total, damage: 0, idle: false };
  switch (line.kind) {
    case "attack":
      return getAttackOutcome(line, total, lines);
    case "fall":
      return { total: sum(faces), tier: 1, damage: sum(faces), idle: false };
    case "reaction":
      return { ...harmless, total: clamp(total, 1, 100), tier: REACTION_TIERS.filter((top) => total > top).length };
    case "cast":
      return { ...harmless, tier: total <= need ? 1 : 0 };
    case "save":
    case "corrode":
      return { ...harmless, tier: total >= need ? 1 : 0 };
  }
}

/** As recorded, once the action has landed. */
export function listOutcomes({ lines, outcomes }: Action): (LineOutcome | null)[] {
  return outcomes ?? lines.map((line) => getLineOutcome(line, lines));
}

export function isCast({ lines }: Action): boolean {
  return lines.some((line) => line.kind === "cast" && getLineOutcome(line, lines)?.tier === 1);
}
