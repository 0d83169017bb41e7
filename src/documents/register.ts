import { SystemActor } from "./actor";
import { SystemItem } from "./item";
import { isStatusEffect, reconcileStatuses, registerStatuses } from "./statuses";

/** A user's own Active Effect may set a condition, and so change the statuses. */
function afterEffect(effect: ActiveEffect.Implementation, userId: string): void {
  const { target } = effect;
  if (userId === game.user.id && !isStatusEffect(effect) && target instanceof Actor) void reconcileStatuses(target);
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = SystemActor as typeof Actor;
  CONFIG.Item.documentClass = SystemItem as typeof Item;
  registerStatuses();
  Hooks.on("createActiveEffect", (effect, _options, userId) => afterEffect(effect, userId));
  Hooks.on("updateActiveEffect", (effect, _changes, _options, userId) => afterEffect(effect, userId));
  Hooks.on("deleteActiveEffect", (effect, _options, userId) => afterEffect(effect, userId));
}
