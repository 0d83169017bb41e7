import * as v from "valibot";
import { partyOf } from "../../../rules/aftermath/party";
import { ActorRefSchema } from "../../../rules/targeting/actor-ref";
import { isRefusal, refuse, type Procedure, type Refusal } from "../../../rules/procedure/procedure";
import type { World } from "../../../rules/procedure/world";
import { Id, listOf } from "../../../rules/schemas";
import { MOST_CHARMS, charmsOf, surchargeOf, unaffordable } from "./charms";
import { sum } from "./dice";
import { forceAt } from "./force";
import { DECLARATION, DeclarationSchema, declarationOf, turnOf, type Declaration } from "./records";

const StartSchema = v.strictObject({ who: ActorRefSchema, charms: listOf(Id, MOST_CHARMS) });
export type DeclarationStart = v.InferOutput<typeof StartSchema>;

/** Once an action, before its first attack. Whoever has yet to act in the battle may also declare, to defend. */
export function planDeclaration({ who, charms: ids }: DeclarationStart, world: World): Declaration | Refusal {
  const force = forceAt(world, who.actor);
  if (!force?.champion) return force?.disowned ?? refuse("heavenly.noChampion");
  const { go, inBattle, seat, attacks } = turnOf(world, who.actor);
  if (inBattle && !seat) return refuse("heavenly.notTheirTick");
  if (inBattle && declarationOf(world, force)) return refuse("heavenly.declared");
  if (attacks.length > 0 || (seat?.actions && !seat.acting)) return refuse("heavenly.acted");
  const chosen = charmsOf(force).filter(({ id }) => ids.includes(id));
  const motes = sum(chosen.map(({ scene, cost }) => (scene ? cost : 0)));
  return (
    unaffordable(force, motes) ?? {
      who: partyOf(world, who),
      champion: force.champion.uuid,
      go,
      charms: chosen.map(({ id, name, combo, scene }) => ({ id, name, combo, scene })),
      surcharge: surchargeOf(chosen),
      motes,
      paid: false,
    }
  );
}

export const NOBODY = { actor: "", name: "", hidden: false };

/** Declaring the Charms of one action, and paying for those that last the scene. */
export const declarationProcedure: Procedure<Declaration, Partial<Declaration>, DeclarationStart, never> = {
  kind: DECLARATION,
  schemas: { start: StartSchema, intent: v.never(), event: v.partial(DeclarationSchema) },
  initial: { who: NOBODY, champion: "", go: "", charms: [], surcharge: 0, motes: 0, paid: false },
  evolve: (state, event) => ({ ...state, ...event }),
  mayOpen: ({ who }) => ({ owner: who.actor }),
  open(start, { world }) {
    const plan = planDeclaration(start, world);
    return isRefusal(plan) ? plan : [plan];
  },
  mayAct: () => "gm",
  decide: () => refuse("late"),
  advance: () => [],
  phase: () => "",
  isOver: ({ paid }) => paid,
  actors: ({ who, champion }) => [who.actor, champion],
  landing: ({ paid }) => (paid ? null : "now"),
  land({ champion, motes }, draft) {
    draft.add(champion, "system.motes.value", -motes);
    return [{ paid: true }];
  },
};
