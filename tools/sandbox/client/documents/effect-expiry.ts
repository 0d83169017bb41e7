/** V14's registry of timed effects, as foundryvtt#13667 and #14725 describe it. */
import { type Data, asData } from "../../common/objects";
import { game } from "../game";
import { session } from "../session";
import type { ActiveEffect } from "./active-effect";
import type { Actor } from "./actor";

function hasElapsed({ duration, start }: ActiveEffect, actor: Actor): boolean {
  const { value, units } = duration;
  if (typeof value !== "number") return true;
  const began = asData(start);
  if (units === "seconds") return game.time.worldTime - Number(began.time) >= value;
  const combat = game.combats.find((each) => each.getCombatantsByActor(actor).length > 0);
  return units === "rounds" && combat !== undefined && combat.round - Number(began.round ?? 1) >= value;
}

/** Marks as expired each effect whose duration has passed and which waits for this event. Only the active GM does. */
export async function refreshEffects(event: string, context: Data = {}): Promise<void> {
  if (session.generation === 13 || !game.user.isActiveGM) return;
  const ofTokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents.flatMap(({ actor }) => actor ?? []));
  for (const actor of new Set([...game.actors.contents, ...ofTokens])) {
    for (const effect of actor.temporaryEffects) {
      if (effect.duration.expired || !hasElapsed(effect, actor) || !effect.isExpiryEvent(event, context)) continue;
      await effect.update({ "duration.expired": true });
    }
  }
}
