import { SystemActor } from "./actor";
import { SystemItem } from "./item";
import { registerSnapshotCache } from "./live-documents";
import { RECONCILING, isStatusEffect, reconcileStatuses, registerStatuses, findShownStatus } from "./statuses";
import { SystemToken } from "./token";

/** A user's own Active Effect may set a condition, and so change the statuses. */
function onEffectChanged(effect: ActiveEffect.Implementation, userId: string): void {
  const { target } = effect;
  if (userId === game.user.id && !isStatusEffect(effect) && target instanceof Actor) void reconcileStatuses(target);
}

/** A module may create or delete one of the system's own status effects directly, and means to switch that status. */
async function onEffectSwitched(
  effect: ActiveEffect.Implementation,
  active: boolean,
  options: object,
  userId: string,
): Promise<void> {
  const status = findShownStatus(effect);
  if (!status) return onEffectChanged(effect, userId);
  const { parent } = effect;
  if (userId !== game.user.id || RECONCILING in options || !(parent instanceof Actor)) return;
  await parent.toggleStatusEffect(status, { active });
  await reconcileStatuses(parent);
}

/** An item brings its effects with it, and takes them away. */
function onItemChanged({ parent, effects }: Item.Implementation, userId: string): void {
  if (userId === game.user.id && effects.size > 0 && parent instanceof Actor) void reconcileStatuses(parent);
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = SystemActor as typeof Actor;
  CONFIG.Item.documentClass = SystemItem as typeof Item;
  CONFIG.Token.documentClass = SystemToken as typeof TokenDocument;
  registerStatuses();
  registerSnapshotCache();
  Hooks.on("createActiveEffect", (effect, options, userId) => void onEffectSwitched(effect, true, options, userId));
  Hooks.on("updateActiveEffect", (effect, _changes, _options, userId) => onEffectChanged(effect, userId));
  Hooks.on("deleteActiveEffect", (effect, options, userId) => void onEffectSwitched(effect, false, options, userId));
  Hooks.on("createItem", (item, _options, userId) => onItemChanged(item, userId));
  Hooks.on("deleteItem", (item, _options, userId) => onItemChanged(item, userId));
}
