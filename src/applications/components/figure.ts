import { compact } from "es-toolkit";
import { t } from "../../foundry/text";
import type { Body, Soak } from "../../rules/body/body";
import { mapParts, type Part } from "../../rules/body/parts";
import {
  HEALTH_LEVELS,
  isCleaved,
  isDisabled,
  compareWorstFirst,
  type Severity,
  type Track,
} from "../../rules/body/track";
import { listCoveredParts, isDead, type Character } from "../../rules/character/character";
import { getSoak } from "../../rules/character/soak";

/** The Parts in reading order. */
export const TOP_DOWN = ["head", "torso", "rightArm", "leftArm", "rightLeg", "leftLeg"] as const;

/** What a figure shows. Only `body` is needed. */
export interface FigureState {
  name?: string;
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
}

/** The context of `{{> ktb-figure figure}}`. */
export interface FigureView {
  label: string;
  cssClass: string;
  parts: Record<Part, FigurePartView>;
}

export function getFigureState(character: Character): FigureState {
  return {
    name: character.name,
    body: character.body,
    soak: getSoak(character),
    soakMax: getSoak(character, "max"),
    holds: character.system.holds,
    covered: listCoveredParts(character),
    dead: isDead(character),
  };
}

/** A Part's Health Levels, most severe first. */
export function listHealthLevels(track: Track): (Severity | "empty")[] {
  const sorted = track.toSorted(compareWorstFirst);
  return Array.from({ length: HEALTH_LEVELS }, (_, index) => sorted[index] ?? "empty");
}

function getRuin(track: Track): "cleaved" | "disabled" | null {
  if (isCleaved(track)) return "cleaved";
  return isDisabled(track) ? "disabled" : null;
}

function getHold({ holds = [] }: FigureState, part: Part): "pinned" | "held" | null {
  const onPart = holds.filter((hold) => hold.part === part);
  if (onPart.length === 0) return null;
  return onPart.some(({ pinned }) => pinned) ? "pinned" : "held";
}

function describeWounds(part: Part, track: Track): string {
  const wounds = track.toSorted(compareWorstFirst).map((severity) => t(`KTB.severity.${severity}`));
  return `${t(`KTB.part.${part}`)}: ${wounds.join(", ") || t("KTB.figure.unhurt")}`;
}

function preparePart(state: FigureState, part: Part, options: FigureOptions): FigurePartView {
  const { why, selected, mark, hint } = options.pick?.(part) ?? {};
  const track = state.body[part];
  const levels = listHealthLevels(track);
  const ruin = getRuin(track);
  const ruinLabel = ruin && t(`KTB.condition.${ruin}`);
  const hold = getHold(state, part);
  const covered = state.covered?.includes(part) ?? false;
  const left = state.soak?.[part] ?? 0;
  const max = state.soakMax?.[part] ?? left;
  const facts = [
    describeWounds(part, track),
    ruinLabel,
    max > 0 && t("KTB.figure.soak", { left, max }),
    hold && t(`KTB.condition.${hold}`),
    covered && t("KTB.figure.covered"),
    compact([why, hint, mark])[0],
  ];
  const classes = [
    `is-${ruin ?? levels[0]}`,
    hold && "is-held",
    covered && "is-covered",
    selected && "is-selected",
    why && "is-refused",
  ];
  return {
    part,
    owner: options.owner,
    label: t(`KTB.part.${part}`),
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
  };
}

export function prepareFigureContext(subject: Character | FigureState, options: FigureOptions = {}): FigureView {
  const state = "system" in subject ? getFigureState(subject) : subject;
  const { size = "large", facing = "right", action } = options;
  return {
    label: state.name ? t("KTB.figure.bodyOf", { name: state.name }) : t("KTB.figure.body"),
    cssClass: compact([`is-${size}`, `faces-${facing}`, action && "is-picker", state.dead && "is-dead"]).join(" "),
    parts: mapParts((part) => preparePart(state, part, options)),
  };
}
