/** Shots, Bursts, reloads, Surprise Attacks and Blasts, with the GM's leave and the Morale Checks that follow. */
import type { Action } from "../../../src/referee/core/action";
import type { Aftermath } from "../../../src/rules/aftermath/aftermath";
import { owedChecks } from "../../../src/rules/aftermath/morale-checks";
import type { ActorRef } from "../../../src/rules/targeting/actor-ref";
import type { Attempt } from "../../../src/rules/attack/leave";
import { ZONES } from "../../../src/rules/blasts/area";
import { BLAST, awaitsRelease, blastProcedure } from "../../../src/rules/blasts/blast";
import { safestParts } from "../../../src/rules/blasts/parts";
import type { BlastState } from "../../../src/rules/blasts/state";
import { blowProcedure } from "../../../src/rules/blows/blow";
import { PARTS } from "../../../src/rules/body/parts";
import { characterOf } from "../../../src/rules/character/character";
import { sketchItem } from "../../../src/rules/character/sketch";
import type { CheckRequest } from "../../../src/rules/checks/request";
import type { ActorView, SceneView } from "../../../src/rules/procedure/world";
import { reloadProcedure } from "../../../src/rules/shooting/reload";
import { shotProcedure } from "../../../src/rules/shooting/shot";
import type { Chance } from "../../play/chance";
import { randomFighter } from "../../play/random-cast";
import { randomCard } from "../../play/random-player";
import type { Game, Move, Opening, Player } from "../game";

/** Each with their column. The heroes stand shoulder to shoulder, and so do the goons, so that shots stray. */
const COLUMNS = { hero0: 0, hero1: 1, hero2: 4, goon0: 9, goon1: 10 };
const CAST = Object.keys(COLUMNS);
const SQUARE = 100;

const scene: SceneView = {
  uuid: "Scene.street",
  grid: { shape: "square", size: SQUARE, distance: 1, units: "m" },
  walls: [],
  tokens: Object.entries(COLUMNS).map(([actor, column]) => ({
    ...{ uuid: `Token.${actor}`, scene: "Scene.street", actor, name: actor, hidden: false },
    ...{ position: { x: column * SQUARE, y: 0 }, width: SQUARE, height: SQUARE },
  })),
};

function armed(uuid: string, chance: Chance): ActorView {
  const fighter = randomFighter(uuid.startsWith("goon") ? "goon" : "wanderer", uuid, chance);
  const gun = { range: { optimal: 5, max: 8 }, ammo: { value: 4, max: 4, reserve: 9 }, burst: 3, readied: true };
  const bomb = { severity: "flesh", tags: ["thrown"], "blast.shape": "circle", "blast.radius": 3, "blast.fringe": 1 };
  const items = [sketchItem("weapon", "gun", gun), sketchItem("weapon", "bomb", { ...bomb, "blast.demand": 1 })];
  return { ...fighter, items: [...fighter.items, ...items.map((item) => ({ ...item, uuid: `${uuid}.${item.id}` }))] };
}

const who = (actor: string): ActorRef => ({ actor, token: `Token.${actor}` });

function open({ chance, plays }: Player): Opening {
  const own = who(chance.pick(CAST.filter(plays)));
  const target = who(chance.pick(CAST.filter((actor) => actor !== own.actor)));
  const [anyway, part] = [chance.oneIn(2), chance.pick(PARTS)];
  const shot = { shooter: own, target, weapon: "gun", anyway };
  const manner = chance.pick([{ type: "surprise" }, { type: "unopposed", wounds: 1, demand: 1 }]);
  const aim = { scene: scene.uuid, x: chance.int(0, 10 * SQUARE), y: 0, direction: 0 };
  const where = chance.oneIn(3) ? [{ who: target, zone: chance.pick(ZONES) }] : aim;
  const blast = { procedure: blastProcedure, start: { cause: { source: own, weapon: "bomb" }, where, anyway } };
  return chance.pick<Opening>([
    { procedure: shotProcedure, start: shot },
    { procedure: shotProcedure, start: { ...shot, burst: true } },
    { procedure: shotProcedure, start: { ...shot, called: part } },
    { procedure: reloadProcedure, start: { who: own, weapon: "gun" } },
    { procedure: blowProcedure, start: { attacker: own, target, weapon: "gun", part, manner, anyway } },
    blast,
    blast,
  ]);
}

/** Anything, from anyone: the referee must refuse what is not theirs to send, or comes at the wrong time. */
function whim({ chance }: Player): unknown {
  const [actor, index, zone] = [chance.pick(CAST), chance.int(0, 2), chance.pick(ZONES)];
  return chance.pick([
    { type: chance.pick(["callOff", "meet", "allow", "loose"]) },
    { type: "stray", bystander: who(actor) },
    { type: "intercept", by: who(actor) },
    { type: "catch", who: who(actor), zone },
    { type: "zone", target: index, zone },
    { type: "spare", target: index },
    { type: "callMorale", actor },
    { type: "setMoraleDemand", check: index, demand: chance.int(0, 3) },
    { type: "waiveMorale", check: index },
  ]);
}

function blastIntents({ world, gm, plays }: Player, state: BlastState): unknown[] {
  if (awaitsRelease(state)) return gm ? [{ type: "loose" }] : [];
  return state.targets.flatMap(({ party: { actor }, rolled, parts }, target) => {
    const character = rolled && !parts && plays(actor) ? characterOf(world.actor(actor)) : null;
    return character ? [{ type: "choose", target, parts: safestParts(character, "flesh") }] : [];
  });
}

function move(player: Player, { procedure, state }: Action): Move | null {
  const { chance, world, gm, plays } = player;
  if (procedure.kind === reloadProcedure.kind) return null;
  if (!player.windingUp && chance.oneIn(8)) return { intent: whim(player) };
  const { leave, aftermath } = state as Attempt & { aftermath: Aftermath };
  if (leave === "asked") return gm ? { intent: { type: chance.oneIn(4) ? "callOff" : "allow" } } : null;
  const rolls = (procedure.rolls?.wanted(state, world) ?? []).flatMap((roll): Move[] => {
    const character = plays(roll.actor) ? characterOf(world.actor(roll.actor)) : null;
    return character ? [{ roll, card: randomCard(character, roll as CheckRequest, chance) }] : [];
  });
  const intents = [
    ...(procedure.kind === BLAST ? blastIntents(player, state as BlastState) : []),
    ...owedChecks(aftermath).flatMap(([check, { actor }]) =>
      plays(actor) && chance.oneIn(4) ? { type: "giveUp", check } : [],
    ),
  ];
  const moves = [...rolls, ...intents.map((intent) => ({ intent }))];
  return moves.length > 0 ? chance.pick(moves) : null;
}

export const game: Game = {
  procedures: [shotProcedure, reloadProcedure, blowProcedure, blastProcedure],
  world: (chance) => ({ actors: CAST.map((uuid) => armed(uuid, chance)), scenes: [scene] }),
  open,
  move,
};
