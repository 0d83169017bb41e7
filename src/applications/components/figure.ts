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

function partContext(state: FigureState, part: Part): object {
  const track = state.body[part];
  const holds = state.holds?.filter((hold) => hold.part === part) ?? [];
  const soak = state.soak?.[part] ?? 0;
  return {
    part,
    wounds: track.toSorted(compareWorstFirst),
    levels: listHealthLevels(track),
    ruin: isCleaved(track) ? "cleaved" : isDisabled(track) && "disabled",
    hold: holds.some(({ pinned }) => pinned) ? "pinned" : holds.length > 0 && "held",
    covered: state.covered?.includes(part),
    soak,
    soakMax: state.soakMax?.[part] ?? soak,
  };
}

/** The context of `{{> ktb-figure figure}}`. */
export function prepareFigureContext(subject: Character | FigureState, options: FigureOptions = {}): object {
  const state = "system" in subject ? getFigureState(subject) : subject;
  const parts = mapParts((part) => ({ ...options, ...partContext(state, part), ...options.pick?.(part) }));
  return { ...options, ...state, parts };
}
