import type { GameSnapshot } from "../../../engine/workflow/snapshot";
import { sumPower } from "./charms";
import { countSuccesses, sumModifiers, type PoolModifiers } from "./dice";
import type { Force, Guard } from "./force";
import { getTurn, type Attack, type Blow, type SpentCharm } from "./records";

/** −2 for the onslaught and −2 for the coordinated attack. */
const SPREAD_PENALTY = 4;

export function countBlowSuccesses({ faces, magnitude, offence }: Attack): number {
  return countSuccesses(faces) + magnitude + sumPower(offence, "successes");
}

/** Each attack that a force has made is −1 DV until its next action. */
export function getDvModifiers(
  world: GameSnapshot,
  force: Force,
  guard: Guard,
  charms: readonly SpentCharm[] = [],
): PoolModifiers {
  const attacks = getTurn(world, force.uuid).attacks.length;
  const eased = Math.min(attacks - force.penalty, sumPower(charms, "poise"));
  return {
    [guard]: force.guards[guard] ?? 0,
    wounds: force.penalty,
    attacks: 0 - attacks,
    charms: eased + sumPower(charms, "dv"),
  };
}

/** An attack against one defence: a single blow, or, if it Spreads, a blow of 1 success for each success. */
export function resolveWarAttack(
  world: GameSnapshot,
  attack: Attack,
  target: Force,
  guard: Guard,
  defence: SpentCharm[],
): Pick<Attack, "guard" | "defence" | "dv" | "soak" | "blows"> {
  const { spreads, base, offence } = attack;
  const successes = countBlowSuccesses(attack);
  const terms = getDvModifiers(world, target, guard, defence);
  const soak = target.soak + sumPower(defence, "soak");
  const fall = Math.max(0, SPREAD_PENALTY - sumPower(defence, "steady"));
  let perfect = sumPower(defence, "perfect");
  const blows = Array.from({ length: spreads ? successes : 1 }, (_, index): Blow => {
    const dv = Math.max(0, sumModifiers(terms) - index * fall);
    const net = Math.max(0, (spreads ? 1 : successes) - dv);
    const stopped = net > 0 && perfect-- > 0;
    const raw = net * (sumPower(offence, "double") > 0 ? 2 : 1) + base + sumPower(offence, "damage");
    return { dv, net, raw, stopped, dice: net > 0 && !stopped ? Math.max(1, sumModifiers({ raw, soak: -soak })) : 0 };
  });
  return { guard, defence, dv: terms, soak, blows };
}
