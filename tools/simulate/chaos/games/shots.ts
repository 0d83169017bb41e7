/** Shots, Bursts, reloads, Surprise Attacks and Blasts, with arts, the GM's leave and the Morale Checks that follow. */
import type { WorkflowRun } from "../../../../src/engine/referee/run";
import { getItemUuid } from "../../../../src/engine/workflow/item-changes";
import type { ActorRef } from "../../../../src/rules/targeting/actor-ref";
import type { ApprovalState } from "../../../../src/rules/attack/gm-approval";
import { ZONES } from "../../../../src/rules/blast/area";
import { BLAST, awaitsRelease, blastWorkflow } from "../../../../src/rules/blast/workflow";
import { chooseSafestParts } from "../../../../src/rules/blast/parts";
import type { BlastState } from "../../../../src/rules/blast/state";
import { unopposedWorkflow } from "../../../../src/rules/unopposed/workflow";
import { HUMANOID_PARTS } from "../../../../src/rules/body/parts";
import { toCharacter } from "../../../../src/rules/character/character";
import { createItemSnapshot } from "../../../../src/rules/character/factories";
import type { CheckRequest } from "../../../../src/rules/checks/request";
import type { ActorSnapshot } from "../../../../src/engine/workflow/snapshot";
import { reloadWorkflow } from "../../../../src/rules/shot/reload";
import { shotWorkflow } from "../../../../src/rules/shot/workflow";
import type { Chance } from "../../play/chance";
import { randomFighter } from "../../play/random-cast";
import { answerChecks } from "../checks";
import type { Game, Move, Opening, Player } from "../game";
import { SQUARE, createRowScene, getTokenRef } from "../scene";
import { teachRandomArts } from "../../play/random-art";
import { SHOT_TRIGGERS, randomCardWithArts } from "../../play/random-reactions";
import { isRejection } from "../../../../src/engine/workflow/workflow";
import { chooseBestRollConfig } from "../../../../src/rules/checks/pool";
import { acceptRollWithArts } from "../../../../src/rules/reactions/roll-arts";
import { sheetRollWorkflow } from "../../../../src/rules/sheet-roll/workflow";

/** Each with their column. The heroes stand shoulder to shoulder, and so do the goons, so that shots stray. */
const COLUMNS = { hero0: 0, hero1: 1, hero2: 4, goon0: 9, goon1: 10 };
const CAST = Object.keys(COLUMNS);
const SCENE = "Scene.street";

/** Adds a gun and a bomb. */
export function armFighter(fighter: ActorSnapshot): ActorSnapshot {
  const gun = { range: { optimal: 5, max: 8 }, ammo: { value: 4, max: 5, reserve: 9 }, burst: 3, readied: true };
  const bomb = { severity: "flesh", tags: ["thrown"], "blast.shape": "circle", "blast.radius": 3, "blast.fringe": 1 };
  const items = [
    createItemSnapshot("weapon", "gun", gun),
    createItemSnapshot("weapon", "bomb", { ...bomb, "blast.demand": 1 }),
  ];
  const own = items.map((item) => ({ ...item, uuid: getItemUuid(fighter.uuid, item.id) }));
  return { ...fighter, items: [...fighter.items, ...own] };
}

function armed(uuid: string, chance: Chance): ActorSnapshot {
  const mortal = randomFighter(uuid.startsWith("goon") ? "goon" : "wanderer", uuid, chance);
  return armFighter(chance.oneIn(3) ? teachRandomArts(mortal, SHOT_TRIGGERS, chance) : mortal);
}

/** A Check from the sheet, if its roller has an art for it and uses it. */
function rollWithArt({ chance, world }: Player, roller: ActorRef): Opening | null {
  const character = toCharacter(world.actor(roller.actor));
  if (!character) return null;
  const choice = chooseBestRollConfig(character, "melee");
  const request: CheckRequest = { id: "sheet", actor: roller.actor, kind: "melee", choice, imposed: [] };
  const accepted = acceptRollWithArts(world, character, request, randomCardWithArts(world, character, request, chance));
  const arts = isRejection(accepted) ? undefined : accepted.rolled.arts;
  return arts ? { workflow: sheetRollWorkflow, start: { who: roller, rolled: { arts } } } : null;
}

