import type { World } from "../../../rules/procedure/world";
import { powerOf } from "./charms";
import { successesOf, totalOf, type Terms } from "./dice";
import type { Force, Guard } from "./force";
import { turnOf, type Attack, type Blow, type Spent } from "./records";

/** −2 for the onslaught and −2 for the coordinated attack. */
const SPREAD_PENALTY = 4;

export function successesIn({ faces, magnitude, offence }: Attack): number {
  return successesOf(faces) + magnitude + powerOf(offence, "successes");
}

/** Each attack that a force has made is −1 DV until its next action. */
export function dvOf(world: World, force: Force, guard: Guard, charms: readonly Spent[] = []): Terms {
  const attacks = turnOf(world, force.uuid).attacks.length;
  const eased = Math.min(attacks - force.penalty, powerOf(charms, "poise"));
  return {
    [guard]: force.guards[guard] ?? 0,
    wounds: force.penalty,
    attacks: 0 - attacks,
    charms: eased + powerOf(charms, "dv"),
  };
}

/** An attack against one defence: a single blow, or, if it Spreads, a blow of 1 success for each success. */
export function resolve(
  world: World,
  attack: Attack,
  target: Force,
  guard: Guard,
  defence: Spent[],
): Pick<Attack, "guard" | "defence" | "dv" | "soak" | "blows"> {
  const { spreads, base, offence } = attack;
  const successes = successesIn(attack);
  const terms = dvOf(world, target, guard, defence);
  const soak = target.soak + powerOf(defence, "soak");
  const fall = Math.max(0, SPREAD_PENALTY - powerOf(defence, "steady"));
  let perfect = powerOf(defence, "perfect");
  const blows = Array.from({ length: spreads ? successes : 1 }, (_, index): Blow => {
    const dv = Math.max(0, totalOf(terms) - index * fall);
    const net = Math.max(0, (spreads ? 1 : successes) - dv);
    const stopped = net > 0 && perfect-- > 0;
    const raw = net * (powerOf(offence, "double") > 0 ? 2 : 1) + base + powerOf(offence, "damage");
    return { dv, net, raw, stopped, dice: net > 0 && !stopped ? Math.max(1, totalOf({ raw, soak: -soak })) : 0 };
  });
  return { guard, defence, dv: terms, soak, blows };
}
