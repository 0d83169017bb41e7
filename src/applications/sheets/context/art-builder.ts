/** The menus that build an art. They follow from what each kind declares, so a module's kind needs no code here. */
import { isNil, range, uniq } from "es-toolkit";
import { getPath } from "../../../engine/workflow/paths";
import { reject } from "../../../engine/workflow/workflow";
import { describeRejection, t } from "../../../foundry/text";
import { listPartsTopDown } from "../../../rules/body/parts";
import { PLANS } from "../../../rules/body/plans";
import { isFree, ART_AREAS, USE_PERIODS, type ArtData, type StoredResult } from "../../../rules/character/art-shape";
import { CORES, CULTIVATIONS, MAX_CULTIVATION } from "../../../rules/character/traits";
import { isInstallable } from "../../../rules/effects/costs";
import { listResultsAt } from "../../../rules/effects/edit-art";
import type { Parameter } from "../../../rules/effects/parameters";
import { EFFECTS } from "../../../rules/effects/registry";
import { listArtProblems, suitsCondition, suitsTrigger, type ArtProblem } from "../../../rules/effects/validate";
import { LIMITS } from "../../../rules/limits";
import { RANKS } from "../../../rules/strikes/strikes";
import type { ButtonView } from "../../api/buttons";
import { buildSelectOptions } from "../../api/options";
import { describeArt, describeResult } from "../../art-facts/describe-art";
import { getChoiceLabel, getKindLabel, getParameterLabel } from "../../art-facts/kind-words";
import { createIconButton } from "./buttons";
import { createField, type FieldView } from "./fields";

/** A humanoid's first. A target who lacks the Part is hit on another. */
const PART_CHOICES = uniq(Object.values(PLANS).flatMap((plan) => listPartsTopDown(plan)));

/** A fold of buttons, each of which adds one kind. */
interface MenuView {
  /** It changes with each addition, so that the fold closes. */
  key: string;
  label: string;
  buttons: ButtonView[];
}

interface ConditionView {
  field: FieldView;
  remove: ButtonView | null;
  problems: string[];
}

interface ResultView {
  label: string;
  summary: string;
  intent: string;
  fields: FieldView[];
  buttons: ButtonView[];
  problems: string[];
  /** The outcomes of a Check. */
  branches: ResultListView[];
}

interface ResultListView {
  title: string;
  results: ResultView[];
  menu: MenuView | null;
  problems: string[];
}

interface GroupView {
  title: string;
  fields: FieldView[];
  problems: string[];
  hint?: string;
}

export interface ArtBuilderView {
  sentence: string;
  identity: FieldView[];
  trigger: FieldView;
  triggerProblems: string[];
  conditions: ConditionView[];
  conditionMenu: MenuView | null;
  groups: GroupView[];
  lists: ResultListView[];
  formulaHint: string | null;
}

/** A Sect that an art may name. */
export interface SectChoice {
  key: string;
  name: string;
}

interface Builder {
  art: ArtData;
  editable: boolean;
  problems: ArtProblem[];
}

function describeProblems({ problems }: Builder, isHere: (path: string) => boolean): string[] {
  return uniq(problems.filter(({ path }) => isHere(path)).map(describeRejection));
}

/** A stored value that is not among the choices is still shown, so that the menu never misreports it. */
function createMenuField(
  path: string,
  label: string,
  value: unknown,
  ids: readonly string[],
  getLabel: (id: string) => string,
): FieldView {
  const chosen = String(value ?? "");
  return createField({}, path, label, { options: buildSelectOptions(uniq([...ids, chosen]), chosen, getLabel) });
}

function createParameterField({ art }: Builder, path: string, label: string, parameter: Parameter): FieldView {
  const value = getPath(art, path) ?? parameter.initial;
  switch (parameter.kind) {
    case "choice":
      return createMenuField(path, label, value, parameter.choices, (id) => getChoiceLabel(parameter.group, id));
    case "part":
      return createMenuField(path, label, value, [...parameter.special, ...PART_CHOICES], (id) =>
        getChoiceLabel("part", id),
      );
    case "boolean":
      return createField({}, path, label, { isCheckbox: true, checked: value === true });
    default:
      return createField({}, path, label, {
        value: String(value),
        inputMode: "text",
        placeholder: String(parameter.initial),
        cssClass: `is-${parameter.kind}`,
      });
  }
}

