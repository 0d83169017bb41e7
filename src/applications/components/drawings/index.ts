import type { BodyPlan } from "../../../rules/body/parts";
import type { ShippedPlanId } from "../../../rules/body/plans";
import type { Drawing } from "./drawing";
import { FOUR_ARMED } from "./four-armed";
import { generateDrawing } from "./generated";
import { HUMANOID } from "./humanoid";
import { MACHINE } from "./machine";
import { QUADRUPED } from "./quadruped";
import { SERPENT } from "./serpent";
import { SWARM } from "./swarm";
import { WINGED } from "./winged";

export const DRAWINGS: Record<ShippedPlanId, Drawing> = {
  humanoid: HUMANOID,
  fourArmed: FOUR_ARMED,
  quadruped: QUADRUPED,
  serpent: SERPENT,
  winged: WINGED,
  swarm: SWARM,
  machine: MACHINE,
};

/** A plan with the Parts of a shipped one keeps that drawing, whatever its numbers. */
export function getDrawing(plan: BodyPlan): Drawing {
  const fits = (drawing: Drawing): boolean =>
    Object.keys(drawing).length === plan.length && plan.every(({ id }) => Object.hasOwn(drawing, id));
  return Object.values(DRAWINGS).find(fits) ?? generateDrawing(plan);
}
