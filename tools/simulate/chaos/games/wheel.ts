/** Battles on the Wheel of Sharp Blades, over dangerous ground. */
import type { WorkflowRun } from "../../../../src/engine/referee/run";
import { toCharacter } from "../../../../src/rules/character/character";
import type { CheckRequest } from "../../../../src/rules/checks/request";
import type { WorldData } from "../../../../src/engine/workflow/memory-world";
import { wheelWorkflow } from "../../../../src/rule-sets/wheel/rules/battle";
import { WHEEL, getCurrentGo, type WheelBattle } from "../../../../src/rule-sets/wheel/rules/state";
import { listOverdueSides } from "../../../../src/rule-sets/wheel/rules/deadlines";
import { listYetToGo } from "../../../../src/rule-sets/wheel/rules/turning";
import type { Chance } from "../../play/chance";
import { randomFighter } from "../../play/random-cast";
import { randomCard } from "../../play/random-player";
import type { Game, Move, Player } from "../game";

const CAST = ["hero0", "hero1", "goon0", "goon1"];
const COMBAT = "Combat.pier";

function world(chance: Chance): Partial<WorldData> {
  const actors = CAST.map((uuid) => randomFighter(uuid.startsWith("goon") ? "goon" : "wanderer", uuid, chance));
  const combatants = CAST.map((actor) => ({
    id: actor,
    actor,
    token: null,
    name: actor,
    hidden: actor === "goon1" && chance.oneIn(2),
    defeated: false,
    friendly: actor.startsWith("hero"),
  }));
  const combat = { uuid: COMBAT, type: WHEEL, system: {}, round: 1, combatants };
  return { actors, documents: [combat] };
}

function chooseSettingCommand({ chance, plays, gm }: Player): object {
  const [by, side] = [chance.pick(CAST.filter(plays)), chance.int(0, 2)];
  const anyones = [
    { type: "side", side, by, want: "Escape", deadline: chance.int(1, 2) },
    { type: "describe", by, text: "Oil" },
  ];
  const gms = [
    { type: "enlist", actor: chance.pick(CAST), side },
    { type: "strikeDetail", id: chance.int(0, 2) },
  ];
  return chance.pick<object>(gm ? [...anyones, ...gms] : anyones);
}

function chooseGoCommand({ chance, world, gm }: Player, battle: WheelBattle): object {
  const left = listYetToGo(battle, world).filter(({ hidden }) => gm || !hidden);
  const name = { type: "name", next: left.length > 0 ? chance.pick(left).actor : null };
  const ground = { difficult: chance.oneIn(4), dangerous: !chance.oneIn(3) };
  const move = { type: "move", hexes: chance.int(0, 3), rise: chance.pick([0, 0, 0, 6]), ...ground };
  const others = [{ type: "letGo" }, { type: "do", text: "Kicks" }, { type: "name", next: chance.pick(CAST) }];
  if (battle.climbs[getCurrentGo(battle)?.who.actor ?? ""] && chance.oneIn(2)) return { type: "letGo" };
  return chance.pick([name, name, move, move, chance.pick<object>(others)]);
}

function answerDeadline({ chance }: Player, { turn }: WheelBattle, side: number): object {
  const fail = { type: "fail", side };
  return chance.pick<object>([fail, fail, { type: "side", side, deadline: turn }, { type: "end", side }]);
}

function move(player: Player, { workflow, state }: WorkflowRun): Move | null {
  const { chance, world, plays, gm, windingUp } = player;
  const battle = state as WheelBattle;
  const playing = battle.stage !== "over";
  if (gm && playing && (windingUp || chance.oneIn(40)))
    return { command: { type: "end", side: chance.pick([0, null]) } };
  const roll = workflow.rolls?.wanted(state, world).find(({ actor }) => plays(actor));
  const character = roll && toCharacter(world.actor(roll.actor));
  if (character) return { roll, card: randomCard(character, roll as CheckRequest, chance) };
  if (windingUp || !playing) return null;
  const [overdue] = listOverdueSides(battle);
  if (gm && overdue !== undefined && chance.oneIn(2)) return { command: answerDeadline(player, battle, overdue) };
  if (chance.oneIn(10)) return { command: chooseSettingCommand(player) };
  if (battle.stage === "setting") return gm ? { command: { type: "begin" } } : null;
  const actor = getCurrentGo(battle)?.who.actor;
  return (actor ? plays(actor) : gm && battle.stage === "naming") ? { command: chooseGoCommand(player, battle) } : null;
}

export const game: Game = {
  workflows: [wheelWorkflow],
  world,
  open: ({ gm }) => (gm ? { workflow: wheelWorkflow, start: { combat: COMBAT } } : null),
  move,
};
