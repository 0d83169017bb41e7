import * as v from "valibot";
import { createParticipant } from "../../../rules/targeting/participant";
import { ActorRefSchema } from "../../../rules/targeting/actor-ref";
import { isRejection, reject, type Workflow, type Rejection } from "../../../engine/workflow/workflow";
import type { GameSnapshot } from "../../../engine/workflow/snapshot";
import { IdSchema, arraySchema } from "../../../rules/schemas";
import { MOST_CHARMS, listCharms, getSurcharge, validateMotes } from "./charms";
import { sum } from "./dice";
import { findForce } from "./force";
import { DECLARATION, DeclarationSchema, findDeclaration, getTurn, type WarDeclaration } from "./records";

const StartSchema = v.strictObject({ who: ActorRefSchema, charms: arraySchema(IdSchema, MOST_CHARMS) });
export type DeclarationStart = v.InferOutput<typeof StartSchema>;

/** Once an action, before its first attack. Whoever has yet to act in the battle may also declare, to defend. */
export function planDeclaration(
  { who, charms: ids }: DeclarationStart,
  world: GameSnapshot,
): WarDeclaration | Rejection {
  const force = findForce(world, who.actor);
  if (!force?.champion) return force?.disowned ?? reject("heavenly.noChampion");
  const { go, inBattle, seat, attacks } = getTurn(world, who.actor);
  if (inBattle && !seat) return reject("heavenly.notTheirTick");
  if (inBattle && findDeclaration(world, force)) return reject("heavenly.declared");
  if (attacks.length > 0 || (seat?.actions && !seat.acting)) return reject("heavenly.acted");
  const chosen = listCharms(force).filter(({ id }) => ids.includes(id));
  const motes = sum(chosen.map(({ scene, cost }) => (scene ? cost : 0)));
  return (
    validateMotes(force, motes) ?? {
      who: createParticipant(world, who),
      champion: force.champion.uuid,
      go,
      charms: chosen.map(({ id, name, combo, scene }) => ({ id, name, combo, scene })),
      surcharge: getSurcharge(chosen),
      motes,
      paid: false,
    }
  );
}

export const NOBODY = { actor: "", name: "", hidden: false };

/** Declaring the Charms of one action, and paying for those that last the scene. */
export const declarationWorkflow: Workflow<WarDeclaration, Partial<WarDeclaration>, DeclarationStart, never> = {
  kind: DECLARATION,
  schemas: { start: StartSchema, command: v.never(), event: v.partial(DeclarationSchema) },
  initial: { who: NOBODY, champion: "", go: "", charms: [], surcharge: 0, motes: 0, paid: false },
  evolve: (state, event) => ({ ...state, ...event }),
  mayOpen: ({ who }) => ({ owner: who.actor }),
  open(start, { world }) {
    const plan = planDeclaration(start, world);
    return isRejection(plan) ? plan : [plan];
  },
  mayAct: () => "gm",
  decide: () => reject("late"),
  advance: () => [],
  phase: () => "",
  isOver: ({ paid }) => paid,
  actors: ({ who, champion }) => [who.actor, champion],
  landing: ({ paid }) => (paid ? null : "now"),
  land({ champion, motes }, batch) {
    batch.add(champion, "system.motes.value", -motes);
    return [{ paid: true }];
  },
};
