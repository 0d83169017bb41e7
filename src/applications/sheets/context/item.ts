/** What the item sheet shows for each type of item. */
import { getPath } from "../../../engine/workflow/paths";
import { joinLabel, t } from "../../../foundry/text";
import {
  WEAPON_TAGS,
  gearShape,
  sectShape,
  weaponShape,
  type ArmorData,
  type GearData,
  type ItemData,
  type SectData,
  type WeaponData,
} from "../../../rules/character/types";
import { listChoices, type Shape } from "../../../rules/shapes";
import { buildSelectOptions } from "../../api/options";
import { createField, type FieldView } from "./fields";
import { summarizeArmor, summarizeWeapon } from "./item-summary";
import { getPartLabel } from "../../../foundry/part-label";
import { listParts, listPartsTopDown, type BodyPlan } from "../../../rules/body/parts";
import { ARMOR_SLOTS, PLANS, getArmorSlot, getNearestPart } from "../../../rules/body/plans";

interface SectionView {
  title: string;
  fields: FieldView[];
  hint?: string;
}

interface ItemDetails {
  summary?: string;
  /** The item's main switch, such as Worn, in the header. */
  toggle?: FieldView;
  tags?: { value: string; label: string; checked: boolean }[];
  sections?: SectionView[];
  soakRows?: { label: string; cells: FieldView[] }[];
}

export interface ItemContext extends ItemDetails {
  ours: FieldView;
  canRepair: boolean;
  showsEffects: boolean;
}

export interface ItemSheetState {
  type: string;
  stored: ItemData;
  editable: boolean;
  /** Whether an actor carries it. */
  isEmbedded: boolean;
  hasActiveEffects: boolean;
  /** The body of the fighter who carries it. */
  plan?: BodyPlan;
}

/** How the choices of a field are named, by the last key of its path. */
const CHOICE_LABELS: Record<string, string> = {
  core: "KTB.core.",
  cultivation: "KTB.cultivation.",
  standsInFor: "KTB.cultivation.",
  severity: "KTB.severity.",
  clubSeverity: "KTB.severity.",
  shape: "KTB.item.shape.",
};

function createItemField(shape: Shape, stored: ItemData, path: string): FieldView {
  const choices = listChoices(shape, path);
  const choiceLabel = CHOICE_LABELS[path.split(".").at(-1) ?? ""] ?? String;
  const options = choices && buildSelectOptions(choices, getPath(stored, path), choiceLabel);
  return createField(stored, path, t(`KTB.item.field.${path}`), { options });
}

function createSection(title: string, fields: FieldView[], hint?: string): SectionView {
  return { title: t(`KTB.item.section.${title}`), fields, hint: hint && t(`KTB.item.hint.${hint}`) };
}

function createAmmunitionField(stored: ItemData): FieldView {
  return createField(stored, "ammunition", t("KTB.things.field.ammunition"), {
    tooltip: t("KTB.things.ammunitionHint"),
  });
}

/** The price and weight, for an item that has them. */
function listGoodsSections(stored: ItemData): SectionView[] {
  const fields = ["price", "weight"].map((path) => createField(stored, path, t(`KTB.things.field.${path}`)));
  return "price" in stored ? [{ title: t("KTB.things.goods"), fields }] : [];
}

/** A reader is shown a switch only while it is on. */
function createToggle({ stored, editable }: ItemSheetState, key: string): FieldView | undefined {
  const toggle = createField(stored, key, t(`KTB.item.field.${key}`), { cssClass: "ktb-chip" });
  return editable || toggle.checked ? toggle : undefined;
}

