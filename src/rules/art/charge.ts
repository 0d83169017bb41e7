/** What becomes of an art between its being paid for and its taking effect. */
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { isDead, toCharacter } from "../character/character";
import { validateCasting } from "../effects/magick";
import { findArt } from "../effects/offers";
import { findExchange } from "../exchange/interruptions";
import { isExchangeOver } from "../exchange/state";
import { listSwords } from "../sword-state/queries";
import { isSwordOver } from "../sword-state/state";
import { awaitsCasting } from "./checks";
import { getInterceptionKey, type ArtEvent, type ArtPlan, type ArtState } from "./state";

/** How many Cuts have yet to pass. None once the Sword is over, since time then runs freely. */
export function countCutsLeft({ cut }: ArtPlan, world: GameSnapshot): number {
  const sword = listSwords(world).find(({ key }) => key === cut?.sword);
  return cut && sword && !isSwordOver(sword) ? Math.max(0, cut.number - sword.played.length + 1) : 0;
}

/** Whether it waits for the GM to have someone intercept it, or to let it go. */
export function awaitsGm(state: ArtState): boolean {
  return state.stage === "charging" && !!state.plan?.isThreatened && state.interceptions === 0;
}

function isBroken({ user, art: { id }, magick }: ArtPlan, world: GameSnapshot): boolean {
  const character = toCharacter(world.actor(user.actor));
  const art = findArt(character, id);
  if (!character || !art || isDead(character)) return true;
  return !!magick && (character.system.conditions.givenUp || validateCasting(character, art) !== null);
}

/** An intercepted Magick shares the fate of a Ritual: it goes on, is lost, or goes off at its caster's feet. */
function followInterception(state: ArtState, plan: ArtPlan, world: GameSnapshot): ArtEvent[] {
  const exchange = findExchange(world, getInterceptionKey(state));
  if (exchange?.phase === "cancelled") return [{ type: "heldOut" }];
  if (!exchange || !isExchangeOver(exchange)) return [];
  const fate = exchange.fighters.find(({ bomb }) => bomb === plan.art.id)?.bombFate;
  if (fate === "thrown") return [{ type: "heldOut" }];
  return [fate === "feet" ? { type: "loosed", backfires: true } : { type: "stopped", why: "broken" }];
}

export function advanceCharge(state: ArtState, plan: ArtPlan, world: GameSnapshot): ArtEvent[] {
  if (state.interceptor) return followInterception(state, plan, world);
  if (plan.verb === "use" && isBroken(plan, world)) return [{ type: "stopped", why: "broken" }];
  const isHeld = awaitsCasting(state) || awaitsGm(state) || countCutsLeft(plan, world) > 0;
  return isHeld ? [] : [{ type: "loosed" }];
}
