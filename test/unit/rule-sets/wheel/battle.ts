import { expect } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { wheelWorkflow } from "../../../../src/rule-sets/wheel/rules/battle";
import { getCurrentGo } from "../../../../src/rule-sets/wheel/rules/state";
import { goon, loaded, roll, wanderer, worldOf } from "../../rules/morale/cast";

/** Ana and Bo against Cur and Dog, in a battle that is being set. `faces` are the referee's. */
export function setBattle({ ana = {}, combatants = {}, faces = [], scene = undefined } = {}) {
  const actors = [wanderer("ana", ana), wanderer("bo"), goon("cur"), goon("dog")];
  const world = worldOf(actors, scene);
  const roster = actors.map(({ uuid, type }) => ({
    ...{ id: uuid, actor: uuid, token: scene ? `Token.${uuid}` : null, name: uuid },
    ...{ hidden: false, defeated: false, friendly: type === "wanderer", ...combatants[uuid] },
  }));
  world.data.documents = [{ uuid: "Combat", type: "wheel", system: {}, round: 1, combatants: roster }];
  const battle = new LocalRun(wheelWorkflow, world, loaded(...faces));
  expect(battle.open({ combat: "Combat" })).toBeNull();

  /** Each returns the id of the refusal, if there is one. */
  const gm = (command) => battle.act(command)?.refused;
  const player = (command) => battle.act(command, false)?.refused;
  const spin = (actor, strikes) => {
    const { motorics, wits } = world.actor(actor).system.cores;
    roll(battle, actor, ...Array.from({ length: motorics + wits }, (_, index) => (index < strikes ? 4 : 1)));
  };
  return {
    ...{ world, battle, gm, player, spin },
    going: () => getCurrentGo(battle.state)?.who.actor,
    name: (next) => player({ type: "name", next }),
    move: (step) => player({ type: "move", hexes: 0, rise: 0, difficult: false, dangerous: false, ...step }),
  };
}

/** Turn 1, and it is Ana's go. */
export function anaGoes(setup?) {
  const fight = setBattle(setup);
  fight.gm({ type: "begin" });
  fight.spin("ana", 1);
  fight.spin("cur", 0);
  return fight;
}

/** Everyone else passes, and Ana wins the next Turn too. */
export function nextTurn({ name, spin }) {
  for (const next of ["bo", "cur", "dog", null]) expect(name(next)).toBeUndefined();
  spin("ana", 1);
  spin("cur", 0);
}
