/** A gunfight in a Sword, with few rounds and one bomb each. Shots are left unrolled, and the GM forces Cuts on. */
import type { Action } from "../../../src/referee/core/action";
import type { ActorRef } from "../../../src/rules/targeting/actor-ref";
import { BLAST, blastProcedure } from "../../../src/rules/blasts/blast";
import { SHOT } from "../../../src/rules/shooting/cut";
import { reloadProcedure } from "../../../src/rules/shooting/reload";
import { shotProcedure } from "../../../src/rules/shooting/shot";
import { swordsOf } from "../../../src/rules/swords/cut";
import { SWORD, isOver, presentCut, type Sword } from "../../../src/rules/swords/state";
import { swordProcedure } from "../../../src/rules/swords/sword";
import type { Game, Move, Opening, Player } from "../game";
import { game as shots } from "./shots";

/** Far enough from the other side that nobody can reach a shooter. */
const [HEROES, GOONS] = [
  ["hero0", "hero1"],
  ["goon0", "goon1"],
];
const COMBAT = "Combat.street";
const who = (actor: string): ActorRef => ({ actor, token: `Token.${actor}` });

function open({ chance, plays, gm, world }: Player): Opening | null {
  if (swordsOf(world).every(isOver)) {
    const start = { combat: COMBAT, anchor: "", cuts: chance.int(2, 4), seconds: 3 };
    return gm ? { procedure: swordProcedure, start } : null;
  }
  const own = who(chance.pick([...HEROES, ...GOONS].filter(plays)));
  const target = who(chance.pick(gm ? HEROES : GOONS));
  const shot = { procedure: shotProcedure, start: { shooter: own, target, weapon: "gun", burst: chance.oneIn(3) } };
  const where = [{ who: target, zone: "core" }];
  const blast = { procedure: blastProcedure, start: { cause: { source: own, weapon: "bomb" }, where } };
  const reload = { procedure: reloadProcedure, start: { who: own, weapon: "gun" } };
  return chance.pick<Opening>([shot, shot, shot, shot, blast, blast, reload]);
}

function move(player: Player, action: Action): Move | null {
  if (action.procedure.kind !== SWORD) return shots.move(player, action);
  const { chance, gm, windingUp } = player;
  if (gm && !windingUp && chance.oneIn(20)) return { intent: { type: "loose" } };
  if (!gm) return null;
  const sword = action.state as Sword;
  if (sword.stage !== "open") return { intent: { type: "hurry" } };
  return windingUp || chance.oneIn(presentCut(sword).deeds.length > 1 ? 2 : 15) ? { intent: { type: "close" } } : null;
}

export const game: Game = {
  procedures: [swordProcedure, shotProcedure, blastProcedure, reloadProcedure],
  world(chance) {
    const combatants = [...HEROES, ...GOONS].map((actor) => ({
      ...{ id: actor, actor, token: `Token.${actor}`, name: actor },
      ...{ hidden: false, defeated: false, friendly: HEROES.includes(actor) },
    }));
    return { ...shots.world(chance), documents: [{ uuid: COMBAT, type: SWORD, system: {}, combatants }] };
  },
  open,
  move,
  starts: 12,
  leftForGood: [SHOT, BLAST],
};