function prepareConditions(builder: Builder): Pick<ArtBuilderView, "conditions" | "conditionMenu"> {
  const { art, editable } = builder;
  const ids = Object.keys(art.when).filter((id) => !isNil(art.when[id]));
  const conditions = ids.map((id) => {
    const [path, label] = [`when.${id}`, getKindLabel("condition", id)];
    const parameter = EFFECTS.conditions.get(id)?.parameter;
    const remove = createIconButton("delete", t("KTB.artSheet.remove", { name: label }), "removeCondition", { id });
    const problems = describeProblems(builder, (each) => each === path);
    return {
      field: parameter ? createParameterField(builder, path, label, parameter) : createField(art, path, label),
      remove: editable ? remove : null,
      problems: art.when[id] === "" ? [describeRejection(reject("art.textMissing"))] : problems,
    };
  });
  const buttons = [...EFFECTS.conditions.keys()]
    .filter((id) => !ids.includes(id) && suitsCondition(id, art.on))
    .map((id) => ({
      label: getKindLabel("condition", id),
      action: "addCondition",
      data: { id },
      cssClass: "ktb-chip",
    }));
  const menu = { key: `when:${ids.length}`, label: t("KTB.artSheet.addCondition"), buttons };
  return { conditions, conditionMenu: editable && buttons.length > 0 ? menu : null };
}

function prepareResult(builder: Builder, list: string, result: StoredResult, index: number): ResultView {
  const [path, type] = [`${list}.${index}`, String(result.type)];
  const kind = EFFECTS.results.get(type);
  const label = getKindLabel("result", type);
  const parameters = Object.entries(kind?.parameters ?? {});
  const [up, remove] = [t("KTB.artSheet.moveUp", { name: label }), t("KTB.artSheet.remove", { name: label })];
  const buttons = [createIconButton("delete", remove, "removeResult", { list, index })];
  if (index > 0) buttons.unshift(createIconButton("up", up, "moveResultUp", { list, index }));
  const fields = parameters.filter(([, { kind }]) => kind !== "results");
  const ownPaths = ["type", ...fields.map(([name]) => name)].map((name) => `${path}.${name}`);
  return {
    label,
    summary: describeResult(result, { ...builder.art, isOutcome: list.includes(".") }),
    intent: kind?.intent ?? "neutral",
    fields: fields.map(([name, each]) =>
      createParameterField(builder, `${path}.${name}`, getParameterLabel(name), each),
    ),
    buttons: builder.editable ? buttons : [],
    problems: describeProblems(builder, (each) => ownPaths.includes(each)),
    branches: parameters
      .filter(([, { kind }]) => kind === "results")
      .map(([name]) => prepareResultList(builder, `${path}.${name}`, getParameterLabel(name)))
      .filter(({ results, menu }) => results.length > 0 || menu),
  };
}

function prepareResultList(builder: Builder, list: string, title: string): ResultListView {
  const { art, editable } = builder;
  const results = listResultsAt(art, list);
  const buttons = [...EFFECTS.results.keys()]
    .filter((type) => suitsTrigger(type, list === "then" ? art.on : undefined))
    .map((id) => ({
      label: getKindLabel("result", id),
      action: "addResult",
      data: { list, id },
      cssClass: "ktb-chip",
    }));
  return {
    title,
    results: results.map((result, index) => prepareResult(builder, list, result, index)),
    menu: editable ? { key: `${list}:${results.length}`, label: t("KTB.artSheet.addResult"), buttons } : null,
    problems: describeProblems(builder, (path) => path === list),
  };
}

function createArtField({ art }: Builder, path: string, more: Partial<FieldView> = {}): FieldView {
  return createField(art, path, t(`KTB.artSheet.field.${path}`), more);
}

/** `blank` names the choice of none, if there is one. */
function createArtMenu(builder: Builder, path: string, ids: readonly string[], group: string, blank = ""): FieldView {
  const { label } = createArtField(builder, path);
  const getLabel = (id: string): string => (id ? getChoiceLabel(group, id) : blank);
  return createMenuField(path, label, getPath(builder.art, path), blank ? ["", ...ids] : ids, getLabel);
}

function createGroup(builder: Builder, name: "cost" | "target" | "magick", fields: FieldView[]): GroupView {
  const problems = describeProblems(builder, (path) => path.split(".")[0] === name);
  return { title: t(`KTB.artSheet.section.${name}`), fields, problems };
}