function prepareWeapon(
  weapon: WeaponData,
  { editable, isEmbedded, plan = PLANS.humanoid }: ItemSheetState,
): ItemDetails {
  const field = (path: string): FieldView => createItemField(weaponShape, weapon, path);
  const isRanged = weapon.range.optimal > 0;

  const attack = ["core", "cultivation", "severity", "reach"].map(field);
  attack.push({ ...field("hands"), options: buildSelectOptions([1, 2], weapon.hands, String) });
  if (isRanged) attack.push(field("clubSeverity"));
  const parts = weapon.natural ? listPartsTopDown(plan) : listParts(plan, "arm");
  const hand = {
    ...field("hand"),
    options: buildSelectOptions(parts, getNearestPart(plan, weapon.hand).id, getPartLabel),
  };
  if (weapon.natural) attack.push({ ...hand, label: t("KTB.item.field.part") });
  else if (isEmbedded && parts.length > (weapon.hands > 1 ? 2 : 0)) attack.push(hand);
  if (isEmbedded && !weapon.natural) attack.push(field("lost"));
  attack.push(field("natural"));

  const range = [field("range.optimal")];
  if (isRanged) range.push(field("range.max"), field("burst"));
  if (isRanged || weapon.ammo.max > 0) range.push(field("ammo.max"));
  if (weapon.ammo.max > 0) {
    range.push(field("ammo.value"), { ...field("ammo.reserve"), placeholder: t("KTB.item.uncounted") });
    if (weapon.ammo.reserve !== null) range.push(createAmmunitionField(weapon));
  }

  const blast = weapon.blast.shape === "none" ? ["shape"] : Object.keys(weapon.blast);
  const tags = WEAPON_TAGS.map((value) => ({
    value,
    label: t(`KTB.item.tag.${value}`),
    checked: weapon.tags.includes(value),
  }));
  return {
    summary: summarizeWeapon(weapon),
    tags: tags.filter(({ checked }) => editable || checked),
    sections: [
      createSection("attack", attack),
      createSection("range", range, isRanged ? "ranged" : "melee"),
      createSection(
        "blast",
        blast.map((key) => field(`blast.${key}`)),
      ),
      createSection("durability", [field("durability.value"), field("durability.max")], "durability"),
    ],
  };
}

function prepareArmor(armor: ArmorData, state: ItemSheetState): ItemDetails {
  const { plan } = state;
  // Carried, it has a row for each of the wearer's Parts. The first Part of a role and side sets the Soak of all.
  const rows = plan
    ? listPartsTopDown(plan).map((part) => ({ part, slot: getArmorSlot(plan, part) }))
    : ARMOR_SLOTS.map((slot) => ({ part: slot, slot }));
  const soakRows = rows.map(({ part, slot }, index) => {
    const label = getPartLabel(part);
    const createCell = (column: string, key: string): FieldView =>
      createField(armor, `${column}.${key}`, joinLabel(t(`KTB.item.field.${column}`), label));
    const isShared = rows.findIndex((row) => row.slot === slot) < index;
    const soak = { ...createCell("soak", slot), ...(isShared && { disabled: true }) };
    return { label, cells: [soak, { ...createCell("spent", part), value: String(armor.spent[part] ?? 0) }] };
  });
  return { summary: summarizeArmor(armor), toggle: createToggle(state, "worn"), soakRows };
}

function prepareSect(sect: SectData): ItemDetails {
  const fields = ["rating", "standsInFor"].map((path) => createItemField(sectShape, sect, path));
  return { sections: [createSection("sect", fields, "sect")] };
}

function prepareGear(gear: GearData, state: ItemSheetState): ItemDetails {
  const fields = ["quantity", "durability.value", "durability.max"].map((path) =>
    createItemField(gearShape, gear, path),
  );
  return {
    toggle: createToggle(state, "smashing"),
    sections: [createSection("gear", [...fields, createAmmunitionField(gear)], "durability")],
  };
}

function prepareDetails(state: ItemSheetState): ItemDetails {
  switch (state.type) {
    case "weapon":
      return prepareWeapon(state.stored as WeaponData, state);
    case "armor":
      return prepareArmor(state.stored as ArmorData, state);
    case "cultivation":
      return prepareSect(state.stored as SectData);
    case "gear":
      return prepareGear(state.stored as GearData, state);
    case "technick":
      return { toggle: createToggle(state, "active") };
    default:
      return {};
  }
}

export function prepareItemContext(state: ItemSheetState): ItemContext {
  const { stored, editable } = state;
  const { spent = {} } = stored as { spent?: Record<string, number> };
  const details = prepareDetails(state);
  return {
    ...details,
    sections: [...(details.sections ?? []), ...listGoodsSections(stored)],
    ours: createField(stored, "ours", t("KTB.sheet.ours"), {
      cssClass: "ktb-check ktb-hint",
      tooltip: t("KTB.sheet.oursHint"),
    }),
    canRepair: editable && Object.values(spent).some((points) => points > 0),
    showsEffects: editable || state.hasActiveEffects,
  };
}
