/** Blank stored data, for fighters and items that exist as no document: scripts, practice and simulations. */
import {
  actorShape,
  goonShape,
  weaponShape,
  armorShape,
  sectShape,
  gearShape,
  technickShape,
  technickEffectShape,
} from "./types";

export const createActorData = actorShape.create;
export const createGoonData = goonShape.create;
export const createWeaponData = weaponShape.create;
export const createArmorData = armorShape.create;
export const createSectData = sectShape.create;
export const createGearData = gearShape.create;
export const createTechnickData = technickShape.create;
export const createTechnickEffect = technickEffectShape.create;
