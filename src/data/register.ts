import { GoonModel, WandererModel } from "./actors/models";
import { ArmorModel, GearModel, SectModel, TechnickModel, WeaponModel } from "./items/models";
import { CheckModel } from "./messages/check";

export function registerData(): void {
  Object.assign(CONFIG.Actor.dataModels, { wanderer: WandererModel, goon: GoonModel });
  Object.assign(CONFIG.Item.dataModels, {
    weapon: WeaponModel,
    armor: ArmorModel,
    cultivation: SectModel,
    technick: TechnickModel,
    gear: GearModel,
  });
  Object.assign(CONFIG.ChatMessage.dataModels, { check: CheckModel });
  const tracked = { bar: ["vitality", "morale"], value: ["movement.value"] };
  Object.assign(CONFIG.Actor.trackableAttributes, { wanderer: tracked, goon: tracked });
}
