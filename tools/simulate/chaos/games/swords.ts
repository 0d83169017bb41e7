/** Swords and the shots of their Cuts, among falls, Knockbacks, rests and called Checks. */
import type { WorkflowRun } from "../../../../src/engine/referee/run";
import type { ActorRef } from "../../../../src/rules/targeting/actor-ref";
import { HUMANOID_PARTS } from "../../../../src/rules/body/parts";
import { toCharacter } from "../../../../src/rules/character/character";
import { createItemSnapshot } from "../../../../src/rules/character/factories";
import type { CheckRequest } from "../../../../src/rules/checks/request";
import { checkRequestWorkflow } from "../../../../src/rules/check-request/workflow";
import { moraleCallWorkflow } from "../../../../src/rules/check-request/morale-call";
import { destructionWorkflow } from "../../../../src/rules/hazard/destruction";
import { HAZARD_CHECKS, hazardWorkflow } from "../../../../src/rules/hazard/workflow";
import type { WorldData } from "../../../../src/engine/workflow/memory-world";
import { shotWorkflow } from "../../../../src/rules/shot/workflow";
import { listSwords } from "../../../../src/rules/sword-state/queries";
import { SWORD, type Sword } from "../../../../src/rules/sword-state/state";
import { swordWorkflow } from "../../../../src/rules/sword/workflow";
import { restWorkflow } from "../../../../src/rules/rest/workflow";
import type { Chance } from "../../play/chance";
import { randomFighter } from "../../play/random-cast";
import { randomCard } from "../../play/random-player";
import type { Batch, Game, Move, Opening, Player } from "../game";

const CAST = ["hero0", "hero1", "goon0", "goon1"];
const [SCENE, COMBAT] = ["Scene.roof", "Combat.roof"];
const who = (actor: string): ActorRef => ({ actor, token: `Token.${actor}` });

function world(chance: Chance): Partial<WorldData> {
  const gun = createItemSnapshot("weapon", "gun", { range: { optimal: 40, max: 80 }, readied: true });
  const crate = createItemSnapshot("gear", "crate", { durability: { value: 4, max: 4 } });
  const actors = CAST.map((uuid) => {
    const fighter = randomFighter(uuid.startsWith("goon") ? "goon" : "wanderer", uuid, chance);
    const own = [gun, crate].map((item) => ({ ...item, uuid: `${uuid}.${item.id}` }));
    return { ...fighter, items: [...fighter.items, ...own] };
  });
  const tokens = CAST.map((actor, index) => ({
    ...{ uuid: `Token.${actor}`, scene: SCENE, actor, name: actor, hidden: false },
    ...{ position: { x: index * 700, y: 0 }, width: 100, height: 100 },
  }));
  const combatants = CAST.map((actor) => ({
    ...{ id: actor, actor, token: `Token.${actor}`, name: actor },
    ...{ hidden: false, defeated: false, friendly: actor.startsWith("hero") },
  }));
  return {
    actors,
    scenes: [{ uuid: SCENE, grid: { shape: "square", size: 100, distance: 1, units: "m" }, walls: [], tokens }],
    documents: [{ uuid: COMBAT, type: SWORD, system: {}, combatants }],
  };
}

function open({ chance, plays, gm, world }: Player): Opening | Batch | null {
  if (listSwords(world).length === 0 && chance.oneIn(2)) {
    const start = { combat: COMBAT, anchor: "", cuts: chance.int(1, 4), seconds: 1 };
    return gm ? { workflow: swordWorkflow, start } : null;
  }
  const own = who(chance.pick(CAST.filter(plays)));
  const other = who(chance.pick(CAST.filter((actor) => actor !== own.actor)));
  const thing = { name: "Crate", durability: 4, item: `${own.actor}.crate` };
  const way = chance.pick([{ obstacle: { after: chance.int(0, 5), thing } }, { ledge: { after: 2, drop: 11 } }]);
  const push = {
    metres: 5,
    bearing: 45 * chance.int(0, 7),
    part: chance.pick(HUMANOID_PARTS),
    down: chance.oneIn(2),
    ...way,
  };
  const traits = { core: "physique", cultivation: null };
  const rollers = [own, other].map((each) => ({ who: each, ...traits }));
  const rest = {
    tasks: ["staunch", ...(gm ? ["treat"] : []), "repair", "recover"],
    days: chance.pick([1, 7]),
    clock: gm,
  };
  const shot = { workflow: shotWorkflow, start: { shooter: own, target: other, weapon: "gun" } };
  const group = gm ? CAST.map(who) : [own, chance.oneIn(4) ? other : own];
  const hazard = chance.oneIn(2) ? { push } : { fall: chance.int(4, 25) };
  return chance.pick<Opening | Batch>([
    { workflow: hazardWorkflow, starts: group.map((each) => ({ who: each, parts: [], ...hazard })) },
    ...(listSwords(world).length > 0 ? Array<Opening>(6).fill(shot) : []),
    { workflow: hazardWorkflow, start: { who: own, parts: [], fall: chance.int(4, 25) } },
    { workflow: hazardWorkflow, start: { who: own, parts: ["leftLeg"], push } },
    { workflow: restWorkflow, start: { party: gm ? [own, other] : [own], ...rest } },
    { workflow: checkRequestWorkflow, start: { rollers, reason: "", against: gm ? 1 : "eachOther", imposed: [] } },
    { workflow: moraleCallWorkflow, start: { party: [own, other], demand: null } },
    {
      workflow: destructionWorkflow,
      start: { who: own, thing, tool: null, choice: { ...traits, weapon: null, extra: [] } },
    },
  ]);
}

function swordMove({ chance, gm, plays, windingUp }: Player, { stage }: Sword): Move | null {
  const actor = chance.pick(CAST.filter(plays));
  if (gm && stage === "open" && (windingUp || chance.oneIn(8))) return { command: { type: "close" } };
  if (windingUp || !chance.oneIn(6)) return null;
  const command = chance.pick([
    { type: "say", actor, text: chance.pick(["", "Runs"]) },
    { type: "approach", actor, target: chance.pick(CAST) },
    { type: "telegraph", text: "Thunder" },
    { type: chance.oneIn(8) ? "sheathe" : "hurry" },
  ]);
  return { command };
}

function move(player: Player, { workflow, state }: WorkflowRun): Move | null {
  const { chance, world, plays, windingUp } = player;
  if (workflow.kind === SWORD) return swordMove(player, state as Sword);
  if (!windingUp && chance.oneIn(6)) {
    const which = workflow === hazardWorkflow ? { check: chance.pick(HAZARD_CHECKS) } : { place: chance.int(0, 2) };
    return { command: { type: "forgo", ...which } };
  }
  const roll = workflow.rolls?.wanted(state, world).find(({ actor }) => plays(actor));
  const character = roll && toCharacter(world.actor(roll.actor));
  return character ? { roll, card: randomCard(character, roll as CheckRequest, chance) } : null;
}

export const game: Game = {
  workflows: [
    ...[swordWorkflow, shotWorkflow, hazardWorkflow, destructionWorkflow],
    ...[restWorkflow, checkRequestWorkflow, moraleCallWorkflow],
  ],
  world,
  open,
  move,
};
