/** Pseudohistorical melees, charges, shots, mishaps and rounds, several at once. */
import type { WorkflowRun } from "../../../../src/engine/referee/run";
import type { WorldData } from "../../../../src/engine/workflow/memory-world";
import { boutWorkflow, getDieRequest } from "../../../../src/rule-sets/pseudohistorical/rules/bout";
import { ROUNDS } from "../../../../src/rule-sets/pseudohistorical/rules/fighter";
import { listTaskOptions } from "../../../../src/rule-sets/pseudohistorical/rules/options";
import { listAwaitedTasks, type Bout } from "../../../../src/rule-sets/pseudohistorical/rules/state";
import { RULE_SET } from "../../../../src/rule-sets/pseudohistorical/rules/tables";
import type { Chance } from "../../play/chance";
import { armor, fighter, injury, weapon } from "../../play/pseudohistorical";
import { createRowScene, getTokenRef } from "../scene";
import type { Game, Move, Opening, Player } from "../game";

const ACTORS = ["maud", "odo", "fulk", "avice", "hamo", "gisla"];
const COMBAT = "Combat.ford";

function world(chance: Chance): Partial<WorldData> {
  const actors = ACTORS.map((uuid) => {
    const archer = chance.oneIn(3);
    const missiles = { value: chance.int(1, 3) };
    const items = [
      weapon("sword", { reach: chance.int(0, 5), place: archer ? "stowed" : "right" }),
      weapon("dagger", { skill: "daggers", backup: true, place: !archer && chance.oneIn(3) ? "left" : "stowed" }),
      weapon("missile", archer ? { use: "ranged", hands: 2, missiles } : { use: "thrown", place: "stowed", missiles }),
      armor("mail", { armorClass: chance.int(1, 3) }),
      armor("shield", { guard: chance.pick(["shield", "tower"]), worn: chance.oneIn(2) }),
    ];
    const injuries = chance.oneIn(3) ? [injury("bleedingOut")] : [];
    if (chance.oneIn(6)) injuries.push(injury("destroyedArm", { side: chance.oneIn(2) ? "right" : "left" }));
    const state = chance.oneIn(8) ? "down" : "standing";
    return fighter(uuid, { skills: { swords: chance.int(0, 3) }, injuries, state }, items);
  });
  const flags = { hidden: false, defeated: false, friendly: false };
  const combatants = ACTORS.map((actor) => ({ id: actor, ...getTokenRef(actor), name: actor, ...flags }));
  const combat = { uuid: COMBAT, type: ROUNDS, system: { round: 0, attackers: [] }, round: 1, combatants };
  // Some stand beyond the range of a thrown weapon, and a few beyond that of a bow.
  const columns = Object.fromEntries(ACTORS.map((actor, index) => [actor, index + chance.pick([0, 0, 0, 0, 40, 400])]));
  // At the usual numbers, nobody would be standing for most of a run.
  const numbers = { [RULE_SET]: { down: 18, dead: 18, evenGap: 7, routGap: 9, hit: 10 } };
  return {
    actors,
    scenes: [createRowScene("Scene.ford", columns, chance)],
    documents: [combat],
    rules: { freeCommit: false, moveTokens: true, numbers },
  };
}

function open({ chance, plays, gm, world }: Player): Opening {
  const [who, target] = [
    getTokenRef(chance.pick(gm ? ACTORS : ACTORS.filter(plays))),
    getTokenRef(chance.pick(ACTORS)),
  ];
  const round = { mode: "round", combat: COMBAT, round: Number(world.stored(COMBAT, "system.round") ?? 0) + 1 };
  const start = chance.pick<object>([
    { mode: "melee", who, target, combat: COMBAT, round: round.round - 1 },
    { mode: "melee", who, target, bonus: chance.int(-2, 2) },
    { mode: "melee", who, target, charge: true, surprised: chance.oneIn(3) },
    { mode: "shot", who, target, weapon: "missile", cover: chance.oneIn(3) },
    { mode: chance.pick(["check", "flee", "injury", "goDown"]), who, ...(chance.oneIn(2) && { row: chance.die(12) }) },
    ...(gm ? [round] : []),
  ]);
  return { workflow: boutWorkflow, start };
}

function move({ chance, world, plays, gm, windingUp }: Player, { state }: WorkflowRun): Move | null {
  const bout = state as Bout;
  if (!windingUp && chance.oneIn(40)) return { command: { type: "callOff" } };
  const task = listAwaitedTasks(bout).find(({ type, seat }) =>
    type === "opening" ? gm : plays(bout.parties[seat]?.actor ?? ""),
  );
  if (!task) return null;
  const options = listTaskOptions(bout, task, world).filter(({ why }) => !why || (!windingUp && chance.oneIn(4)));
  const pick = options.length > 0 ? chance.pick(options).pick : null;
  const roll = getDieRequest(bout, task);
  if (!roll) return pick ? { command: { type: "choose", task: task.id, pick } } : null;
  return { roll, card: { faces: Array.from({ length: roll.dice }, () => chance.die(roll.faces)), claim: pick } };
}

export const game: Game = { workflows: [boutWorkflow], world, open, move };
