/** What the body plan editor shows: a row for each Part, the body as it would be, and what becomes of its Wounds. */
import { compact, range } from "es-toolkit";
import type { GameSnapshot } from "../../../engine/workflow/snapshot";
import { UpdateBatch } from "../../../engine/workflow/update-batch";
import { getPartLabel } from "../../../foundry/part-label";
import { describeRejection, formatSigned, t } from "../../../foundry/text";
import { isPartCleaved, isPartDisabled } from "../../../rules/body/body";
import {
  MAX_PARTS,
  MAX_PART_NAME,
  MAX_PART_PENALTY,
  MAX_PART_WEIGHT,
  ROLES,
  listParts,
} from "../../../rules/body/parts";
import type { Part, PlanPart } from "../../../rules/body/parts";
import { PLAN_IDS } from "../../../rules/body/plans";
import { MAX_HEALTH_LEVELS } from "../../../rules/body/track";
import { getPendingCharacter } from "../../../rules/character/apply-wounds";
import { changePlan, identifyPlan, validatePlan, type PlanChange } from "../../../rules/character/change-plan";
import { isDead, type Character } from "../../../rules/character/character";
import { findUnusableReason, listReadiedWeapons } from "../../../rules/character/weapons";
import { RANKS } from "../../../rules/strikes/strikes";
import type { ButtonView } from "../../api/buttons";
import type { SelectView } from "../../api/fields";
import { buildSelectOptions } from "../../api/options";
import { prepareFigureContext, type FigureView } from "../../components/figure";
import { createIconButton } from "./buttons";

export interface DraftRow {
  /** Names the row's controls. It is never used twice, so a control of a removed row cannot be read into another. */
  key: number;
  part: PlanPart;
  /** The Part that the row began as. */
  origin: Part | null;
}

interface RowView {
  key: number;
  name: string;
  selects: SelectView[];
  isVital: boolean;
  vitalLabel: string;
  remove: ButtonView;
}

export interface BodyPlanView {
  plan: SelectView;
  columns: string[];
  rows: RowView[];
  maxNameLength: number;
  additions: ButtonView[];
  figure: FigureView | null;
  consequences: string[];
  refusal: string | null;
}

const COLUMNS = ["name", "role", "levels", "strike", "penalty", "weight", "vital"] as const;

export function toPlanChange(rows: readonly DraftRow[]): PlanChange {
  const renamed = new Map(rows.flatMap(({ origin, part }): [Part, Part][] => (origin ? [[origin, part.id]] : [])));
  return { plan: rows.map(({ part }) => part), renamed };
}

function prepareRow({ key, part }: DraftRow): RowView {
  const name = getPartLabel(part.id);
  const getLabel = (column: string): string => t("KTB.plan.ofPart", { name, column: t(`KTB.plan.column.${column}`) });
  const options = {
    role: buildSelectOptions(ROLES, part.role, "KTB.plan.role."),
    levels: buildSelectOptions(range(1, MAX_HEALTH_LEVELS + 1), part.levels, String),
    strike: buildSelectOptions(RANKS, part.strike, "KTB.rank."),
    penalty: buildSelectOptions(range(MAX_PART_PENALTY + 1), part.penalty, (dice) => formatSigned(0 - dice)),
    weight: buildSelectOptions(range(1, MAX_PART_WEIGHT + 1), part.weight, String),
  };
  return {
    key,
    name,
    selects: Object.entries(options).map(([column, options]) => ({
      name: `${column}-${key}`,
      label: getLabel(column),
      options,
    })),
    isVital: part.vital,
    vitalLabel: getLabel("vital"),
    remove: createIconButton("delete", t("KTB.plan.remove", { name }), "removePart", { row: key }),
  };
}

function describeRuin(before: Character, after: Character): string[] {
  const { name } = after;
  const parts = listParts(after.plan).map((part) => {
    const data = { name, part: getPartLabel(part) };
    if (isPartCleaved(after, part)) return !isPartCleaved(before, part) && t("KTB.plan.cleaved", data);
    return isPartDisabled(after, part) && !isPartDisabled(before, part) && t("KTB.plan.disabled", data);
  });
  const weapons = listReadiedWeapons(before)
    .filter(({ id }) => after.weapons.some((weapon) => weapon.id === id && findUnusableReason(after, weapon)))
    .map((weapon) => t("KTB.plan.cannotWield", { name: weapon.name }));
  const fate = isDead(after) !== isDead(before) && t(isDead(after) ? "KTB.plan.dies" : "KTB.plan.lives", { name });
  return compact([...parts, ...weapons, fate]);
}

function previewChange(
  world: GameSnapshot,
  character: Character,
  change: PlanChange,
): Pick<BodyPlanView, "figure" | "consequences"> {
  const batch = new UpdateBatch(world);
  const wounds = changePlan(batch, character, change);
  const after = getPendingCharacter(batch, character.uuid) ?? character;
  const lines = wounds.flatMap(({ from, part, severity }) => {
    const data = { from: getPartLabel(from), to: getPartLabel(part), severity: t(`KTB.severity.${severity}`) };
    return from === part ? [] : t("KTB.plan.moves", data);
  });
  if (lines.length < wounds.length) lines.push(t(lines.length > 0 ? "KTB.plan.othersStay" : "KTB.plan.allStay"));
  return { figure: prepareFigureContext(after), consequences: [...lines, ...describeRuin(character, after)] };
}

export function prepareBodyPlan(
  world: GameSnapshot,
  character: Character | null,
  rows: readonly DraftRow[],
): BodyPlanView {
  const change = toPlanChange(rows);
  const rejection = validatePlan(change.plan);
  const options = buildSelectOptions(PLAN_IDS, identifyPlan(change.plan), "KTB.plan.name.");
  return {
    plan: { name: "plan", label: t("KTB.plan.label"), options },
    columns: COLUMNS.map((column) => t(`KTB.plan.column.${column}`)),
    rows: rows.map(prepareRow),
    maxNameLength: MAX_PART_NAME,
    additions: ROLES.map((role) => ({
      label: t(`KTB.plan.role.${role}`),
      ariaLabel: t(`KTB.plan.add.${role}`),
      action: "addPart",
      icon: "add",
      cssClass: "ktb-chip",
      data: { role },
      disabled: rows.length >= MAX_PARTS,
    })),
    ...(character && !rejection ? previewChange(world, character, change) : { figure: null, consequences: [] }),
    refusal: rejection && describeRejection(rejection),
  };
}
