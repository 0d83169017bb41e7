import { expect } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { attackWorkflow } from "../../../../src/rule-sets/heavenly-weapons/rules/attack";
import { battleWorkflow } from "../../../../src/rule-sets/heavenly-weapons/rules/battle";
import { declarationWorkflow } from "../../../../src/rule-sets/heavenly-weapons/rules/declaration";
import { findForce } from "../../../../src/rule-sets/heavenly-weapons/rules/force";
import { warRestWorkflow } from "../../../../src/rule-sets/heavenly-weapons/rules/rest";
import { check } from "../../packs/library";

export const unit = (uuid, system = {}) => ({
  ...{ uuid, name: uuid, type: "heavenlyUnit", items: [] },
  system: check("Actor", "heavenlyUnit", system) as any,
});

/** `charms` are by id, which is also the name. */
export const champion = (uuid, system = {}, charms = {}) => ({
  ...{ uuid, name: uuid, type: "heavenlyChampion" },
  system: check("Actor", "heavenlyChampion", system) as any,
  items: Object.entries<any>(charms).map(([id, data]) => ({
    ...{ id, uuid: `${uuid}.${id}`, name: id, type: "heavenlyCharm" },
    system: check("Item", "heavenlyCharm", data),
  })),
});

const noDie = () => {
  throw new Error("The referee rolls nothing in these rules.");
};

/** A world whose one Combat holds every actor. */
export class Field extends MemoryWorld {
  constructor(...actors) {
    const combatants = actors.map(({ uuid }) => ({
      ...{ id: uuid, actor: uuid, token: null, name: uuid },
      ...{ hidden: false, defeated: false, friendly: false },
    }));
    super({ actors, documents: [<any>{ uuid: "Combat", type: "heavenlyBattle", system: {}, round: 1, combatants }] });
  }

  force(uuid) {
    return findForce(this, uuid)!;
  }

  motes(uuid) {
    return this.stored(uuid, "system.motes.value");
  }

  #open(workflow, start, gm) {
    const action = new LocalRun<any, any, any, any, any>(workflow, this, noDie, `run${this.#runs++}`);
    return Object.assign(action, { rejection: action.open(start, gm) });
  }

  declare(actor, ...charms) {
    return this.#open(declarationWorkflow, { who: { actor }, charms }, false);
  }

  rest(...actors) {
    return this.#open(warRestWorkflow, { champions: actors.map((actor) => ({ actor })) }, true);
  }

  /** As clearing the chat does, which spares what is still open. */
  clearChat() {
    for (const [key, { kind }] of this.cards) if (kind !== "heavenlyBattle") this.cards.delete(key);
  }

  #runs = 0;

  attack(actor, target, more = {}, gm = false) {
    return this.#open(attackWorkflow, { who: { actor }, target: { actor: target }, ...more }, gm);
  }

  /** Begins a battle, in which each named actor rolls so many successes on Join War. */
  battle(joins = {}, hour = 6) {
    const battle = this.#open(battleWorkflow, { combat: "Combat", hour }, true);
    for (const [actor, successes] of Object.entries(joins)) roll(battle, successes, actor);
    return battle;
  }
}

/** Answers a wanted roll with so many sevens, and ones for the rest. */
export function roll(action, successes, id = action.wanted[0].id) {
  const { pools } = action.wanted.find((request) => request.id === id);
  const length = pools.reduce((sum, dice) => sum + dice);
  expect(successes).toBeLessThanOrEqual(length);
  const faces = Array.from({ length }, (_, index) => (index < successes ? 7 : 1));
  expect(action.roll(id, { faces, claim: null })).toBeNull();
  return action;
}

export const using = (charms) => Object.entries(charms).map(([id, times]) => ({ id, times }));

export function endAction(battle, actor) {
  const { actions } = battle.state.members.find((member) => member.actor === actor);
  return battle.act({ type: "done", actor, action: actions });
}
