import { compact } from "es-toolkit";
import {
  createBlankOption,
  isSeen,
  listCandidates,
  world,
  type AttackFooterView,
  type Candidate,
  type InputView,
  type SelectOption,
  type SelectView,
} from "../../../api/toolkit/applications";
import { formatSigned, joinRating, t } from "../../../api/toolkit/data";
import type { ActorRef } from "../../../api/toolkit/rules";
import type { ActionStart } from "../rules/action-opening";
import { measureFeetBetween } from "../rules/distance";
import { findFighter, findSpell, findWeapon } from "../rules/fighter";
import { ATTACK_TAGS, COVERS, REACTION_TAGS, getLineBonus } from "../rules/lines";
import { findFightPlace } from "../rules/members";
import { getSpellMeasures } from "../rules/spells";
import type { ActionSetup, RollLine } from "../rules/state";
import { describeNeed, isItemised, listModifiers, type ModifierView } from "./lines";

interface AttackFormView {
  isFreeAttack: boolean;
  target: SelectView;
  feet: InputView;
  cover: SelectView;
  other: InputView;
  tags: SelectOption[];
  /** For a missile: who else might be hit and, once someone is ticked, how they stand. */
  lineOfFire: { fighters: SelectOption[]; selects: SelectView[] } | null;
}

interface CastFormView {
  hints: string[];
  inputs: InputView[];
  catchesCaster: boolean;
  /** Fixed once the area has been placed on the map. */
  caught: { fighters: SelectOption[]; isFixed: boolean } | null;
}

/** For a save, a fall or a reaction. */
interface PlainFormView {
  tags: SelectOption[];
  input: InputView;
}

interface PreviewView {
  die: string;
  value: string;
  modifiers: ModifierView[];
  need: string | null;
}

export interface ActionDialogView {
  heading: string | null;
  attack: AttackFormView | null;
  cast: CastFormView | null;
  plain: PlainFormView | null;
  previews: PreviewView[];
  hint: string | null;
  footer: AttackFooterView;
}

/** The others whom this user could name: those in the same fight, or else those on the scene or in the world. */
export function listOtherFighters(who: ActorRef): Candidate[] {
  const members = findFightPlace(who.actor, world)?.members.filter(
    ({ actor, hidden }) => actor !== who.actor && (game.user.isGM || !hidden),
  );
  const fighting = members?.map(({ actor, token, name }) => ({ name, who: token ? { actor, token } : { actor } }));
  return fighting?.filter((each) => isSeen(each.who)) ?? listCandidates(who, (actor) => !!findFighter(world, actor));
}

function createFeetInput({ who, targets, feet }: ActionStart): InputView {
  const placeholder = measureFeetBetween(world, who.token, targets?.[0]?.token)?.toString();
  return { name: "feet", label: t("KTB.bhakashal.feet"), value: feet, inputMode: "numeric", placeholder };
}

function createOtherInput({ other }: ActionStart): InputView {
  return { name: "other", label: t("KTB.bhakashal.other"), value: other, placeholder: "0" };
}

function buildTagOptions(table: Record<string, number>, ticked: readonly string[] = []): SelectOption[] {
  return Object.entries(table).map(([key, value]) => ({
    value: key,
    label: joinRating(t(`KTB.bhakashal.modifier.${key}`), formatSigned(value)),
    selected: ticked.includes(key),
  }));
}

function buildFighterOptions(fighters: readonly Candidate[], chosen: readonly ActorRef[]): SelectOption[] {
  return fighters.map(({ who, name }) => ({
    value: who.actor,
    label: name,
    selected: chosen.some(({ actor }) => actor === who.actor),
  }));
}

function listStraySelects({ stray }: ActionStart): SelectView[] {
  const facings = [
    createBlankOption(t("KTB.bhakashal.facing.suggested")),
    { value: "true", label: t("KTB.bhakashal.tag.backs"), selected: stray?.rear === true },
    { value: "false", label: t("KTB.bhakashal.facing.shooter"), selected: stray?.rear === false },
  ];
  const covers = [createBlankOption(t("KTB.bhakashal.inTheOpen")), ...buildTagOptions(COVERS, compact([stray?.cover]))];
  return [
    { name: "strayRear", label: t("KTB.bhakashal.facing.label"), options: facings },
    { name: "strayCover", label: t("KTB.bhakashal.strayCover"), options: covers },
  ];
}

