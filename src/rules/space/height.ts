import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { Character } from "../character/character";
import type { Height } from "../character/types";
import { HEIGHT_PENALTIES, type Modifier } from "../checks/modifiers";
import { findPlacedPair } from "./tokens";

/** The least rise, in metres, that suggests each kind of ground, steepest first. The game gives no figures. */
const RISES: readonly [number, Height][] = [
  [2.5, "unclimbable"],
  [1.5, "steep"],
  [0.25, "steps"],
];

/**
 * The penalty that elevation suggests for fighting from below. One roll serves against every foe, so the lowest of them
 * counts. A height that is set on the sheet takes its place.
 */
export function suggestHeightModifiers(
  world: GameSnapshot,
  character: Character,
  token: string | undefined,
  foes: readonly (string | undefined)[],
): Modifier[] {
  if (character.system.conditions.height !== "level" || foes.length === 0) return [];
  const rises = foes.map((foe) => {
    const pair = findPlacedPair(world, token, foe);
    return pair ? (pair[1].outline.elevation ?? 0) - (pair[0].outline.elevation ?? 0) : 0;
  });
  const height = RISES.find(([least]) => Math.min(...rises) >= least)?.[1];
  return height ? [{ id: "height", dice: HEIGHT_PENALTIES[height] }] : [];
}
