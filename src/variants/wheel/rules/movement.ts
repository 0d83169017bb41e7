import { characterOf, movementOf } from "../../../rules/character/character";
import { refuse, type Decision } from "../../../rules/procedure/procedure";
import type { World } from "../../../rules/procedure/world";
import { placed } from "../../../rules/space/tokens";
import { pixelsPerMetre } from "../../../rules/space/units";
import { lengthOf, minus } from "../../../rules/space/vectors";
import type { Battle, BattleEvent, Go, Move } from "./state";

export const HEX_METRES = 3;

/** 2 + Agility hexes, slowed by Wounds as in the main game. Anyone can crawl one. */
export function speedOf(world: World, actor: string): number {
  const character = characterOf(world.actor(actor));
  if (!character) return 0;
  const { value } = movementOf({ ...character, system: { ...character.system, movement: { base: null } } });
  return Math.max(1, Math.floor(value));
}

export function hexesLeft({ who, spent }: Go, world: World): number {
  return Math.max(0, speedOf(world, who.actor) - spent);
}

/** The ground crossed must be paid for in full. Levels that cannot be are left as a climb, for a later Turn. */
export function move({ climbs }: Battle, go: Go, step: Move, world: World): Decision<BattleEvent> {
  const { actor, token = "" } = go.who;
  const left = hexesLeft(go, world);
  const owed = climbs[actor] ?? 0;
  if (owed > 0 && step.hexes + step.rise > 0) return refuse("wheel.climbing");
  const across = step.hexes * (step.difficult ? 2 : 1);
  const whole = across + step.rise + owed;
  if (whole === 0) return refuse("wheel.nowhere");
  if (across > left || left === 0) return refuse("wheel.tooFar", { cost: whole, left });
  const cost = Math.min(whole, left);
  const at = world.token(token)?.position ?? null;
  return [{ type: "moved", actor, cost, climb: whole - cost, hits: step.dangerous ? step.hexes : 0, at }];
}

/** How far a token has been dragged since its fighter last paid: in spaces on a hex grid, else in 3 m hexes. */
export function hexesDragged({ who, at }: Go, world: World): number {
  const here = placed(world, who.token);
  if (!here || !at) return 0;
  const { grid } = here.scene;
  const hex = grid.shape.startsWith("hex") ? grid.size : HEX_METRES * pixelsPerMetre(grid);
  return Math.round(lengthOf(minus(here.token.position, at)) / hex);
}
