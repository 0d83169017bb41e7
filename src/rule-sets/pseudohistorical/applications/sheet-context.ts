import {
  buildSelectOptions,
  findKnownRef,
  identify,
  world,
  type SelectOption,
} from "../../../api/toolkit/applications";
import { formatSigned, joinRating, t } from "../../../api/toolkit/data";
import type { ItemSnapshot } from "../../../api/toolkit/rules";
import { findPseudoWeapon, getRange, listHandsUsed } from "../rules/arms";
import { ARMOR, DESTROYED, HANDS, HOLDS, SKILLS, STATES, WEAPON, bleeds, findHolder } from "../rules/fighter";
import type { Hold, Injury, PseudoArmor, PseudoFighter, PseudoFighterData, PseudoWeapon } from "../rules/fighter";
import { isSided } from "../rules/injuries";
import { getCombatModifiers, getInjuryModifiers, totalModifiers, type Modifiers } from "../rules/modifiers";
import { GO_DOWN_TABLE, INJURIES, getPseudoSettings } from "../rules/tables";
import { describeModifiers, getInjuryLabel } from "./labels";

interface RollView {
  total: string;
  modifiers: string;
}

interface ItemRow extends Pick<ItemSnapshot, "id" | "name" | "img"> {
  facts: string;
  /** Such as Dropped and Damaged. */
  troubles: string[];
  isLost: boolean;
  /** The hands that may hold a weapon, or the one switch that puts armour on. */
  toggles: { action: string; hand?: string; text: string; label: string; isOn: boolean }[];
  /** Null for a destroyed weapon, and absent for armour. */
  roll?: RollView | null;
}

interface InjuryRow extends Injury {
  name: string;
  kinds: SelectOption[];
  sides: SelectOption[];
  canBleed: boolean;
  isLasting: boolean;
  hasModifier: boolean;
}

export interface PseudoSheetView {
  states: SelectOption[];
  canRollBackground: boolean;
  weapons: ItemRow[];
  armor: ItemRow[];
  holds: { hold: Hold; text: string; canFlee: boolean }[];
  injuries: InjuryRow[];
  /** Those that an Active Effect adds. They cannot be edited, and are never stored. */
  lentInjuries: string[];
  isUnhurt: boolean;
  injuryCheck: RollView & { label: string };
  skills: { id: string; label: string; steps: number }[];
}

function prepareRoll(all: Modifiers): RollView {
  const { total, modifiers } = totalModifiers(all);
  return { total: formatSigned(total), modifiers: describeModifiers(modifiers) };
}

function describeDamage(damage: number): string[] {
  return damage > 0 ? [t(`KTB.pseudo.choice.damage.${damage}`)] : [];
}

function describeWeapon(weapon: PseudoWeapon): string {
  const { use, reach, missiles } = weapon.system;
  const facts = use === "ranged" ? [] : [joinRating(t("KTB.pseudo.field.reach"), reach)];
  if (use !== "melee") {
    facts.push(t(`KTB.pseudo.choice.use.${use}`));
    facts.push(t("KTB.pseudo.rangeOf", { metres: getRange(weapon) }));
    facts.push(t("KTB.pseudo.missilesLeft", { count: missiles.value }));
  }
  return facts.join(" · ");
}

function prepareWeapon(fighter: PseudoFighter, item: PseudoWeapon): ItemRow {
  const { id, name, img, system } = item;
  const intact = findPseudoWeapon(fighter, id);
  const isDropped = system.place === "dropped";
  const hands = intact && system.hands > 0 ? HANDS : [];
  return {
    id,
    name,
    img,
    facts: describeWeapon(item),
    troubles: [...(isDropped ? [t("KTB.pseudo.place.dropped")] : []), ...describeDamage(system.damage)],
    isLost: isDropped || !intact,
    toggles: hands.map((hand) => ({
      action: "wield",
      hand,
      text: t(`KTB.pseudo.handMark.${hand}`),
      label: t(`KTB.pseudo.hand.${hand}`),
      isOn: listHandsUsed(intact ?? item).includes(hand),
    })),
    roll: intact ? prepareRoll(getCombatModifiers(fighter, intact, getPseudoSettings(world))) : null,
  };
}

function prepareArmor(fighter: PseudoFighter, { id, name, img, system }: PseudoArmor): ItemRow {
  const { guard, armorClass, damage } = system;
  const isLost = damage >= DESTROYED;
  const isOn = fighter.armor.some((piece) => piece.id === id && piece.system.worn);
  const label = t("KTB.pseudo.worn");
  return {
    id,
    name,
    img,
    facts:
      guard === "armor" ? joinRating(t("KTB.pseudo.field.armorClass"), armorClass) : t(`KTB.pseudo.guardHint.${guard}`),
    troubles: describeDamage(damage),
    isLost,
    toggles: isLost ? [] : [{ action: "wear", text: label, label, isOn }],
  };
}

function prepareInjury(injury: Injury): InjuryRow {
  const { kind, side, fingers, modifier } = injury;
  const isLasting = GO_DOWN_TABLE.some((each) => each === kind);
  return {
    ...injury,
    name: getInjuryLabel(kind, side, fingers),
    kinds: buildSelectOptions(INJURIES, kind, (id) => getInjuryLabel(id, undefined, id === kind ? fingers : 1)),
    sides: isSided(kind) ? buildSelectOptions(HANDS, side, "KTB.pseudo.place.") : [],
    canBleed: bleeds({ ...injury, bandaged: false }),
    isLasting,
    hasModifier: isLasting || modifier !== 0,
  };
}

function prepareHolds(fighter: PseudoFighter): PseudoSheetView["holds"] {
  return HOLDS.flatMap((hold) => {
    const holder = findHolder(fighter, hold, world);
    if (!holder) return [];
    const { name } = identify(findKnownRef(holder.uuid));
    return { hold, text: t(`KTB.pseudo.${hold}`, { name }), canFlee: hold === "atMercyOf" };
  });
}

/** `fighter` is as prepared, with Active Effects. Inputs hold what is `stored`. */
export function preparePseudoSheet(
  fighter: PseudoFighter,
  stored: PseudoFighterData,
  isEditable: boolean,
): PseudoSheetView {
  const settings = getPseudoSettings(world);
  const { items, system } = fighter;
  return {
    states: buildSelectOptions(STATES, stored.state, "KTB.pseudo.state."),
    canRollBackground: isEditable && !stored.background,
    weapons: items.filter(({ type }) => type === WEAPON).map((item) => prepareWeapon(fighter, item as PseudoWeapon)),
    armor: items.filter(({ type }) => type === ARMOR).map((item) => prepareArmor(fighter, item as PseudoArmor)),
    holds: prepareHolds(fighter),
    injuries: stored.injuries.map(prepareInjury),
    lentInjuries: system.injuries
      .slice(stored.injuries.length)
      .map(({ kind, side }) => t("KTB.pseudo.fromEffect", { name: getInjuryLabel(kind, side) })),
    isUnhurt: system.injuries.length === 0,
    injuryCheck: {
      ...prepareRoll(getInjuryModifiers(fighter, settings)),
      label: t("KTB.pseudo.downAt", { down: settings.down }),
    },
    skills: SKILLS.map((id) => ({ id, label: t(`KTB.pseudo.choice.skill.${id}`), steps: stored.skills[id] })),
  };
}
