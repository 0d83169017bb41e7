/** Battles of Heavenly Weapons, with their attacks and declarations of Charms. */
import { sum } from "es-toolkit";
import type { WorkflowRun } from "../../../../src/engine/referee/run";
import type { WorldData } from "../../../../src/engine/workflow/memory-world";
import type { ActorSnapshot } from "../../../../src/engine/workflow/snapshot";
import { attackWorkflow } from "../../../../src/rule-sets/heavenly-weapons/rules/attack";
import { battleWorkflow } from "../../../../src/rule-sets/heavenly-weapons/rules/battle";
import type { AttackStep, CharmUses } from "../../../../src/rule-sets/heavenly-weapons/rules/charms";
import { declarationWorkflow } from "../../../../src/rule-sets/heavenly-weapons/rules/declaration";
import type { WarRequest } from "../../../../src/rule-sets/heavenly-weapons/rules/dice";
import { findForce, type Guard } from "../../../../src/rule-sets/heavenly-weapons/rules/force";
import { ATTACK, type Attack } from "../../../../src/rule-sets/heavenly-weapons/rules/attack-state";
import { BATTLE, type Battle } from "../../../../src/rule-sets/heavenly-weapons/rules/battle-state";
import { warRestWorkflow } from "../../../../src/rule-sets/heavenly-weapons/rules/rest";
import { findDeclaration } from "../../../../src/rule-sets/heavenly-weapons/rules/turn";
import * as stored from "../../../../src/rule-sets/heavenly-weapons/rules/types";
import type { Chance } from "../../play/chance";
import type { Game, Move, Opening, Player } from "../game";

const ACTORS = ["host", "horde", "general", "duellist"];
const COMBAT = "Combat.plain";

function rollRatings(chance: Chance, keys: readonly string[]): object {
  return Object.fromEntries(keys.map((key) => [key, chance.int(1, 5)]));
}

function createUnit(chance: Chance, uuid: string, commander: string): ActorSnapshot {
  const system = {
    ...stored.unitShape.create(),
    damage: chance.int(0, 4),
    ratings: rollRatings(chance, stored.RATINGS),
    officer: rollRatings(chance, stored.COMMAND),
    commander,
  };
  return { uuid, name: uuid, type: stored.UNIT, system, items: [] };
}

function createChampion(chance: Chance, uuid: string): ActorSnapshot {
  const system = {
    ...stored.championShape.create(),
    damage: chance.int(0, 4),
    traits: rollRatings(chance, stored.TRAITS),
    arms: rollRatings(chance, stored.ARMS),
    exalted: true,
    oxBodies: 1,
    motes: { value: chance.int(0, 60), max: 60 },
  };
  const items = stored.EFFECT_IDS.map((effect) => ({
    id: effect,
    uuid: `${uuid}.${effect}`,
    name: effect,
    type: stored.CHARM,
    system: {
      ...rollRatings(chance, ["cost", "amount"]),
      effect,
      duration: chance.pick(stored.DURATIONS),
      combo: chance.pick(["", "Storm"]),
    },
  }));
  return { uuid, name: uuid, type: stored.CHAMPION, system, items };
}

function world(chance: Chance): Partial<WorldData> {
  const combatants = ACTORS.map((actor) => ({
    id: actor,
    actor,
    token: null,
    name: actor,
    hidden: false,
    defeated: false,
    friendly: chance.oneIn(2),
  }));
  const combat = { uuid: COMBAT, type: BATTLE, system: {}, round: 1, combatants };
  const actors = [
    createUnit(chance, "host", "general"),
    createUnit(chance, "horde", chance.pick(["", "", "general"])),
    createChampion(chance, "general"),
    createChampion(chance, "duellist"),
  ];
  return { actors, documents: [combat] };
}

/** Some of the Charms that a force has declared for this step. */
function pickUses({ world, chance, windingUp }: Player, actor: string, step: AttackStep): CharmUses {
  const force = findForce(world, actor);
  const declared = force && !windingUp ? (findDeclaration(world, force)?.charms ?? []) : [];
  return declared
    .filter(({ id, scene }) => !scene && stored.EFFECTS[id as stored.CharmEffect] === step && chance.oneIn(2))
    .map(({ id }) => ({ id, times: 1 }));
}

function order(player: Player, actor: string): Opening {
  const { chance, world, gm } = player;
  const force = findForce(world, actor);
  if (force?.champion && !findDeclaration(world, force) && !chance.oneIn(3)) {
    const charms = stored.EFFECT_IDS.filter(() => chance.oneIn(2));
    return { workflow: declarationWorkflow, start: { who: { actor }, charms } };
  }
  const target = { actor: chance.pick(ACTORS.filter((other) => other !== actor)) };
  const start = { who: { actor }, target, uses: pickUses(player, actor, "roll"), anyway: gm };
  return { workflow: attackWorkflow, start };
}

function open(player: Player): Opening {
  const { chance, plays, gm } = player;
  if (gm && !chance.oneIn(4)) return { workflow: battleWorkflow, start: { combat: COMBAT, hour: 6 } };
  const actor = chance.pick(gm ? ACTORS : ACTORS.filter(plays));
  return chance.oneIn(4) ? { workflow: warRestWorkflow, start: { champions: [{ actor }] } } : order(player, actor);
}

function battleMove(player: Player, { members }: Battle): Move | null {
  const { chance, gm, plays, windingUp } = player;
  if (windingUp || chance.oneIn(40)) return gm ? { command: { type: "end" } } : null;
  const member = members.find(({ actor, acting }) => acting && plays(actor));
  if (!member) return null;
  return chance.oneIn(3)
    ? { command: { type: "done", actor: member.actor, action: member.actions } }
    : order(player, member.actor);
}

function attackMove(player: Player, { stage, attacker, target }: Attack): Move | null {
  const { chance, world, plays } = player;
  if (stage === "press" && plays(attacker.actor)) return { command: { uses: pickUses(player, attacker.actor, stage) } };
  const foe = findForce(world, target.actor);
  if (stage !== "guard" || !foe || !plays(foe.uuid)) return null;
  return {
    command: { guard: chance.pick(Object.keys(foe.guards) as Guard[]), uses: pickUses(player, foe.uuid, stage) },
  };
}

function move(player: Player, { workflow, state }: WorkflowRun): Move | null {
  const { chance, world, plays } = player;
  const roll = workflow.rolls?.wanted(state, world).find(({ actor }) => plays(actor)) as WarRequest | undefined;
  if (roll)
    return { roll, card: { faces: Array.from({ length: sum(roll.pools) }, () => chance.die(10)), claim: null } };
  if (workflow.kind === BATTLE) return battleMove(player, state as Battle);
  return workflow.kind === ATTACK ? attackMove(player, state as Attack) : null;
}

export const game: Game = {
  workflows: [battleWorkflow, attackWorkflow, declarationWorkflow, warRestWorkflow],
  world,
  open,
  move,
};
