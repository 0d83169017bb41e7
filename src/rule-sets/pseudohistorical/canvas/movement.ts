import { FIGHTER, isSlowed, type PseudoFighterData } from "../rules/fighter";

const SLOWED_COST = 2;

/** Walking on an injured leg costs double, which the token's ruler shows as it is dragged. */
export function slowInjuredLegs(): void {
  const { walk } = CONFIG.Token.movement.actions;
  if (!walk) return;
  const getUsualCostFunction = walk.getCostFunction;
  walk.getCostFunction = (token, options) => {
    const getUsualCost = getUsualCostFunction?.(token, options) ?? ((cost: number): number => cost);
    const { actor } = token;
    if (actor?.type !== FIGHTER || !isSlowed({ system: actor.system as unknown as PseudoFighterData }))
      return getUsualCost;
    return (...step) => getUsualCost(...step) * SLOWED_COST;
  };
}
