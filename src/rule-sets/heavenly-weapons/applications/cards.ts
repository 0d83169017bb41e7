import {
  answersForActor,
  ownsActor,
  identify,
  postDice,
  registerCard,
  type CardDefinition,
  type CardContent,
} from "../../../applications/chat";
import { sendCommand, registerWorkflow, world, type WorkflowRun } from "../../../referee";
import type { Participant } from "../../../rules/targeting/actor-ref";
import type { AnyWorkflow, RollRequest } from "../../../engine/workflow/workflow";
import { t } from "../../../foundry/text";
import { WarRoll } from "../dice/war-roll";
import { attackWorkflow } from "../rules/attack";
import { battleWorkflow, getBattleHour } from "../rules/battle";
import { countBlowSuccesses } from "../rules/blows";
import { declarationWorkflow } from "../rules/declaration";
import { TARGET_NUMBER, countSuccesses, sumModifiers, type WarRequest } from "../rules/dice";
import type { Guard } from "../rules/force";
import type { Attack, Battle } from "../rules/records";
import { prepareCharmOffers, readCharmUses } from "./context";

function roll(run: WorkflowRun, request: RollRequest): Promise<void> {
  const { pools, purpose } = request as WarRequest;
  const formula = pools.map((dice) => `${dice}d10cs>=${TARGET_NUMBER}`).join(" + ");
  return postDice(run, request, new WarRoll(formula, {}, { purpose } as object));
}

type Parts<P extends AnyWorkflow> = Pick<CardDefinition<P>, "who" | "asks" | "clicks"> & {
  view(run: WorkflowRun<P>): Omit<CardContent, "title">;
};

function register<P extends AnyWorkflow>(workflow: P, name: string, parts: Parts<P>): void {
  const title = (): string => t(`KTB.heavenly.${name}`);
  registerWorkflow(workflow, title);
  registerCard({
    ...parts,
    workflow,
    template: `rule-sets/heavenly-weapons/${name}`,
    view: (run) => ({ title: title(), ...parts.view(run) }),
    roll,
    rollLabel: (_, request) => t(`KTB.heavenly.purpose.${(request as WarRequest).purpose}`),
  });
}

/** Who has a choice to make. */
function askedIn({ stage, attacker, target }: Attack): Participant | false {
  return stage === "guard" ? target : stage === "press" && attacker;
}

function attackView(attack: Attack): Omit<CardContent, "title"> {
  const { stage, attacker, target } = attack;
  const asked = askedIn(attack);
  const wounds = [...attack.wounds];
  const context = {
    ...attack,
    attacker: identify(attacker),
    target: identify(target),
    dice: sumModifiers(attack.pool),
    rolled: countSuccesses(attack.faces),
    successes: countBlowSuccesses(attack),
    blows: attack.blows.map((blow) => ({ ...blow, faces: wounds.splice(0, blow.dice) })),
    asked:
      asked &&
      ownsActor(asked.actor) &&
      prepareCharmOffers(asked.actor, stage as "press", stage === "press" ? attack.offence : []),
  };
  return { context, waiting: asked ? [identify(asked).name] : undefined };
}

/** A combatant, as the tracker names them. */
function combatantIn({ combat }: Battle, actor: string): { actor: string; name?: string; hidden?: boolean } {
  const { name, hidden } = world.document(combat)?.combatants?.find((each) => each.actor === actor) ?? {};
  return { actor, name, hidden };
}

export function registerWarCards(): void {
  register(attackWorkflow, "attack", {
    view: ({ state }) => attackView(state),
    who: ({ state }) => state.attacker,
    asks({ state }) {
      const asked = askedIn(state);
      return asked && answersForActor(asked.actor) ? [state.stage] : [];
    },
    clicks: {
      answer: ({ run, data, card }) => sendCommand(run, { guard: data.guard as Guard, uses: readCharmUses(card) }),
    },
  });
  register(declarationWorkflow, "declaration", {
    view: ({ state }) => ({ context: { ...state, who: identify(state.who) } }),
  });
  register(battleWorkflow, "battle", {
    view: ({ state }) => ({ context: { ...state, ...getBattleHour(state) } }),
    who: ({ state }, actor) => combatantIn(state, actor),
    asks: ({ state }) =>
      state.seats.flatMap(({ actor, acting, actions }) => (acting && answersForActor(actor) ? actor + actions : [])),
  });
}
