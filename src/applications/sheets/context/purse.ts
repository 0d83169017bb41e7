/** The purse and load on a fighter's sheet. */
import { t } from "../../../foundry/text";
import { getLoad, weighThings } from "../../../rules/character/load";
import type { ButtonView } from "../../api/buttons";
import { createField, type FieldView } from "./fields";
import type { FighterSheetState } from "./fighter-state";

export interface PurseView {
  field: FieldView;
  load: string;
  isBurdened: boolean;
  buttons: ButtonView[];
}

export function preparePurse({ character, stored, editable }: FighterSheetState): PurseView {
  const load = getLoad(character);
  const carried = weighThings(character);
  const buttons = [
    { label: t("KTB.things.handOverMore"), action: "handOver" },
    { label: t("KTB.things.loot"), action: "loot", tooltip: t("KTB.things.lootHint") },
  ];
  return {
    field: createField(stored, "purse", t("KTB.things.purse")),
    load: load
      ? t(`KTB.things.load.${load.burden}`, { ...load, carried })
      : t("KTB.things.load.uncounted", { carried }),
    isBurdened: !!load && load.burden !== "none",
    buttons: editable ? buttons : [],
  };
}
