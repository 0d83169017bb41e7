import type { Attack, Blow, Defence, SpentCharm } from "./attack-state";
import { sumPower } from "./charms";
import { countSuccesses, sumModifiers, type PoolModifiers } from "./dice";
import type { Force, Guard } from "./force";

/** −2 for the onslaught and −2 for the coordinated attack. */
const SPREAD_PENALTY = 4;

export function countBlowSuccesses({ faces, magnitude, offence }: Attack): number {
  return countSuccesses(faces) + magnitude + sumPower(offence, "successes");
}

/** Having attacked takes nothing off a DV, as in the text's examples. */
export function getDvModifiers(force: Force, guard: Guard, charms: readonly SpentCharm[] = []): PoolModifiers {
  const cancelledPenalty = Math.min(Math.abs(force.penalty), sumPower(charms, "poise"));
  return {
    [guard]: force.guards[guard] ?? 0,
    wounds: force.penalty,
    charms: cancelledPenalty + sumPower(charms, "dv"),
  };
}

/** An attack against one defence: a single blow, or, if it Spreads, a blow of 1 success for each success. */
export function resolveWarAttack(attack: Attack, target: Force, guard: Guard, defence: SpentCharm[]): Defence {
  const { spreads, base, offence } = attack;
  const successes = countBlowSuccesses(attack);
  const dvModifiers = getDvModifiers(target, guard, defence);
  const soak = target.soak + sumPower(defence, "soak");
  const dvLostPerBlow = Math.max(0, SPREAD_PENALTY - sumPower(defence, "steady"));
  const excessMultiplier = sumPower(offence, "double") > 0 ? 2 : 1;
  let perfectDefences = sumPower(defence, "perfect");

  const blows = Array.from({ length: spreads ? successes : 1 }, (_, index): Blow => {
    const dv = Math.max(0, sumModifiers(dvModifiers) - index * dvLostPerBlow);
    const net = Math.max(0, (spreads ? 1 : successes) - dv);
    const stopped = net > 0 && perfectDefences > 0;
    if (stopped) perfectDefences -= 1;
    const raw = net * excessMultiplier + base + sumPower(offence, "damage");
    const dice = net > 0 && !stopped ? Math.max(1, sumModifiers({ raw, soak: -soak })) : 0;
    return { dv, net, raw, stopped, dice };
  });
  return { guard, defence, dv: dvModifiers, soak, blows };
}
