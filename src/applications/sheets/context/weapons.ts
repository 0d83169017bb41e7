/** The weapons on a fighter's sheet, with their pools, severity and reach after Wounds and Technicks. */
import { compact } from "es-toolkit";
import { plural, t } from "../../../foundry/text";
import { getPartLabel } from "../../../foundry/part-label";
import { SEVERITIES } from "../../../rules/body/track";
import type { Character } from "../../../rules/character/character";
import { createWeaponData } from "../../../rules/character/defaults";
import {
  EMPTY_HAND,
  IMPROVISED,
  canShoot,
  findUnusableReason,
  findWeapon,
  getReach,
  getWieldedSeverity,
  listWieldingParts,
  type Weapon,
} from "../../../rules/character/weapons";
import { buildPool, chooseBestRollConfig } from "../../../rules/checks/pool";
import { LIMITS } from "../../../rules/limits";
import type { ButtonView } from "../../api/buttons";
import { buildSelectOptions } from "../../api/options";
import {
  createAddItemButton,
  createDeleteButton,
  createFindItemButton,
  createOpenItemButton,
  createRowToggle,
} from "./buttons";
import { createField, type FieldView } from "./fields";
import type { CommandView, FighterSheetState } from "./fighter-state";
import { summarizeWeapon } from "./item-summary";
import { countRoundsToLoad, countSpareRounds } from "../../../rules/character/ammunition";

interface AttackView {
  /** Blank for Empty Hand. */
  id: string;
  name: string;
  img?: string | null;
  summary: string;
  dice: number;
  attackLabel: string;
}

interface WeaponRow extends AttackView {
  isInHand: boolean;
  isLost: boolean;
  buttons: ButtonView[];
}

export interface WeaponsView {
  headingButtons: ButtonView[];
  rows: WeaponRow[];
  improvised: (AttackView & { fields: FieldView[] }) | null;
  emptyHand: AttackView;
  commands: CommandView[];
}

/** Null is Empty Hand. */
export function prepareAttack(character: Character, weapon: Weapon | null, name: string): AttackView {
  const kind = weapon && canShoot(weapon) ? "shoot" : "melee";
  const system = weapon?.system ?? { ...createWeaponData(), ...EMPTY_HAND };
  const wielding = weapon ? "weapon" : "emptyHand";
  const severity = kind === "shoot" ? system.severity : getWieldedSeverity(character, wielding, system.severity);
  const dice = Math.max(0, buildPool(character, kind, chooseBestRollConfig(character, kind, weapon?.id)).size);
  return {
    id: weapon?.id ?? "",
    name,
    img: weapon?.img,
    summary: summarizeWeapon({ ...system, severity, reach: getReach(character, weapon) }),
    dice,
    attackLabel: plural("KTB.sheet.attackWith", dice, { name }),
  };
}

function createReloadButton(character: Character, weapon: Weapon, fired = 0): ButtonView {
  const { name } = weapon;
  const { ammo } = weapon.system;
  const { max } = ammo;
  const reserve = countSpareRounds(character, weapon);
  const value = Math.max(0, ammo.value - fired);
  const ariaLabel = t("KTB.sheet.reload", { name, value, max });
  const sentences = [
    ariaLabel,
    fired > 0 && t("KTB.sheet.fired", { count: fired }),
    reserve !== null && t("KTB.sheet.reserve", { count: reserve }),
  ];
  return {
    label: `${value}/${max}`,
    action: "reload",
    icon: "reload",
    cssClass: value > 0 ? "ktb-chip ktb-ammo" : "ktb-chip ktb-ammo is-bad",
    ariaLabel,
    tooltip: compact(sentences).join(" "),
    disabled: countRoundsToLoad(character, weapon) === 0,
  };
}

function describeCarrying(character: Character, weapon: Weapon, isInHand: boolean): string {
  const { system } = weapon;
  const parts = listWieldingParts(character, weapon);
  const names = parts.map(getPartLabel).join(" + ");
  if (system.natural) return names;
  if (system.lost) return t("KTB.sheet.pickUp");
  if (!isInHand) return t("KTB.sheet.stowed");
  if (character.system.plan !== "humanoid") return names;
  return t(`KTB.sheet.hand.${system.hands > 1 ? "both" : parts[0]}`);
}

function prepareRow({ character, editing, firedRounds }: FighterSheetState, weapon: Weapon): WeaponRow {
  const { name, system } = weapon;
  const isInHand = (system.readied || system.natural) && !findUnusableReason(character, weapon);
  const ready = createRowToggle(name, describeCarrying(character, weapon, isInHand), "readyWeapon", isInHand);
  ready.cssClass = system.lost ? "ktb-chip ktb-entry-state is-bad" : "ktb-chip ktb-entry-state";
  if (system.natural) ready.disabled = true;
  const buttons = compact([
    system.ammo.max > 0 && createReloadButton(character, weapon, firedRounds?.[weapon.id]),
    ready,
    createOpenItemButton(name),
    editing && createDeleteButton(name, "deleteItem"),
  ]);
  return { ...prepareAttack(character, weapon, name), isInHand, isLost: system.lost, buttons };
}

function prepareImprovised({ character, stored, editable }: FighterSheetState): WeaponsView["improvised"] {
  const weapon = findWeapon(character, IMPROVISED);
  if (!weapon) return null;
  const options = buildSelectOptions(SEVERITIES, stored.improvised?.severity, "KTB.severity.");
  const fields = [
    createField(stored, "improvised.name", t("KTB.sheet.improvised"), { maxLength: LIMITS.label }),
    createField(stored, "improvised.severity", t("KTB.item.field.severity"), { options }),
    createField(stored, "improvised.reach", t("KTB.item.field.reach")),
  ];
  return {
    ...prepareAttack(character, weapon, weapon.name || t("KTB.sheet.improvised")),
    fields: editable ? fields : [],
  };
}

export function prepareWeapons(state: FighterSheetState): WeaponsView {
  const { character, editable } = state;
  const improvise = { label: t("KTB.sheet.improvise"), action: "improvise", icon: "improvised", cssClass: "ktb-quiet" };
  return {
    headingButtons: editable
      ? compact([
          !character.system.improvised && improvise,
          createFindItemButton("weapon"),
          createAddItemButton("weapon"),
        ])
      : [],
    rows: character.weapons.map((weapon) => prepareRow(state, weapon)),
    improvised: prepareImprovised(state),
    emptyHand: prepareAttack(character, null, t("KTB.common.emptyHand")),
    commands: editable ? state.commands : [],
  };
}
