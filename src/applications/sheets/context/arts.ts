/** A fighter's arts, Flame and marks, on their sheet. */
import { compact, range } from "es-toolkit";
import { formatSigned, joinLabel, plural, t } from "../../../foundry/text";
import { REACTION_MODES, type Mark } from "../../../rules/character/art-shape";
import { getFlame } from "../../../rules/character/flame";
import { isInstallable } from "../../../rules/effects/costs";
import type { Art } from "../../../rules/effects/kinds";
import { getEndTime } from "../../../rules/effects/periods";
import { EFFECTS } from "../../../rules/effects/registry";
import { listArtProblems } from "../../../rules/effects/validate";
import type { ButtonView } from "../../api/buttons";
import { describeArt } from "../../art-facts/describe-art";
import { getChoiceLabel, getChoicePhrase } from "../../art-facts/kind-words";
import {
  createAddItemButton,
  createDeleteButton,
  createFindItemButton,
  createIconButton,
  createRowToggle,
} from "./buttons";
import { createField, type FieldView } from "./fields";
import type { FighterSheetState } from "./fighter-state";

/** More than this would not fit on the heading's line. */
const MAX_FLAME_PIPS = 10;

interface FlameView {
  value: number;
  max: number;
  pips: ("free" | "installed" | "burnt")[];
  detail: string;
  decrease: ButtonView | null;
  increase: ButtonView | null;
}

interface ArtRow {
  id: string;
  name: string;
  img?: string | null;
  summary: string;
  /** Such as "Magick" and "1 use left". */
  notes: string;
  isInstalled: boolean;
  /** Its own sheet names the cause. */
  problem: string | null;
  reactions: ButtonView[];
  buttons: ButtonView[];
}

export interface ArtsView {
  sidhi: string | null;
  flame: FlameView | null;
  /** In edit mode. */
  fields: FieldView[];
  find: ButtonView | null;
  add: ButtonView | null;
  rows: ArtRow[];
}

export interface MarkView {
  title: string;
  detail: string;
  remove: ButtonView | null;
}

function prepareFlame({ character, editable }: FighterSheetState): FlameView {
  const { value, max, burnt, installed } = getFlame(character);
  const createStep = (icon: string, label: string, step: number, disabled: boolean): ButtonView | null =>
    editable ? { ...createIconButton(icon, label, "stepFlame", { step }), disabled } : null;
  const pips = range(max > MAX_FLAME_PIPS ? 0 : max).map((index) => {
    if (index < value) return "free";
    return index < value + installed ? "installed" : "burnt";
  });
  return {
    value,
    max,
    pips,
    detail: t("KTB.artSheet.flameDetail", { value, installed, burnt }),
    decrease: createStep("less", t("KTB.artSheet.burnFlame"), -1, value === 0),
    increase: createStep("add", t("KTB.artSheet.regainFlame"), 1, burnt === 0),
  };
}

/** Arts that belong to a moment of a fight are offered there, and have no button here. */
export function createUseButton({ name, system }: Art): ButtonView | null {
  const create = (verb: "use" | "cast" | "install" | "release", action: string): ButtonView => {
    const label = t(`KTB.artSheet.${verb}`);
    return { label, action, cssClass: "ktb-art-use", ariaLabel: joinLabel(name, label) };
  };
  if (system.installed) return create("release", "releaseArt");
  const isDeclared = system.on === "cutEnd" && system.reaction === "ask";
  if (!system.active || !(isDeclared || system.on === "action" || system.on === "installed")) return null;
  if (system.magick) return create("cast", "useArt");
  return create(isInstallable(system) ? "install" : "use", "useArt");
}

function prepareRow(art: Art, { editable, editing, usesLeft = {} }: FighterSheetState): ArtRow {
  const { id, name, img, system } = art;
  const left = system.uses.max > 0 && system.uses.per !== "exchange" ? usesLeft[id] : undefined;
  const isReaction = EFFECTS.triggers.get(system.on)?.timing === "reaction";
  const activeSwitch = createRowToggle(name, t("KTB.item.field.active"), "toggleItem", system.active);
  const reactions = REACTION_MODES.map((mode) => ({
    ...createRowToggle(name, t(`KTB.artSheet.reaction.${mode}`), "setReaction", mode === system.reaction),
    data: { mode },
  }));
  return {
    id,
    name,
    img,
    summary: describeArt(system),
    notes: compact([
      system.magick && t("KTB.artSheet.kind.magick"),
      system.installed && t("KTB.artSheet.installed"),
      left !== undefined && plural("KTB.artSheet.usesLeft", left),
    ]).join(" · "),
    isInstalled: system.installed,
    problem: listArtProblems(system).length > 0 ? t("KTB.artSheet.hasProblem") : null,
    reactions: editable && isReaction && system.active ? reactions : [],
    buttons: compact([
      editable && createUseButton(art),
      (editing || system.on === "always" || !system.active) && { ...activeSwitch, data: { path: "system.active" } },
      editable && !editing && createIconButton("post", t("KTB.artSheet.post", { name }), "postArt"),
      editing && createDeleteButton(name, "deleteItem"),
    ]),
  };
}

/** Null for a mortal, who has no use for Flame. */
export function prepareArts(state: FighterSheetState): ArtsView | null {
  const { character, stored, editable, editing } = state;
  const { sidhi, flame } = character.system;
  const hasFlame =
    sidhi > 0 ||
    flame.burnt > 0 ||
    character.technicks.some(({ system }) => system.cost.burn + system.cost.install > 0);
  if (!editing && !hasFlame && character.technicks.length === 0) return null;
  const fields = [
    createField(stored, "sidhi", t("KTB.artSheet.sidhi")),
    createField(stored, "flame.bonus", t("KTB.artSheet.flameBonus")),
  ];
  return {
    sidhi: sidhi > 0 && !editing ? t("KTB.artSheet.sidhiRank", { sidhi }) : null,
    flame: hasFlame || editing ? prepareFlame(state) : null,
    fields: editing ? fields : [],
    find: editable ? createFindItemButton("technick") : null,
    add: editable ? createAddItemButton("technick") : null,
    rows: character.technicks.map((art) => prepareRow(art, state)),
  };
}

function describeDuration({ until, period }: Mark, worldTime: number): string {
  const end = getEndTime(period);
  if (end === null) return getChoiceLabel("until", until);
  return t("KTB.artSheet.secondsLeft", { seconds: Math.max(0, end - worldTime) });
}

/** The timer of a condition that was taken off by hand is left out. */
export function prepareMarks({ stored, editable, worldTime, markSources = {} }: FighterSheetState): MarkView[] {
  return stored.marks.flatMap((mark, index) => {
    const { label, condition, dice, check, by } = mark;
    if (condition && !(stored.conditions as Record<string, unknown>)[condition]) return [];
    const title = condition ? getChoiceLabel("condition", condition) : label;
    const detail = compact([
      dice !== 0 && t("KTB.artSheet.markDice", { dice: formatSigned(dice), check: getChoicePhrase("check", check) }),
      condition && label,
      markSources[by],
      describeDuration(mark, worldTime),
    ]).join(" · ");
    const remove = createIconButton("remove", t("KTB.artSheet.remove", { name: title }), "removeMark", {
      index,
      label,
    });
    return { title, detail, remove: editable ? remove : null };
  });
}
