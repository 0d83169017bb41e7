import { GoonModel, StashModel, WandererModel } from "./actors/models";
import { ArmorModel, GearModel, SectModel, TechnickModel, WeaponModel } from "./items/models";

/** The build imports this in Node, and checks every compendium entry against it. */
export const MODELS = {
  Actor: { wanderer: WandererModel, goon: GoonModel, stash: StashModel },
  Item: { weapon: WeaponModel, armor: ArmorModel, cultivation: SectModel, technick: TechnickModel, gear: GearModel },
};
