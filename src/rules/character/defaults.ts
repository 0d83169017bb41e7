/** Blank stored data, for fighters and items that exist as no document: scripts, practice and simulations. */
import { getPath } from "../../engine/workflow/paths";
import { actorShape, goonShape, weaponShape, armorShape, sectShape, gearShape, technickShape } from "./types";
import type { BodyPlan } from "../body/parts";

export const createActorData = actorShape.create;
export const createGoonData = goonShape.create;
export const createWeaponData = weaponShape.create;
export const createArmorData = armorShape.create;
export const createSectData = sectShape.create;
export const createGearData = gearShape.create;
export const createTechnickData = technickShape.create;

/** The update that gives an actor's source a whole, blank entry for each Part of the plan that has none. */
export function listMissingParts(source: object, plan: BodyPlan): Record<string, unknown> {
  const missing = plan.map(({ id }) => `system.parts.${id}`).filter((path) => getPath(source, path) === undefined);
  return Object.fromEntries(missing.map((path) => [path, { wounds: [], treated: false }]));
}