function open(player: Player): Opening {
  const { chance, plays } = player;
  const own = getTokenRef(chance.pick(CAST.filter(plays)));
  const check = chance.oneIn(2) && rollWithArt(player, own);
  if (check) return check;
  const target = getTokenRef(chance.pick(CAST.filter((actor) => actor !== own.actor)));
  const [anyway, part] = [chance.oneIn(2), chance.pick(HUMANOID_PARTS)];
  const shot = { shooter: own, target, weapon: "gun", anyway };
  const manner = chance.pick([{ type: "surprise" }, { type: "unopposed", wounds: 1, demand: 1 }]);
  const aim = { scene: SCENE, x: chance.int(0, 10 * SQUARE), y: 0, direction: 0, elevation: chance.pick([0, 0, 4]) };
  const where = chance.oneIn(3) ? [{ who: target, zone: chance.pick(ZONES) }] : aim;
  const blast = { workflow: blastWorkflow, start: { cause: { source: own, weapon: "bomb" }, where, anyway } };
  return chance.pick<Opening>([
    { workflow: shotWorkflow, start: shot },
    { workflow: shotWorkflow, start: { ...shot, burst: true } },
    { workflow: shotWorkflow, start: { ...shot, called: part } },
    { workflow: reloadWorkflow, start: { who: own, weapon: "gun" } },
    { workflow: unopposedWorkflow, start: { attacker: own, target, weapon: "gun", part, manner, anyway } },
    blast,
    blast,
  ]);
}

/** Anything, from anyone: the referee must refuse what is not theirs to send, or comes at the wrong time. */
function whim({ chance }: Player): unknown {
  const [actor, index, zone] = [chance.pick(CAST), chance.int(0, 2), chance.pick(ZONES)];
  return chance.pick([
    { type: chance.pick(["callOff", "meet", "allow", "loose"]) },
    { type: "stray", bystander: getTokenRef(actor) },
    { type: "intercept", by: getTokenRef(actor) },
    { type: "catch", who: getTokenRef(actor), zone },
    { type: "zone", target: index, zone },
    { type: "spare", target: index },
    { type: "callMorale", actor },
    { type: "setMoraleDemand", check: index, demand: chance.int(0, 3) },
    { type: "waiveMorale", check: index },
  ]);
}

function blastCommands({ world, gm, plays, chance, windingUp }: Player, state: BlastState): unknown[] {
  if (gm && !windingUp && chance.oneIn(5)) {
    const target = chance.int(0, Math.max(0, state.targets.length - 1));
    return [{ type: "spare", target }, { type: "zone", target, zone: chance.pick(ZONES) }, { type: "callOff" }];
  }
  if (awaitsRelease(state)) return gm ? [{ type: "loose" }] : [];
  return state.targets.flatMap(({ party: { actor }, rolled, parts }, target) => {
    const character = rolled && !parts && plays(actor) ? toCharacter(world.actor(actor)) : null;
    return character ? [{ type: "choose", target, parts: chooseSafestParts(character, "flesh") }] : [];
  });
}

function move(player: Player, run: WorkflowRun): Move | null {
  const { chance, gm } = player;
  const { workflow, state } = run;
  if (!workflow.rolls) return null;
  if (!player.windingUp && chance.oneIn(8)) return { command: whim(player) };
  if (gm && workflow === shotWorkflow && chance.oneIn(15)) return { command: { type: "meet" } };
  if ((state as ApprovalState).leave === "asked")
    return gm ? { command: { type: chance.oneIn(4) ? "callOff" : "allow" } } : null;
  return answerChecks(player, run, workflow.kind === BLAST ? blastCommands(player, state as BlastState) : []);
}

/** The GM has second thoughts: a miss strays, a Blast catches one more, or someone must check Morale after all. */
function followUp({ chance, gm }: Player, { workflow }: WorkflowRun): Move | null {
  if (!gm || !workflow.rolls || !chance.oneIn(4)) return null;
  const who = getTokenRef(chance.pick(CAST));
  const command = chance.pick([
    { type: "stray", bystander: who },
    { type: "catch", who, zone: chance.pick(ZONES) },
    { type: "callMorale", actor: who.actor },
  ]);
  return { command };
}

export const game: Game = {
  workflows: [shotWorkflow, reloadWorkflow, unopposedWorkflow, blastWorkflow, sheetRollWorkflow],
  world: (chance) => ({
    actors: CAST.map((uuid) => armed(uuid, chance)),
    scenes: [createRowScene(SCENE, COLUMNS, chance)],
  }),
  open,
  move,
  followUp,
};
