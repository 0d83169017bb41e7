import { sumBy } from "es-toolkit";
import * as v from "valibot";
import {
  IdSchema,
  arraySchema,
  integerSchema,
  isRejection,
  reject,
  truncateName,
  type GameSnapshot,
  type Rejection,
} from "../../../api/toolkit/rules";
import type { SpentCharm } from "./attack-state";
import type { Force } from "./force";
import { findDeclaration } from "./turn";
import { CHARM, EFFECTS, type CharmData, type CharmEffect } from "./types";

export type AttackStep = (typeof EFFECTS)[CharmEffect];

export const MAX_CHARMS = 60;

/** `times` is the dice or successes bought, or the blows stopped. For any other effect it is 1. */
export const CharmUsesSchema = arraySchema(v.strictObject({ id: IdSchema, times: integerSchema(1, 99) }), MAX_CHARMS);
export type CharmUses = v.InferOutput<typeof CharmUsesSchema>;

export interface Charm extends CharmData {
  id: string;
  name: string;
  scene: boolean;
  /** Whether it is paid for by the die, the success or the blow, up to its `amount`. */
  counted: boolean;
  /** The most `times` that one use may have. */
  most: number;
}

export function listCharms({ champion }: Force): Charm[] {
  return (champion?.items ?? [])
    .filter(({ type }) => type === CHARM)
    .map(({ id, name, system }) => {
      const data = system as CharmData;
      const counted = ["dice", "successes", "perfect"].includes(data.effect);
      return {
        ...data,
        id,
        name: truncateName(name),
        combo: truncateName(data.combo),
        scene: data.duration === "scene",
        counted,
        most: counted ? data.amount : 1,
      };
    });
}

/** One mote for each Charm shorter than a scene. A Combo is one Charm. */
export function getSurcharge(charms: readonly Charm[]): number {
  return new Set(charms.filter(({ scene }) => !scene).map(({ id, combo }) => (combo ? `combo ${combo}` : id))).size;
}

export function sumMotes(spent: readonly SpentCharm[]): number {
  return sumBy(spent, ({ cost, surcharge }) => cost + surcharge);
}

export function sumPower(spent: readonly SpentCharm[], effect: CharmEffect): number {
  return sumBy(spent, (each) => (each.effect === effect ? each.power : 0));
}

export function validateMotes({ champion }: Force, motes: number): Rejection | null {
  const left = champion?.system.motes.value ?? 0;
  return motes > left ? reject("heavenly.motes", { motes, left }) : null;
}

/**
 * The Charms in force on one step of an attack: those that last the scene, and those used now. `earlier` is what this
 * force has already used on the attack, since a Combo pays its surcharge once.
 */
export function chooseCharms(
  world: GameSnapshot,
  force: Force,
  step: AttackStep,
  uses: CharmUses,
  earlier: SpentCharm[] = [],
): SpentCharm[] | Rejection {
  const declaration = findDeclaration(world, force);
  const findDeclared = (id: string): { scene: boolean } | undefined =>
    declaration?.charms.find((each) => each.id === id);
  const charms = listCharms(force);
  const spent = charms
    .filter(({ id, effect }) => findDeclared(id)?.scene && EFFECTS[effect] === step)
    .map(({ name, effect, amount }): SpentCharm => ({ name, effect, power: amount, combo: "", cost: 0, surcharge: 0 }));
  if (new Set(uses.map(({ id }) => id)).size < uses.length) return reject("malformed");
  for (const { id, times } of uses) {
    const charm = charms.find((each) => each.id === id);
    if (!charm) return force.commanderRejection ?? reject("heavenly.noCharm");
    const { name, effect, combo, amount, counted, most } = charm;
    if (!findDeclared(id)) return reject("heavenly.undeclared");
    if (findDeclared(id)?.scene || EFFECTS[effect] !== step) return reject("heavenly.notNow", { name });
    if (times > most) return reject("heavenly.tooMuch", { name, most });
    const shared = combo !== "" && [...earlier, ...spent].some((each) => each.combo === combo);
    // Each blow is an attack of its own, so stopping each is a use of its own.
    const surcharge = ((effect === "perfect" ? times : 1) - Number(shared)) * (declaration?.surcharge ?? 0);
    spent.push({ name, effect, combo, power: counted ? times : amount, cost: charm.cost * times, surcharge });
  }
  return validateMotes(force, sumMotes(spent)) ?? spent;
}

/** Whether there is a Charm to ask about. */
export function canSpend(world: GameSnapshot, force: Force, step: AttackStep, earlier?: SpentCharm[]): boolean {
  return listCharms(force).some(
    ({ id }) => !isRejection(chooseCharms(world, force, step, [{ id, times: 1 }], earlier)),
  );
}
