/** Swords and the shots of their Cuts, among falls, Knockbacks, rests and called Checks. */
import type { Action } from "../../../src/referee/core/action";
import type { ActorRef } from "../../../src/rules/targeting/actor-ref";
import { PARTS } from "../../../src/rules/body/parts";
import { characterOf } from "../../../src/rules/character/character";
import { sketchItem } from "../../../src/rules/character/sketch";
import type { CheckRequest } from "../../../src/rules/checks/request";
import { contestProcedure } from "../../../src/rules/contests/contest";
import { moraleCallProcedure } from "../../../src/rules/contests/morale-call";
import { destructionProcedure } from "../../../src/rules/hazards/destruction";
import { HAZARD_CHECKS, hazardProcedure } from "../../../src/rules/hazards/hazard";
import type { WorldData } from "../../../src/rules/procedure/memory-world";
import { shotProcedure } from "../../../src/rules/shooting/shot";
import { swordsOf } from "../../../src/rules/swords/cut";
import { SWORD, type Sword } from "../../../src/rules/swords/state";
import { swordProcedure } from "../../../src/rules/swords/sword";
import { careProcedure } from "../../../src/rules/time/care";
import type { Chance } from "../../play/chance";
import { randomFighter } from "../../play/random-cast";
import { randomCard } from "../../play/random-player";
import type { Game, Move, Opening, Player } from "../game";

const CAST = ["hero0", "hero1", "goon0", "goon1"];
const [SCENE, COMBAT] = ["Scene.roof", "Combat.roof"];
const who = (actor: string): ActorRef => ({ actor, token: `Token.${actor}` });

function world(chance: Chance): Partial<WorldData> {
  const gun = sketchItem("weapon", "gun", { range: { optimal: 40, max: 80 }, readied: true });
  const crate = sketchItem("gear", "crate", { durability: { value: 4, max: 4 } });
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

function open({ chance, plays, gm, world }: Player): Opening | null {
  if (swordsOf(world).length === 0 && chance.oneIn(2)) {
    const start = { combat: COMBAT, anchor: "", cuts: chance.int(1, 4), seconds: 1 };
    return gm ? { procedure: swordProcedure, start } : null;
  }
  const own = who(chance.pick(CAST.filter(plays)));
  const other = who(chance.pick(CAST.filter((actor) => actor !== own.actor)));
  const thing = { name: "Crate", durability: 4, item: `${own.actor}.crate` };
  const way = chance.pick([{ obstacle: { after: chance.int(0, 5), thing } }, { ledge: { after: 2, drop: 11 } }]);
  const push = { metres: 5, bearing: 45 * chance.int(0, 7), part: chance.pick(PARTS), down: chance.oneIn(2), ...way };
  const traits = { core: "physique", cultivation: null };
  const rollers = [own, other].map((each) => ({ who: each, ...traits }));
  const rest = { tasks: ["staunch", "repair", "recover"], days: chance.pick([1, 7]), clock: gm };
  const shot = { procedure: shotProcedure, start: { shooter: own, target: other, weapon: "gun" } };
  return chance.pick<Opening>([
    ...(swordsOf(world).length > 0 ? Array<Opening>(6).fill(shot) : []),
    { procedure: hazardProcedure, start: { who: own, parts: [], fall: chance.int(4, 25) } },
    { procedure: hazardProcedure, start: { who: own, parts: ["leftLeg"], push } },
    { procedure: careProcedure, start: { party: gm ? [own, other] : [own], ...rest } },
    { procedure: contestProcedure, start: { rollers, reason: "", against: gm ? 1 : "eachOther", imposed: [] } },
    { procedure: moraleCallProcedure, start: { party: [own, other], demand: null } },
    {
      procedure: destructionProcedure,
      start: { who: own, thing, tool: null, choice: { ...traits, weapon: null, extra: [] } },
    },
  ]);
}

function swordMove({ chance, gm, plays, windingUp }: Player, { stage }: Sword): Move | null {
  const actor = chance.pick(CAST.filter(plays));
  if (gm && stage === "open" && (windingUp || chance.oneIn(8))) return { intent: { type: "close" } };
  if (windingUp || !chance.oneIn(6)) return null;
  const intent = chance.pick([
    { type: "say", actor, text: chance.pick(["", "Runs"]) },
    { type: "approach", actor, target: chance.pick(CAST) },
    { type: "telegraph", text: "Thunder" },
    { type: chance.oneIn(8) ? "sheathe" : "hurry" },
  ]);
  return { intent };
}

function move(player: Player, { procedure, state }: Action): Move | null {
  const { chance, world, plays, windingUp } = player;
  if (procedure.kind === SWORD) return swordMove(player, state as Sword);
  if (!windingUp && chance.oneIn(10)) {
    const which = chance.pick([{ check: chance.pick(HAZARD_CHECKS) }, { place: chance.int(0, 2) }]);
    return { intent: { type: "forgo", ...which } };
  }
  const roll = procedure.rolls?.wanted(state, world).find(({ actor }) => plays(actor));
  const character = roll && characterOf(world.actor(roll.actor));
  return character ? { roll, card: randomCard(character, roll as CheckRequest, chance) } : null;
}

export const game: Game = {
  procedures: [
    ...[swordProcedure, shotProcedure, hazardProcedure, destructionProcedure],
    ...[careProcedure, contestProcedure, moraleCallProcedure],
  ],
  world,
  open,
  move,
};
