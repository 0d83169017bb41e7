import * as v from "valibot";
import { labelOf } from "../../../rules/aftermath/party";
import { isRefusal, refuse, type Refusal } from "../../../rules/procedure/procedure";
import type { World } from "../../../rules/procedure/world";
import { Id, integer, listOf } from "../../../rules/schemas";
import { sum } from "./dice";
import type { Force } from "./force";
import { declarationOf, type Spent } from "./records";
import { CHARM, EFFECTS, type CharmData, type Effect } from "./stored";

export type Step = (typeof EFFECTS)[Effect];

export const MOST_CHARMS = 60;

/** `times` is the dice or successes bought, or the blows stopped. For any other effect it is 1. */
export const UsesSchema = listOf(v.strictObject({ id: Id, times: integer(1, 99) }), MOST_CHARMS);
export type Uses = v.InferOutput<typeof UsesSchema>;

export interface Charm extends CharmData {
  id: string;
  name: string;
  scene: boolean;
  /** Whether it is paid for by the die, the success or the blow, up to its `amount`. */
  counted: boolean;
  /** The most `times` that one use may have. */
  most: number;
}

export function charmsOf({ champion }: Force): Charm[] {
  return (champion?.items ?? [])
    .filter(({ type }) => type === CHARM)
    .map(({ id, name, system }) => {
      const data = system as CharmData;
      const counted = ["dice", "successes", "perfect"].includes(data.effect);
      return {
        ...data,
        id,
        name: labelOf(name),
        combo: labelOf(data.combo),
        scene: data.duration === "scene",
        counted,
        most: counted ? data.amount : 1,
      };
    });
}

/** One mote for each Charm shorter than a scene. A Combo is one Charm. */
export function surchargeOf(charms: readonly Charm[]): number {
  return new Set(charms.filter(({ scene }) => !scene).map(({ id, combo }) => (combo ? `combo ${combo}` : id))).size;
}

export function motesOf(spent: readonly Spent[]): number {
  return sum(spent.map(({ cost, surcharge }) => cost + surcharge));
}

export function powerOf(spent: readonly Spent[], effect: Effect): number {
  return sum(spent.map((each) => (each.effect === effect ? each.power : 0)));
}

export function unaffordable({ champion }: Force, motes: number): Refusal | null {
  const left = champion?.system.motes.value ?? 0;
  return motes > left ? refuse("heavenly.motes", { motes, left }) : null;
}

/**
 * The Charms in force on one step of an attack: those that last the scene, and those used now. `earlier` is what this
 * force has already used on the attack, since a Combo pays its surcharge once.
 */
export function spend(world: World, force: Force, step: Step, uses: Uses, earlier: Spent[] = []): Spent[] | Refusal {
  const declaration = declarationOf(world, force);
  const declared = (id: string): { scene: boolean } | undefined => declaration?.charms.find((each) => each.id === id);
  const charms = charmsOf(force);
  const spent = charms
    .filter(({ id, effect }) => declared(id)?.scene && EFFECTS[effect] === step)
    .map(({ name, effect, amount }): Spent => ({ name, effect, power: amount, combo: "", cost: 0, surcharge: 0 }));
  if (new Set(uses.map(({ id }) => id)).size < uses.length) return refuse("malformed");
  for (const { id, times } of uses) {
    const charm = charms.find((each) => each.id === id);
    if (!charm) return force.disowned ?? refuse("heavenly.noCharm");
    const { name, effect, combo, amount, counted, most } = charm;
    if (!declared(id)) return refuse("heavenly.undeclared");
    if (declared(id)?.scene || EFFECTS[effect] !== step) return refuse("heavenly.notNow", { name });
    if (times > most) return refuse("heavenly.tooMuch", { name, most });
    const shared = combo !== "" && [...earlier, ...spent].some((each) => each.combo === combo);
    // Each blow is an attack of its own, so stopping each is a use of its own.
    const surcharge = ((effect === "perfect" ? times : 1) - Number(shared)) * (declaration?.surcharge ?? 0);
    spent.push({ name, effect, combo, power: counted ? times : amount, cost: charm.cost * times, surcharge });
  }
  return unaffordable(force, motesOf(spent)) ?? spent;
}

/** Whether there is a Charm to ask about. */
export function canSpend(world: World, force: Force, step: Step, earlier?: Spent[]): boolean {
  return charmsOf(force).some(({ id }) => !isRefusal(spend(world, force, step, [{ id, times: 1 }], earlier)));
}
