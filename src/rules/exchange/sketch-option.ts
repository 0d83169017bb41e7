/** Where an Option would move someone, or how far it reaches, in a scene's pixels. */
import type { Point } from "../../engine/workflow/snapshot";
import { isRejection } from "../../engine/workflow/workflow";
import type { Step } from "../space/distance-source";
import { overrideScenes } from "../space/override-scenes";
import { walk, type Positions } from "../space/positions";
import { findPlacedPair, type PlacedToken } from "../space/tokens";
import { getPixelsPerMetre } from "../space/units";
import { add, subtract } from "../space/vectors";
import type { Rank } from "../strikes/strikes";
import { getPositions } from "./context";
import { getOtherFighter, type Option } from "./option";
import type { ProjectedFighter } from "./projected-fighter";
import { listOptionSteps } from "./steps";
import { validateOption } from "./validate-option";

export interface OptionSketch {
  /** The uuids of the two tokens concerned. */
  tokens: string[];
  /** A `move` runs to where a fighter ends up. A `reach` runs from the attacker to the target. */
  kind: "move" | "reach";
  from: Point;
  to: Point;
  /** Of the moved token, round `to`; or of the reach, round `from`. */
  radius: number;
  /** The target is out of reach. */
  fallsShort: boolean;
}

/** The centre of a fighter after these steps, with any part of a space that their token does not show. */
function locateAfter(positions: Positions, seat: number, place: PlacedToken, steps: readonly Step[]): Point {
  const { token, outline, scene } = place;
  const walked = walk(positions, steps);
  const position = walked.positions.find((moved) => moved.token === token.uuid)?.position ?? token.position;
  const centre = add(outline.centre, subtract(position, token.position));
  const drift = walked.ground.by === "tokens" && walked.ground.drifts.find((each) => each.seat === seat);
  return drift ? add(centre, { x: drift.dx, y: drift.dy }, getPixelsPerMetre(scene.grid)) : centre;
}

/**
 * Null when there is nothing to draw. Without `knowsWalls` a move goes its full length, since where it stops would
 * tell a player where the walls are.
 */
export function sketchOption(
  projected: ProjectedFighter,
  option: Option,
  strike: Rank,
  { knowsWalls }: { knowsWalls: boolean },
): OptionSketch | null {
  const { context, fighter, holds, steps } = projected;
  const other = context.exchange.fighters[getOtherFighter(option) ?? -1];
  const pair = findPlacedPair(context.world, fighter.token, other?.token);
  const verdict = validateOption(projected, option, strike);
  if (!other || !pair || context.exchange.ground.by !== "tokens" || isRejection(verdict)) return null;
  const [own, theirs] = pair;
  const world = knowsWalls ? context.world : overrideScenes(context.world, (scene) => ({ ...scene, walls: [] }));
  const positions = { ...getPositions(context, holds), world };
  const tokens = pair.map(({ token }) => token.uuid);

  const [step] = listOptionSteps(fighter.seat, option);
  if (step && !verdict.tooFar) {
    const moved = step.seat === fighter.seat ? own : theirs;
    const from = locateAfter(positions, step.seat, moved, steps);
    const to = locateAfter(positions, step.seat, moved, [...steps, step]);
    return { tokens, kind: "move", from, to, radius: moved.outline.half.x, fallsShort: false };
  }
  if (verdict.reach === undefined) return null;
  return {
    tokens,
    kind: "reach",
    from: locateAfter(positions, fighter.seat, own, steps),
    to: locateAfter(positions, other.seat, theirs, steps),
    radius: own.outline.half.x + verdict.reach * getPixelsPerMetre(own.scene.grid),
    fallsShort: verdict.tooFar !== undefined,
  };
}
