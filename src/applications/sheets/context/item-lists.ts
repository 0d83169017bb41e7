/** The lists of Sects, armour and gear on a fighter's sheet. */
import type { ItemSnapshot } from "../../../engine/workflow/snapshot";
import { joinLabel, t } from "../../../foundry/text";
import type { Character } from "../../../rules/character/character";
import type { ButtonView } from "../../api/buttons";
import { createAddItemButton, createDeleteButton, createFindItemButton, createRowToggle } from "./buttons";
import type { FighterSheetState } from "./fighter-state";
import { summarizeArmor, summarizeGear, summarizeSect } from "./item-summary";
import { listPips } from "./ratings";

interface ItemRow {
  id: string;
  name: string;
  img?: string | null;
  summary: string;
  quantity?: string;
  /** A click rolls it. Any other row opens its item. */
  roll?: { label: string; pips: boolean[] };
  buttons: ButtonView[];
}

export interface ItemListView {
  title: string;
  find: ButtonView | null;
  add: ButtonView | null;
  rows: ItemRow[];
  emptyHint: string;
}

function createRow({ id, name, img }: ItemSnapshot, summary: string, ...buttons: ButtonView[]): ItemRow {
  return { id, name, img, summary, buttons };
}

function createSwitch(name: string, key: "worn", isOn: boolean): ButtonView {
  return { ...createRowToggle(name, t(`KTB.item.field.${key}`), "toggleItem", isOn), data: { path: `system.${key}` } };
}

function listUseButtons({ name, system }: Character["gear"][number]): ButtonView[] {
  const label = t("KTB.things.use");
  const ariaLabel = t("KTB.things.useNamed", { name });
  const button = { label, ariaLabel, action: "useGear", cssClass: "ktb-chip", disabled: system.quantity === 0 };
  return system.then.length > 0 ? [button] : [];
}

const ROWS_BY_TYPE = {
  cultivation: ({ sects }) =>
    sects.map((item) => {
      const { rating } = item.system;
      const roll = { label: t("KTB.sheet.rollTrait", { name: item.name, rating }), pips: listPips(rating) };
      const label = t("KTB.artSheet.section.arts");
      const open = { action: "openItem", data: { view: "" }, cssClass: "ktb-chip" };
      const ariaLabel = joinLabel(item.name, label);
      return { ...createRow(item, summarizeSect(item.system), { ...open, label, ariaLabel }), roll };
    }),
  armor: ({ armor }) =>
    armor.map((item) =>
      createRow(item, summarizeArmor(item.system), createSwitch(item.name, "worn", item.system.worn)),
    ),
  gear: ({ gear }) =>
    gear.map((item) => ({
      ...createRow(item, summarizeGear(item.system), ...listUseButtons(item)),
      quantity: `×${item.system.quantity}`,
    })),
} satisfies Record<string, (character: Character) => ItemRow[]>;

export type ListedType = keyof typeof ROWS_BY_TYPE;

/** Outside edit mode an empty list is left out, unless `showsEmpty`. */
export function prepareItemLists(
  { character, editable, editing }: FighterSheetState,
  types: ListedType[],
  { showsEmpty = false } = {},
): ItemListView[] {
  const lists = types.map((type) => {
    const rows: ItemRow[] = ROWS_BY_TYPE[type](character);
    if (editing) for (const row of rows) row.buttons.push(createDeleteButton(row.name, "deleteItem"));
    return {
      title: t(`KTB.sheet.list.${type}`),
      find: editable ? createFindItemButton(type) : null,
      add: editable ? createAddItemButton(type) : null,
      rows,
      emptyHint: t(editable ? "KTB.sheet.dropHere" : "KTB.common.none"),
    };
  });
  return lists.filter(({ rows }) => rows.length > 0 || showsEmpty || editing);
}
