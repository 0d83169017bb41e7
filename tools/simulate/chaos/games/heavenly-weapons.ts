/** Battles of Heavenly Weapons, with their attacks and declarations of Charms. */
import type { WorkflowRun } from "../../../../src/engine/referee/run";
import type { WorldData } from "../../../../src/engine/workflow/memory-world";
import type { ActorSnapshot } from "../../../../src/engine/workflow/snapshot";
import { attackWorkflow } from "../../../../src/rule-sets/heavenly-weapons/rules/attack";
import { battleWorkflow } from "../../../../src/rule-sets/heavenly-weapons/rules/battle";
import type { AttackStep, CharmUses } from "../../../../src/rule-sets/heavenly-weapons/rules/charms";
import { declarationWorkflow } from "../../../../src/rule-sets/heavenly-weapons/rules/declaration";
import { sum, type WarRequest } from "../../../../src/rule-sets/heavenly-weapons/rules/dice";
import { findForce, type Guard } from "../../../../src/rule-sets/heavenly-weapons/rules/force";
import * as records from "../../../../src/rule-sets/heavenly-weapons/rules/records";
import * as stored from "../../../../src/rule-sets/heavenly-weapons/rules/types";
import type { Chance } from "../../play/chance";
import type { Game, Move, Opening, Player } from "../game";

const CAST = ["host", "horde", "general", "duellist"];
const COMBAT = "Combat.plain";

function world(chance: Chance): Partial<WorldData> {
  const rated = (keys: readonly string[]): object => Object.fromEntries(keys.map((key) => [key, chance.int(1, 5)]));
  const force = (): object => ({ damage: chance.int(0, 4), oxBody: { ones: chance.int(0, 1), twos: 0 } });
  const unit = (uuid: string, commander: string): ActorSnapshot => ({
    ...{ uuid, name: uuid, type: stored.UNIT, items: [] },
    system: { ...force(), ratings: rated(stored.RATINGS), officer: rated(stored.COMMAND), commander },
  });
  const champion = (uuid: string): ActorSnapshot => ({
    ...{ uuid, name: uuid, type: stored.CHAMPION },
    system: {
      ...{ ...force(), traits: rated(stored.TRAITS), arms: rated(stored.ARMS) },
      ...{ exalted: true, oxBodies: 1, motes: { value: chance.int(0, 60) } },
    },
    items: stored.EFFECT_IDS.map((effect) => ({
      ...{ id: effect, uuid: `${uuid}.${effect}`, name: effect, type: stored.CHARM },
      system: {
        ...rated(["cost", "amount"]),
        effect,
        duration: chance.pick(stored.DURATIONS),
        combo: chance.pick(["", "Storm"]),
      },
    })),
  });
  const combatants = CAST.map((actor) => ({
    ...{ id: actor, actor, token: null, name: actor },
    ...{ hidden: false, defeated: false, friendly: false },
  }));
  return {
    actors: [unit("host", "general"), unit("horde", ""), champion("general"), champion("duellist")],
    documents: [{ uuid: COMBAT, type: records.BATTLE, system: {}, combatants }],
  };
}

/** Some of the Charms that a force has declared for this step. */
function usesOf({ world, chance, windingUp }: Player, actor: string, step: AttackStep): CharmUses {
  const force = findForce(world, actor);
  const declared = force && !windingUp ? (records.findDeclaration(world, force)?.charms ?? []) : [];
  return declared
    .filter(({ id, scene }) => !scene && stored.EFFECTS[id as stored.CharmEffect] === step && chance.oneIn(2))
    .map(({ id }) => ({ id, times: 1 }));
}

function order(player: Player, actor: string): Opening {
  const { chance, world, gm } = player;
  const force = findForce(world, actor);
  if (force?.champion && !records.findDeclaration(world, force) && !chance.oneIn(3)) {
    const charms = stored.EFFECT_IDS.filter(() => chance.oneIn(2));
    return { workflow: declarationWorkflow, start: { who: { actor }, charms } };
  }
  const target = { actor: chance.pick(CAST.filter((other) => other !== actor)) };
  const start = { who: { actor }, target, uses: usesOf(player, actor, "roll"), anyway: gm };
  return { workflow: attackWorkflow, start };
}

function open(player: Player): Opening {
  const { chance, plays, gm } = player;
  if (gm && !chance.oneIn(4)) return { workflow: battleWorkflow, start: { combat: COMBAT, hour: 6 } };
  return order(player, chance.pick(gm ? CAST : CAST.filter(plays)));
}

function battleMove(player: Player, { seats }: records.Battle): Move | null {
  const { chance, gm, plays, windingUp } = player;
  if (windingUp || chance.oneIn(40)) return gm ? { command: { type: "end" } } : null;
  const seat = seats.find(({ actor, acting }) => acting && plays(actor));
  if (!seat) return null;
  return chance.oneIn(3)
    ? { command: { type: "done", actor: seat.actor, action: seat.actions } }
    : order(player, seat.actor);
}

function attackMove(player: Player, { stage, attacker, target }: records.Attack): Move | null {
  const { chance, world, plays } = player;
  if (stage === "press" && plays(attacker.actor)) return { command: { uses: usesOf(player, attacker.actor, stage) } };
  const foe = findForce(world, target.actor);
  if (stage !== "guard" || !foe || !plays(foe.uuid)) return null;
  return { command: { guard: chance.pick(Object.keys(foe.guards) as Guard[]), uses: usesOf(player, foe.uuid, stage) } };
}

function move(player: Player, { workflow, state }: WorkflowRun): Move | null {
  const { chance, world, plays } = player;
  const roll = workflow.rolls?.wanted(state, world).find(({ actor }) => plays(actor)) as WarRequest | undefined;
  if (roll)
    return { roll, card: { faces: Array.from({ length: sum(roll.pools) }, () => chance.die(10)), claim: null } };
  if (workflow.kind === records.BATTLE) return battleMove(player, state as records.Battle);
  return workflow.kind === records.ATTACK ? attackMove(player, state as records.Attack) : null;
}

export const game: Game = { workflows: [battleWorkflow, attackWorkflow, declarationWorkflow], world, open, move };
