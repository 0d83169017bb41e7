import { SystemActor } from "./actor";
import { SystemItem } from "./item";
import { RECONCILING, isStatusEffect, reconcileStatuses, registerStatuses, statusShownBy } from "./statuses";

/** A user's own Active Effect may set a condition, and so change the statuses. */
function afterEffect(effect: ActiveEffect.Implementation, userId: string): void {
  const { target } = effect;
  if (userId === game.user.id && !isStatusEffect(effect) && target instanceof Actor) void reconcileStatuses(target);
}

/** A module may create or delete one of the system's own status effects directly, and means to switch that status. */
async function afterEffectSwitched(
  effect: ActiveEffect.Implementation,
  active: boolean,
  options: object,
  userId: string,
): Promise<void> {
  const status = statusShownBy(effect);
  if (!status) return afterEffect(effect, userId);
  const { parent } = effect;
  if (userId !== game.user.id || RECONCILING in options || !(parent instanceof Actor)) return;
  await parent.toggleStatusEffect(status, { active });
  await reconcileStatuses(parent);
}

/** An item brings its effects with it, and takes them away. */
function afterItem({ parent, effects }: Item.Implementation, userId: string): void {
  if (userId === game.user.id && effects.size > 0 && parent instanceof Actor) void reconcileStatuses(parent);
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = SystemActor as typeof Actor;
  CONFIG.Item.documentClass = SystemItem as typeof Item;
  registerStatuses();
  Hooks.on("createActiveEffect", (effect, options, userId) => void afterEffectSwitched(effect, true, options, userId));
  Hooks.on("updateActiveEffect", (effect, _changes, _options, userId) => afterEffect(effect, userId));
  Hooks.on("deleteActiveEffect", (effect, options, userId) => void afterEffectSwitched(effect, false, options, userId));
  Hooks.on("createItem", (item, _options, userId) => afterItem(item, userId));
  Hooks.on("deleteItem", (item, _options, userId) => afterItem(item, userId));
}
