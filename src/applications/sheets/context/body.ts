/** The side of a fighter's sheet: the figure, the Part being edited, holds, conditions and the ground. */
import { compact, range } from "es-toolkit";
import { formatSigned, joinRating, joinWithCommas, plural, t } from "../../../foundry/text";
import { getPartLabel } from "../../../foundry/part-label";
import { getLevels, getTrack, isPartCleaved } from "../../../rules/body/body";
import { findPart, listPartsTopDown, type BodyPlan, type Part } from "../../../rules/body/parts";
import { SEVERITIES, type Severity } from "../../../rules/body/track";
import { PARTS_HIDDEN, isDead } from "../../../rules/character/character";
import { getSoak } from "../../../rules/character/soak";
import { listStatuses } from "../../../rules/character/statuses";
import { COVERS, HEIGHTS, MAX_UNSTABLE, SWITCHES, type Conditions, type Switch } from "../../../rules/character/types";
import { COVER_PENALTIES, HEIGHT_PENALTIES } from "../../../rules/checks/modifiers";
import { listProgress } from "../../../rules/rest/healing";
import type { ButtonView } from "../../api/buttons";
import { buildSelectOptions } from "../../api/options";
import { listHealthLevels, prepareFigureContext, type FigureView } from "../../components/figure";
import { createField, type FieldView } from "./fields";
import type { FighterSheetState, NamedHold } from "./fighter-state";
import { createStepper, type StepperView } from "./ratings";

interface PartEditorView {
  part: Part;
  label: string;
  /** Null is an empty Health Level. */
  levels: ({ severity: Severity; removeLabel: string } | null)[];
  additions: { severity: Severity; label: string; addLabel: string }[];
  isCleaved: boolean;
  care: { soak: StepperView | null; treated: FieldView | null } | null;
}

interface HoldView {
  icon: string;
  text: string;
  release: ButtonView | null;
}

interface GroundView {
  summary: string;
  cover: FieldView;
  footing: FieldView;
  height: FieldView;
  covered: { label: string; buttons: ButtonView[] } | null;
}

export interface BodyView {
  figure: FigureView;
  partEditor: PartEditorView | null;
  /** Opens the body plan editor, for a GM. */
  editPlan: ButtonView | null;
  healing: string[];
  bleedsOut: string | null;
  holds: HoldView[];
  conditions: ButtonView[];
  ground: GroundView;
}

/** The chips fill three columns row by row, with the longest words in one column. */
const CONDITION_ORDER: Record<Switch, number> = {
  knockedDown: 1,
  bleeding: 2,
  braced: 3,
  impaired: 4,
  stunned: 5,
  givenUp: 6,
  mired: 7,
  offBalance: 8,
  dead: 9,
};

function prepareCare({ character, isGM }: FighterSheetState, part: Part): PartEditorView["care"] {
  const track = getTrack(character, part);
  const points = { value: getSoak(character)[part] ?? 0, max: getSoak(character, "max")[part] ?? 0 };
  const canBeTreated = track.includes("mortal") && !isPartCleaved(character, part);
  if (points.max === 0 && !canBeTreated) return null;
  const soak = createStepper(
    points,
    { decrease: t("KTB.sheet.spendSoak"), increase: t("KTB.sheet.repairSoak") },
    "stepSoak",
    { part },
  );
  const treated = createField(character.system, `parts.${part}.treated`, t("KTB.sheet.treated"), {
    cssClass: "ktb-chip",
    tooltip: t("KTB.sheet.treatedHint"),
    disabled: !isGM,
  });
  return { soak: points.max > 0 ? soak : null, treated: canBeTreated ? treated : null };
}

function preparePartEditor(state: FighterSheetState, part: Part): PartEditorView {
  const track = getTrack(state.character, part);
  const describe = (key: string, severity: Severity): string => t(key, { severity: t(`KTB.severity.${severity}`) });
  return {
    part,
    label: getPartLabel(part),
    levels: listHealthLevels(track, getLevels(state.character.plan, part)).map((severity) =>
      severity === "empty" ? null : { severity, removeLabel: describe("KTB.sheet.removeWound", severity) },
    ),
    additions: SEVERITIES.map((severity) => ({
      severity,
      label: t(`KTB.severity.${severity}`),
      addLabel: describe("KTB.sheet.addWound", severity),
    })),
    isCleaved: isPartCleaved(state.character, part),
    care: prepareCare(state, part),
  };
}

