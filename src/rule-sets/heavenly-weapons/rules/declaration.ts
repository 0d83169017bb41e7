import { isEqual, sumBy } from "es-toolkit";
import * as v from "valibot";
import {
  ActorRefSchema,
  IdSchema,
  NO_COMMANDS,
  arraySchema,
  createParticipant,
  isRejection,
  reject,
  type GameSnapshot,
  type Rejection,
  type Workflow,
} from "../../../api/toolkit/rules";
import { MAX_CHARMS, getSurcharge, listCharms, validateMotes } from "./charms";
import { DECLARATION, DeclarationEventSchema, INITIAL_DECLARATION, evolveDeclaration } from "./declaration-state";
import type { DeclarationEvent, DeclarationPlan, WarDeclaration } from "./declaration-state";
import { findForce, type Force } from "./force";
import { findFormat1Declaration } from "./format-1-declarations";
import { acceptFormat1, upgradeDeclarationEvent } from "./format-1-events";
import { findDeclaration, getTurn, listOpenAttacks } from "./turn";

const StartSchema = v.strictObject({ who: ActorRefSchema, charms: arraySchema(IdSchema, MAX_CHARMS) });
export type DeclarationStart = v.InferOutput<typeof StartSchema>;

/** Whether an attack that this champion's Charms could still change has been rolled. */
function hasSeenDice(world: GameSnapshot, { champion }: Force): boolean {
  return listOpenAttacks(world)
    .filter(({ stage }) => stage === "press" || stage === "guard")
    .flatMap(({ attacker, target }) => [attacker, target])
    .some(({ actor }) => findForce(world, actor)?.champion?.uuid === champion?.uuid);
}

/** Once an action, before its first attack. Whoever has yet to act in the battle may also declare, to defend. */
export function validateDeclarationTime(world: GameSnapshot, force: Force): Rejection | null {
  const { actionId, member, attackCount } = getTurn(world, force.uuid);
  if (actionId !== null) {
    if (!member) return reject("heavenly.notTheirTick");
    if (findDeclaration(world, force)) return reject("heavenly.declared");
    if (attackCount > 0 || (member.actions > 0 && !member.acting)) return reject("heavenly.acted");
  }
  return hasSeenDice(world, force) ? reject("heavenly.diceSeen") : null;
}

export function planDeclaration(start: DeclarationStart, world: GameSnapshot): DeclarationPlan | Rejection {
  const force = findForce(world, start.who.actor);
  if (!force?.champion) return force?.commanderRejection ?? reject("heavenly.noChampion");
  const chosen = listCharms(force).filter(({ id }) => start.charms.includes(id));
  const motes = sumBy(chosen, ({ scene, cost }) => (scene ? cost : 0));
  const rejection = validateDeclarationTime(world, force) ?? validateMotes(force, motes);
  if (rejection) return rejection;
  return {
    who: createParticipant(world, start.who),
    champion: force.champion.uuid,
    actionId: getTurn(world, force.uuid).actionId,
    charms: chosen.map(({ id, name, combo, scene }) => ({ id, name, combo, scene })),
    surcharge: getSurcharge(chosen),
    motes,
  };
}

/** Declaring the Charms of one action, and paying for those that last the scene. */
export const declarationWorkflow: Workflow<WarDeclaration, DeclarationEvent, DeclarationStart, never> = {
  ...NO_COMMANDS,
  kind: DECLARATION,
  schemas: {
    start: StartSchema,
    command: v.never(),
    event: acceptFormat1(DeclarationEventSchema, upgradeDeclarationEvent),
  },
  initial: INITIAL_DECLARATION,
  evolve: evolveDeclaration,
  mayOpen: ({ who }) => ({ owner: who.actor }),
  open(start, { world }) {
    const plan = planDeclaration(start, world);
    return isRejection(plan) ? plan : [{ type: "declared", ...plan }];
  },
  phase: () => DECLARATION,
  isOver: ({ paid }) => paid,
  isStillNeeded: ({ state }, world) =>
    state.afterBattle !== undefined && isEqual(findFormat1Declaration(world, state.champion), state),
  actors: ({ who, champion }) => [who.actor, champion],
  landing: ({ paid }) => (paid ? null : "now"),
  land({ champion, motes, actionId, charms, surcharge }, batch) {
    batch.add(champion, "system.motes.value", -motes);
    batch.set(champion, "system.declarations", [{ actionId, charms, surcharge }]);
    return [{ type: "paid" }];
  },
};
