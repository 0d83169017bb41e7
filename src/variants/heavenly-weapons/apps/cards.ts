import {
  answersForActor,
  ownsActor,
  personOf,
  postDice,
  registerCard,
  type CardKind,
  type CardView,
} from "../../../apps/cards";
import { act, registerProcedure, world, type Action } from "../../../referee";
import type { Participant } from "../../../rules/targeting/actor-ref";
import type { AnyProcedure, RollRequest } from "../../../rules/procedure/procedure";
import { t } from "../../../text";
import { WarRoll } from "../dice/war-roll";
import { attackProcedure } from "../rules/attack";
import { battleProcedure, hourOf } from "../rules/battle";
import { successesIn } from "../rules/blows";
import { declarationProcedure } from "../rules/declaration";
import { TARGET_NUMBER, successesOf, totalOf, type WarRequest } from "../rules/dice";
import type { Guard } from "../rules/force";
import type { Attack, Battle } from "../rules/records";
import { offersTo, usesIn } from "./context";

function roll(action: Action, request: RollRequest): Promise<void> {
  const { pools, purpose } = request as WarRequest;
  const formula = pools.map((dice) => `${dice}d10cs>=${TARGET_NUMBER}`).join(" + ");
  return postDice(action, request, new WarRoll(formula, {}, { purpose } as object));
}

type Parts<P extends AnyProcedure> = Pick<CardKind<P>, "who" | "asks" | "clicks"> & {
  view(action: Action<P>): Omit<CardView, "title">;
};

function register<P extends AnyProcedure>(procedure: P, name: string, parts: Parts<P>): void {
  const title = (): string => t(`KTB.heavenly.${name}`);
  registerProcedure(procedure, title);
  registerCard({
    ...parts,
    procedure,
    template: `heavenly-weapons/${name}`,
    view: (action) => ({ title: title(), ...parts.view(action) }),
    roll,
    rollLabel: (_, request) => t(`KTB.heavenly.purpose.${(request as WarRequest).purpose}`),
  });
}

/** Who has a choice to make. */
function askedIn({ stage, attacker, target }: Attack): Participant | false {
  return stage === "guard" ? target : stage === "press" && attacker;
}

function attackView(attack: Attack): Omit<CardView, "title"> {
  const { stage, attacker, target } = attack;
  const asked = askedIn(attack);
  const wounds = [...attack.wounds];
  const context = {
    ...attack,
    attacker: personOf(attacker),
    target: personOf(target),
    dice: totalOf(attack.pool),
    rolled: successesOf(attack.faces),
    successes: successesIn(attack),
    blows: attack.blows.map((blow) => ({ ...blow, faces: wounds.splice(0, blow.dice) })),
    asked:
      asked &&
      ownsActor(asked.actor) &&
      offersTo(asked.actor, stage as "press", stage === "press" ? attack.offence : []),
  };
  return { context, waiting: asked ? [personOf(asked).name] : undefined };
}

/** A combatant, as the tracker names them. */
function combatantIn({ combat }: Battle, actor: string): { actor: string; name?: string; hidden?: boolean } {
  const { name, hidden } = world.document(combat)?.combatants?.find((each) => each.actor === actor) ?? {};
  return { actor, name, hidden };
}

export function registerActions(): void {
  register(attackProcedure, "attack", {
    view: ({ state }) => attackView(state),
    who: ({ state }) => state.attacker,
    asks({ state }) {
      const asked = askedIn(state);
      return asked && answersForActor(asked.actor) ? [state.stage] : [];
    },
    clicks: { answer: ({ action, data, card }) => act(action, { guard: data.guard as Guard, uses: usesIn(card) }) },
  });
  register(declarationProcedure, "declaration", {
    view: ({ state }) => ({ context: { ...state, who: personOf(state.who) } }),
  });
  register(battleProcedure, "battle", {
    view: ({ state }) => ({ context: { ...state, ...hourOf(state) } }),
    who: ({ state }, actor) => combatantIn(state, actor),
    asks: ({ state }) =>
      state.seats.flatMap(({ actor, acting, actions }) => (acting && answersForActor(actor) ? actor + actions : [])),
  });
}
