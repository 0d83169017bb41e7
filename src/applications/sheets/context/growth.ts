/** A Wanderer's XP, and the log of how it was earned and spent. */
import { describeRejection, formatSigned, joinLabel, joinRating, t } from "../../../foundry/text";
import { BOOK_NUMBERS, listSidhiThresholds, type CampaignNumbers } from "../../../rules/campaign/numbers";
import type { XpEntry } from "../../../rules/character/campaign-shape";
import type { Core, Cultivation } from "../../../rules/character/traits";
import type { ActorData } from "../../../rules/character/types";
import { validateTakeBack } from "../../../rules/growth/log";
import type { ButtonView } from "../../api/buttons";
import { createField, type FieldView } from "./fields";
import type { FighterSheetState } from "./fighter-state";

export interface GrowthView {
  facts: string[];
  /** In edit mode. */
  fields: FieldView[];
  buttons: ButtonView[];
  /** Newest first. */
  rows: { label: string; xp: string; isAward: boolean; takeBack: ButtonView | null }[];
}

export function describeEntry({ kind, label, subject, rating }: Omit<XpEntry, "id" | "time">): string {
  if (kind === "award") return label || t("KTB.growth.unexplained");
  if (kind === "art") return label;
  if (kind === "core") return joinRating(t(`KTB.core.${subject as Core}`), rating);
  const name = kind === "cultivation" ? t(`KTB.cultivation.${subject as Cultivation}`) : label;
  return joinRating(name, rating);
}

export function listGrowthFacts({ xp, foundation, sidhi }: ActorData, numbers: CampaignNumbers): string[] {
  const next = listSidhiThresholds(numbers)[sidhi];
  const facts = [t("KTB.growth.unspent", { xp }), t("KTB.growth.foundation", { foundation })];
  return next === undefined ? facts : [...facts, t("KTB.growth.nextSidhi", { sidhi: sidhi + 1, foundation: next })];
}

function prepareTakeBack({ character, editable, isGM }: FighterSheetState, entry: XpEntry): ButtonView | null {
  if (!editable || (entry.kind === "award" && !isGM)) return null;
  const why = validateTakeBack(character, entry, isGM);
  const label = t("KTB.growth.takeBack");
  return {
    label,
    action: "takeBack",
    cssClass: "ktb-quiet",
    data: { entry: entry.id, grave: "" },
    ariaLabel: joinLabel(describeEntry(entry), label),
    disabled: why !== null,
    tooltip: why ? describeRejection(why) : undefined,
  };
}

export function prepareGrowth(state: FighterSheetState): GrowthView {
  const { stored, editing, editable, commands, numbers = BOOK_NUMBERS } = state;
  const fields = [
    createField(stored, "xp", t("KTB.growth.field.xp")),
    createField(stored, "foundation", t("KTB.growth.field.foundation")),
  ];
  const own = editable ? commands.filter(({ id }) => id === "spendXp" || id === "awardXp") : [];
  return {
    facts: listGrowthFacts(stored, numbers),
    fields: editing ? fields : [],
    buttons: own.map(({ id, label }) => ({ label, action: "runCommand", data: { command: id } })),
    rows: stored.xpLog.toReversed().map((entry) => ({
      label: describeEntry(entry),
      xp: formatSigned(entry.xp),
      isAward: entry.kind === "award",
      takeBack: prepareTakeBack(state, entry),
    })),
  };
}
