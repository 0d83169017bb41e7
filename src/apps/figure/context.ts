import type { Body, Soak } from "../../rules/body/body";
import { PARTS, type Part } from "../../rules/body/parts";
import { HEALTH_LEVELS, isCleaved, isDisabled, worstFirst, type Severity, type Track } from "../../rules/body/track";
import { coveredParts, isDead, type Character } from "../../rules/character/character";
import { soakOf } from "../../rules/character/soak";
import { t } from "../../text";
import { OUTLINES } from "./outlines";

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

export function figureState(character: Character): FigureState {
  return {
    name: character.name,
    body: character.body,
    soak: soakOf(character),
    soakMax: soakOf(character, "max"),
    holds: character.system.holds,
    covered: coveredParts(character),
    dead: isDead(character),
  };
}

/** A Part's Health Levels, most severe first. */
export function levelsOf(track: Track): (Severity | "empty")[] {
  const sorted = track.toSorted(worstFirst);
  return Array.from({ length: HEALTH_LEVELS }, (_, index) => sorted[index] ?? "empty");
}

function partContext(state: FigureState, part: Part, options: FigureOptions): object {
  const track = state.body[part];
  const levels = levelsOf(track);
  const ruin = isCleaved(track) ? "cleaved" : isDisabled(track) ? "disabled" : null;
  const holds = state.holds?.filter((hold) => hold.part === part) ?? [];
  const hold = holds.length === 0 ? null : holds.some(({ pinned }) => pinned) ? "pinned" : "held";
  const covered = state.covered?.includes(part) ?? false;
  const soak = state.soak?.[part] ?? 0;
  const soakMax = state.soakMax?.[part] ?? soak;
  const { why, selected, mark, hint } = options.pick?.(part) ?? {};
  const name = t(`KTB.part.${part}`);
  const facts = [
    track
      .toSorted(worstFirst)
      .map((wound) => t(`KTB.severity.${wound}`))
      .join(", ") || t("KTB.figure.unhurt"),
    ruin && t(`KTB.condition.${ruin}`),
    soakMax > 0 && t("KTB.figure.soak", { left: soak, max: soakMax }),
    hold && t(`KTB.condition.${hold}`),
    covered && t("KTB.figure.covered"),
    why || hint || mark,
  ];
  const classes = [ruin ?? levels[0], hold && "held", covered && "covered", selected && "selected", why && "refused"];
  return {
    ...{ part, name, levels, hold, covered, soak, soakMax, mark, why, selected, ...OUTLINES[part] },
    ruin: ruin && t(`KTB.condition.${ruin}`),
    toggles: selected !== undefined,
    action: why ? null : options.action,
    classes: classes.flatMap((each) => (each ? `is-${each}` : [])).join(" "),
    label: `${name}: ${facts.filter(Boolean).join("; ")}`,
  };
}

/** The context of `{{> ktb-figure figure}}`. */
export function figureContext(subject: Character | FigureState, options: FigureOptions = {}): object {
  const state = "system" in subject ? figureState(subject) : subject;
  const parts = new Map(PARTS.map((part) => [part, partContext(state, part, options)]));
  return {
    size: options.size ?? "large",
    facing: options.facing ?? "right",
    picker: options.action !== undefined,
    owner: options.owner ?? "",
    dead: state.dead,
    label: state.name ? t("KTB.figure.bodyOf", { name: state.name }) : t("KTB.figure.body"),
    // Drawn from the legs up, so that the robe and the head lie on top; read from the head down.
    shapes: [...parts.values()],
    tags: TOP_DOWN.map((part) => parts.get(part)),
  };
}