function prepareCost(builder: Builder): GroupView | null {
  const { art } = builder;
  if (art.on === "always" && isFree(art)) return null;
  const fields = ["cost.burn", "cost.install", "cost.morale"].map((path) => createArtField(builder, path));
  if (art.cost.strike || EFFECTS.triggers.get(art.on)?.hasStrikes) {
    fields.push(createArtMenu(builder, "cost.strike", RANKS, "rank", t("KTB.common.none")));
  }
  fields.push(createArtField(builder, "uses.max", { tooltip: t("KTB.artSheet.noLimit") }));
  if (art.uses.max > 0) fields.push(createArtMenu(builder, "uses.per", USE_PERIODS, "per"));
  return createGroup(builder, "cost", fields);
}

/** An action chooses its targets. Any other art needs only a radius, for results that go to allies or foes. */
function prepareTargets(builder: Builder): GroupView | null {
  const { on, target, then, release } = builder.art;
  const reachesSide = [...then, ...release].some(({ to }) => to === "allies" || to === "foes");
  const fields: FieldView[] = [];
  if (on === "action" || target.area !== "none") {
    fields.push(createArtMenu(builder, "target.area", ART_AREAS, "area"));
    if (target.area === "none") fields.push(createArtField(builder, "target.count"));
    fields.push(createArtField(builder, "target.range", { tooltip: t("KTB.artSheet.noLimit") }));
  }
  if (reachesSide || target.area !== "none") fields.push(createArtField(builder, "target.radius"));
  return fields.length > 0 ? createGroup(builder, "target", fields) : null;
}

function prepareMagick(builder: Builder): GroupView | null {
  if (!builder.art.magick) return null;
  const words = { cssClass: "is-text", maxLength: LIMITS.text };
  const fields = [
    createArtField(builder, "magick.mantra", words),
    createArtField(builder, "magick.mudra", words),
    createArtMenu(builder, "magick.core", CORES, "core"),
    createArtMenu(builder, "magick.cultivation", CULTIVATIONS, "cultivation", t("KTB.artSheet.ownSect")),
    createArtField(builder, "magick.demand"),
    createArtField(builder, "magick.charge"),
  ];
  return { ...createGroup(builder, "magick", fields), hint: t("KTB.artSheet.magickHint") };
}

function prepareIdentity(builder: Builder, sects: SectChoice[]): FieldView[] {
  const { magick, sect, stars } = builder.art;
  const names = new Map([["", t("KTB.common.none")], ...sects.map(({ key, name }) => [key, name] as const)]);
  const kinds = buildSelectOptions(["technick", "magick"], magick ? "magick" : "technick", "KTB.artSheet.kind.");
  const fields = [
    createField({}, "magick", t("KTB.artSheet.field.kind"), { options: kinds }),
    createMenuField("sect", t("KTB.artSheet.field.sect"), sect, [...names.keys()], (key) => names.get(key) ?? key),
  ];
  const options = buildSelectOptions(range(MAX_CULTIVATION + 1), stars, String);
  return sect ? [...fields, createArtField(builder, "stars", { options })] : fields;
}

export function prepareArtBuilder(art: ArtData, editable: boolean, sects: SectChoice[]): ArtBuilderView {
  const builder = { art, editable, problems: listArtProblems(art) };
  const triggers = [...EFFECTS.triggers.keys()].filter((id) => !art.magick || id === "action" || id === "installed");
  const lists = [prepareResultList(builder, "then", t("KTB.artSheet.section.then"))];
  if (art.release.length > 0 || (editable && isInstallable(art))) {
    lists.push(prepareResultList(builder, "release", t("KTB.artSheet.section.release")));
  }
  const hasAmount = lists.some(({ results }) =>
    results.some(({ fields }) => fields.some(({ cssClass }) => cssClass === "is-amount")),
  );
  return {
    sentence: describeArt(art),
    identity: prepareIdentity(builder, sects),
    trigger: createMenuField("on", t("KTB.artSheet.field.on"), art.on, triggers, (id) => getKindLabel("trigger", id)),
    triggerProblems: describeProblems(builder, (path) => path === "on"),
    ...prepareConditions(builder),
    groups: [prepareCost(builder), prepareTargets(builder), prepareMagick(builder)].filter((group) => group !== null),
    lists,
    formulaHint: editable && hasAmount ? t("KTB.artSheet.formulaHint") : null,
  };
}