function describeBleedingOut({ character, worldTime }: FighterSheetState): string | null {
  const { bleedsOutAt } = character.system.conditions;
  if (bleedsOutAt === null || isDead(character)) return null;
  return plural("KTB.sheet.bleedsOut", Math.max(0, Math.ceil((bleedsOutAt - worldTime) / 60)));
}

function prepareHold(
  { character, editable }: FighterSheetState,
  { by, held, name, part, pinned }: NamedHold,
): HoldView {
  const text = t(held === character.uuid ? "KTB.sheet.heldBy" : "KTB.sheet.holding", {
    name,
    part: getPartLabel(part),
  });
  const release = {
    label: t("KTB.sheet.release"),
    action: "releaseHold",
    cssClass: "ktb-chip",
    data: { held, by, part },
  };
  return {
    icon: pinned ? "pinned" : "held",
    text: pinned ? [text, t("KTB.condition.pinned")].join(" · ") : text,
    release: editable ? release : null,
  };
}

function listConditionButtons({ character }: FighterSheetState): ButtonView[] {
  const statuses = listStatuses(character);
  const switches = SWITCHES.toSorted((a, b) => CONDITION_ORDER[a] - CONDITION_ORDER[b]);
  return switches.map((status) => ({
    label: t(`KTB.condition.${status}`),
    action: "toggleStatus",
    icon: status,
    cssClass: "ktb-chip",
    data: { status },
    pressed: statuses.includes(status),
  }));
}

function addPenalty(key: string, dice: number): string {
  return dice === 0 ? t(key) : joinRating(t(key), formatSigned(dice));
}

function describeFooting(unstable: number): string {
  return addPenalty(unstable > 0 ? "KTB.sheet.unstable" : "KTB.sheet.stable", -unstable);
}

function prepareCoveredParts(plan: BodyPlan, { cover, covered }: Conditions): GroundView["covered"] {
  if (cover !== "light" && cover !== "heavy") return null;
  return {
    label: plural("KTB.sheet.hides", PARTS_HIDDEN[cover]),
    buttons: listPartsTopDown(plan).map((part) => ({
      label: getPartLabel(part),
      action: "toggleCovered",
      cssClass: "ktb-chip",
      data: { part },
      pressed: covered.includes(part),
    })),
  };
}

function prepareGround({ character: { plan, system } }: FighterSheetState): GroundView {
  const { cover, height, unstable } = system.conditions;
  const facts = [
    cover !== "none" && t(`KTB.cover.${cover}`),
    height !== "level" && t(`KTB.height.${height}`),
    unstable > 0 && describeFooting(unstable),
  ];
  const covers = buildSelectOptions(COVERS, cover, (id) => addPenalty(`KTB.cover.${id}`, COVER_PENALTIES[id]));
  const heights = buildSelectOptions(HEIGHTS, height, (id) => addPenalty(`KTB.height.${id}`, HEIGHT_PENALTIES[id]));
  const footings = buildSelectOptions(range(MAX_UNSTABLE + 1), unstable, describeFooting);
  return {
    summary: joinWithCommas(compact(facts)),
    cover: createField(system, "conditions.cover", t("KTB.condition.cover"), { options: covers }),
    footing: createField(system, "conditions.unstable", t("KTB.sheet.footing"), { options: footings }),
    height: createField(system, "conditions.height", t("KTB.sheet.height"), { options: heights }),
    covered: prepareCoveredParts(plan, system.conditions),
  };
}

export function prepareBody(state: FighterSheetState): BodyView {
  const { character, editable, openPart } = state;
  const plan = t(`KTB.plan.name.${character.system.plan}`);
  const picker = { action: "openPart", pick: (part: Part) => ({ selected: part === openPart }) };
  return {
    figure: prepareFigureContext(character, editable ? picker : {}),
    partEditor: editable && openPart && findPart(character.plan, openPart) ? preparePartEditor(state, openPart) : null,
    editPlan:
      editable && state.isGM
        ? { label: t("KTB.plan.open", { plan }), action: "editPlan", icon: "edit", cssClass: "ktb-chip ktb-edit-plan" }
        : null,
    healing: listProgress(character).map(({ severity, part, days, needed }) =>
      t("KTB.care.mending", { severity: t(`KTB.severity.${severity}`), part: getPartLabel(part), days, needed }),
    ),
    bleedsOut: describeBleedingOut(state),
    holds: state.holds.map((hold) => prepareHold(state, hold)),
    conditions: listConditionButtons(state),
    ground: prepareGround(state),
  };
}