function prepareAttackForm(start: ActionStart): AttackFormView {
  const { who, item, targets = [], tags = [] } = start;
  const attacker = findFighter(world, who.actor);
  const isMissile = attacker !== null && findWeapon(attacker, item)?.system.use === "missile";
  const target = findFighter(world, targets[0]?.actor);
  const others = listOtherFighters(who);
  const bystanders = others.filter((other) => other.who.actor !== target?.uuid);

  const targetOptions = buildFighterOptions(others, targets.slice(0, 1));
  if (!target) targetOptions.unshift(createBlankOption(t("KTB.attack.choose")));
  const covers = [createBlankOption(t("KTB.common.none")), ...buildTagOptions(COVERS, tags)];
  const tagOptions = buildTagOptions(ATTACK_TAGS, tags).filter(
    ({ value }) => !isMissile || (value !== "charge" && value !== "leap"),
  );
  if (target?.system.rope) {
    tagOptions.push({ value: "rope", label: t("KTB.bhakashal.tag.rope"), selected: tags.includes("rope") });
  }
  const lineOfFire = {
    fighters: buildFighterOptions(bystanders, targets),
    selects: targets.length > 1 ? listStraySelects(start) : [],
  };
  return {
    isFreeAttack: tags.includes("opportunity"),
    target: { name: "target", label: t("KTB.attack.target"), options: targetOptions },
    feet: createFeetInput(start),
    cover: { name: "tag", label: t("KTB.bhakashal.cover"), options: covers },
    other: createOtherInput(start),
    tags: tagOptions,
    lineOfFire: target && isMissile && bystanders.length > 0 ? lineOfFire : null,
  };
}

function prepareCastForm(start: ActionStart, setup: ActionSetup | null): CastFormView | null {
  const { who, item, aim, targets = [] } = start;
  const caster = findFighter(world, who.actor);
  const spell = caster && findSpell(caster, item);
  if (!spell) return null;
  const { level, time, components, effect } = spell.system;
  const { range, radius } = getSpellMeasures(caster, spell);
  const caught = aim ? (setup?.participants.slice(1) ?? []) : targets;
  const radiusInput: InputView = {
    name: "radius",
    label: t("KTB.bhakashal.radius"),
    value: start.radius,
    inputMode: "numeric",
    placeholder: String(radius),
  };
  const facts = compact([t("KTB.bhakashal.spellFacts", { level, time }), components]).join(" · ");
  const fighters = buildFighterOptions(listOtherFighters(who), caught);
  return {
    hints: compact([facts, radius > 0 && t("KTB.bhakashal.placeArea", { radius })]),
    inputs: compact([range > 0 && createFeetInput(start), radius > 0 && radiusInput]),
    catchesCaster: caught.some(({ actor }) => actor === who.actor),
    caught: effect === "none" ? null : { fighters, isFixed: aim !== undefined },
  };
}

function preparePreview(line: RollLine): PreviewView {
  return {
    die: `d${line.dice[0]}`,
    value: line.kind === "cast" ? `${line.need}%` : formatSigned(getLineBonus(line)),
    modifiers: listModifiers(line),
    need: describeNeed(line),
  };
}

/** `setup` is null while the rules reject the action. */
export function prepareDialogContext(
  start: ActionStart,
  setup: ActionSetup | null,
  footer: AttackFooterView,
): ActionDialogView {
  const { mode, who, item, tags } = start;
  const lines = setup && mode !== "fall" ? setup.lines : [];
  const view: ActionDialogView = {
    heading: world.actor(who.actor)?.items.find(({ id }) => id === item)?.name ?? null,
    attack: null,
    cast: null,
    plain: null,
    previews: lines.filter((_, index) => isItemised(lines, index)).map(preparePreview),
    hint: null,
    footer,
  };
  switch (mode) {
    case "attack":
      return { ...view, attack: prepareAttackForm(start), hint: t("KTB.bhakashal.table") };
    case "cast":
      return { ...view, cast: prepareCastForm(start, setup) };
    case "fall":
      return { ...view, plain: { tags: [], input: createFeetInput(start) }, hint: t("KTB.bhakashal.fallHint") };
    case "reaction":
      return { ...view, plain: { tags: buildTagOptions(REACTION_TAGS, tags), input: createOtherInput(start) } };
    case "save":
      return { ...view, plain: { tags: [], input: createOtherInput(start) } };
  }
}
