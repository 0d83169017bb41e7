import { compact, keyBy, round } from "es-toolkit";
import { joinLabel, joinWithCommas, t } from "../../foundry/text";
import { getPartLabel } from "../../foundry/part-label";
import { getLevels, getTrack, type Body, type Soak } from "../../rules/body/body";
import { listPartsTopDown, type BodyPlan, type Part } from "../../rules/body/parts";
import { PLANS } from "../../rules/body/plans";
import { addWound, compareWorstFirst, isCleaved, isDisabled, type Severity, type Track } from "../../rules/body/track";
import { listCoveredParts, isDead, type Character } from "../../rules/character/character";
import { getDrawing } from "./drawings";
import { FIGURE_SIZE, type PartDrawing } from "./drawings/drawing";
import { getSoak } from "../../rules/character/soak";

/** What a figure shows. Only `body` is needed. */
export interface FigureState {
  name?: string;
  /** The humanoid, if left out. */
  plan?: BodyPlan;
  body: Body;
  soak?: Soak;
  soakMax?: Soak;
  holds?: readonly { part: Part; pinned: boolean }[];
  covered?: readonly Part[];
  dead?: boolean;
}

/** What one Part of a picker offers. With `why`, it is refused: it can be focused, says why, and fires no action. */
export interface PartPick {
  why?: string | null;
  /** Makes the Part a toggle, pressed or not. */
  selected?: boolean;
  /** A short badge, such as a cost, a penalty or a count. */
  mark?: string;
  /** What picking it does, added to its name and tooltip. */
  hint?: string;
}

export interface FigureOptions {
  size?: "large" | "compact";
  /** Mirrors the figure, so that two fighters can face each other. */
  facing?: "right" | "left";
  /** Makes it a picker. The `data-action` that a Part fires; its target's `dataset` has `part` and `owner`. */
  action?: string;
  /** Tells apart several figures in one window. */
  owner?: string | number;
  pick?: (part: Part) => PartPick;
}

interface FigurePartView {
  part: Part;
  owner?: string | number;
  label: string;
  /** All that the Part shows, in words, for its tooltip and screen readers. */
  description: string;
  cssClass: string;
  isButton: boolean;
  action?: string;
  /** The value of `aria-pressed`, for a toggle. */
  pressed?: string;
  levels: (Severity | "empty")[];
  /** Disabled or Cleaved. */
  ruinLabel: string | null;
  soak: { left: number } | null;
  hold: "pinned" | "held" | null;
  covered: boolean;
  mark?: string;
  why?: string | null;
  /** Its place in the drawing, by which the stylesheet pairs a Part with its tag. */
  slot: number;
  drawing: PartDrawing;
  /** The path from the Part to its tag. */
  leader: string;
  /** Custom properties: where the tag is, and how much of the Part its Wounds fill. */
  style: string;
}

/** The context of `{{> ktb-figure figure}}`. */
export interface FigureView {
  label: string;
  cssClass: string;
  /** From back to front. */
  outlines: FigurePartView[];
  /** In reading order. */
  parts: Record<Part, FigurePartView>;
}

export function getFigureState(character: Character): FigureState {
  return {
    name: character.name,
    plan: character.plan,
    body: character.body,
    soak: getSoak(character),
    soakMax: getSoak(character, "max"),
    holds: character.system.holds,
    covered: listCoveredParts(character),
    dead: isDead(character),
  };
}

/** A Part's Health Levels, most severe first. */
export function listHealthLevels(track: Track, length: number): (Severity | "empty")[] {
  const sorted = track.toSorted(compareWorstFirst);
  return Array.from({ length }, (_, index) => sorted[index] ?? "empty");
}

function getRuin(track: Track, levels: number): "cleaved" | "disabled" | null {
  if (isCleaved(track, levels)) return "cleaved";
  return isDisabled(track, levels) ? "disabled" : null;
}

function getHold({ holds = [] }: FigureState, part: Part): "pinned" | "held" | null {
  const onPart = holds.filter((hold) => hold.part === part);
  if (onPart.length === 0) return null;
  return onPart.some(({ pinned }) => pinned) ? "pinned" : "held";
}

function describeWounds(part: Part, track: Track): string {
  const wounds = track.toSorted(compareWorstFirst).map((severity) => t(`KTB.severity.${severity}`));
  return joinLabel(getPartLabel(part), joinWithCommas(wounds) || t("KTB.figure.unhurt"));
}

function preparePart(
  state: FigureState,
  [part, drawing]: [Part, PartDrawing],
  slot: number,
  options: FigureOptions,
): FigurePartView {
  const { why, selected, mark, hint } = options.pick?.(part) ?? {};
  const track = getTrack(state, part);
  const levels = listHealthLevels(track, getLevels(state.plan ?? PLANS.humanoid, part));
  const ruin = getRuin(track, levels.length);
  const ruinLabel = ruin && t(`KTB.condition.${ruin}`);
  const isAtRisk = !ruin && track.length > 0 && isDisabled(addWound(track, "dire", levels.length), levels.length);
  const [x, y] = drawing.tag;
  const shares = { x: x / FIGURE_SIZE.width, y: y / FIGURE_SIZE.height, filled: track.length / levels.length };
  const hold = getHold(state, part);
  const covered = state.covered?.includes(part) ?? false;
  const left = state.soak?.[part] ?? 0;
  const max = state.soakMax?.[part] ?? left;
  const facts = [
    describeWounds(part, track),
    ruinLabel,
    isAtRisk && t("KTB.figure.atRisk"),
    max > 0 && t("KTB.figure.soak", { left, max }),
    hold && t(`KTB.condition.${hold}`),
    covered && t("KTB.figure.covered"),
    compact([why, hint, mark])[0],
  ];
  const classes = [
    `is-${ruin ?? levels[0]}`,
    isAtRisk && "is-at-risk",
    hold && "is-held",
    covered && "is-covered",
    selected && "is-selected",
    why && "is-refused",
  ];
  return {
    part,
    owner: options.owner,
    label: getPartLabel(part),
    description: compact(facts).join("; "),
    cssClass: compact(classes).join(" "),
    isButton: Boolean(options.action),
    action: why ? undefined : options.action,
    pressed: selected?.toString(),
    levels,
    ruinLabel,
    soak: max > 0 ? { left } : null,
    hold,
    covered,
    mark,
    why,
    slot,
    drawing,
    leader: `M${drawing.anchor.join(" ")}L${x} ${y}`,
    style: Object.entries(shares)
      .map(([name, share]) => `--${name}: ${round(share * 100, 1)}${name === "x" ? "cqw" : "%"}`)
      .join("; "),
  };
}

export function prepareFigureContext(subject: Character | FigureState, options: FigureOptions = {}): FigureView {
  const state = "system" in subject ? getFigureState(subject) : subject;
  const { size = "large", facing = "right", action } = options;
  const { plan = PLANS.humanoid } = state;
  const outlines = Object.entries(getDrawing(plan)).map((entry, slot) => preparePart(state, entry, slot, options));
  const topDown = listPartsTopDown(plan).flatMap((part) => outlines.filter((each) => each.part === part));
  return {
    label: state.name ? t("KTB.figure.bodyOf", { name: state.name }) : t("KTB.figure.body"),
    cssClass: compact([`is-${size}`, `faces-${facing}`, action && "is-picker", state.dead && "is-dead"]).join(" "),
    outlines,
    parts: keyBy(topDown, ({ part }) => part),
  };
}
