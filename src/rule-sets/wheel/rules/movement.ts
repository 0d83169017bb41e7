import {
  findPlacedToken,
  getLength,
  getMovement,
  getPixelsPerMetre,
  reject,
  subtract,
  toCharacter,
  type Decision,
  type GameSnapshot,
} from "../../../api/toolkit/rules";
import type { WheelBattle, BattleEvent, Go, Move } from "./state";

export const HEX_METRES = 3;

/** 2 + Agility hexes, slowed by Wounds as in the main game. Anyone can crawl one. */
export function getSpeedInHexes(world: GameSnapshot, actor: string): number {
  const character = toCharacter(world.actor(actor));
  if (!character) return 0;
  const { value } = getMovement({ ...character, system: { ...character.system, movement: { base: null } } });
  return Math.max(1, Math.floor(value));
}

export function countHexesLeft({ who, spent }: Go, world: GameSnapshot): number {
  return Math.max(0, getSpeedInHexes(world, who.actor) - spent);
}

/** The ground crossed must be paid for in full. Levels that cannot be are left as a climb, for a later Turn. */
export function decideMove({ climbs }: WheelBattle, go: Go, step: Move, world: GameSnapshot): Decision<BattleEvent> {
  const { actor, token = "" } = go.who;
  const left = countHexesLeft(go, world);
  const owed = climbs[actor] ?? 0;
  if (owed > 0 && step.hexes + step.rise > 0) return reject("wheel.climbing");
  const across = step.hexes * (step.difficult ? 2 : 1);
  const totalCost = across + step.rise + owed;
  if (totalCost === 0) return reject("wheel.nowhere");
  if (across > left || left === 0) return reject("wheel.tooFar", { cost: totalCost, left });
  const cost = Math.min(totalCost, left);
  const at = world.token(token)?.position ?? null;
  return [{ type: "moved", actor, cost, climb: totalCost - cost, hits: step.dangerous ? step.hexes : 0, at }];
}

/** How far a token has been dragged since its fighter last paid: in spaces on a hex grid, else in 3 m hexes. */
export function countHexesDragged({ who, at }: Go, world: GameSnapshot): number {
  const here = findPlacedToken(world, who.token);
  if (!here || !at) return 0;
  const { grid } = here.scene;
  const hex = grid.shape.startsWith("hex") ? grid.size : HEX_METRES * getPixelsPerMetre(grid);
  return Math.round(getLength(subtract(here.token.position, at)) / hex);
}
