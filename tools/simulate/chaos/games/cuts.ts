/**
 * A gunfight in a Sword, with few rounds and one bomb each.
 * Shots are left unrolled, and the GM forces Cuts on or takes them back.
 */
import type { WorkflowRun } from "../../../../src/engine/referee/run";
import type { ActorRef } from "../../../../src/rules/targeting/actor-ref";
import { BLAST, blastWorkflow } from "../../../../src/rules/blast/workflow";
import { SHOT } from "../../../../src/rules/shot/cut";
import { reloadWorkflow } from "../../../../src/rules/shot/reload";
import { shotWorkflow } from "../../../../src/rules/shot/workflow";
import { listSwords } from "../../../../src/rules/sword-state/queries";
import { SWORD, isSwordOver, getCurrentCut, type Sword } from "../../../../src/rules/sword-state/state";
import { swordWorkflow } from "../../../../src/rules/sword/workflow";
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
  if (listSwords(world).every(isSwordOver)) {
    const start = { combat: COMBAT, anchor: "", cuts: chance.int(2, 4), seconds: 3 };
    return gm ? { workflow: swordWorkflow, start } : null;
  }
  const own = who(chance.pick([...HEROES, ...GOONS].filter(plays)));
  const target = who(chance.pick(gm ? HEROES : GOONS));
  const shot = { workflow: shotWorkflow, start: { shooter: own, target, weapon: "gun", burst: chance.oneIn(3) } };
  const where = [{ who: target, zone: "core" }];
  const blast = { workflow: blastWorkflow, start: { cause: { source: own, weapon: "bomb" }, where } };
  const reload = { workflow: reloadWorkflow, start: { who: own, weapon: "gun" } };
  return chance.pick<Opening>([shot, shot, shot, shot, blast, blast, reload]);
}

export function takeBackCut({ chance }: Player): Move {
  return { command: { type: "takeBack", all: chance.oneIn(4) } };
}

function move(player: Player, run: WorkflowRun): Move | null {
  if (run.workflow.kind !== SWORD) return shots.move(player, run);
  const { chance, gm, windingUp } = player;
  if (!gm) return null;
  if (!windingUp && chance.oneIn(12)) return { command: { type: "loose" } };
  if (!windingUp && chance.oneIn(15)) return takeBackCut(player);
  const sword = run.state as Sword;
  if (sword.stage !== "open") return { command: { type: "hurry" } };
  return windingUp || chance.oneIn(getCurrentCut(sword).deeds.length > 1 ? 2 : 15)
    ? { command: { type: "close" } }
    : null;
}

export const game: Game = {
  workflows: [swordWorkflow, shotWorkflow, blastWorkflow, reloadWorkflow],
  world(chance) {
    const combatants = [...HEROES, ...GOONS].map((actor) => ({
      ...{ id: actor, actor, token: `Token.${actor}`, name: actor },
      ...{ hidden: false, defeated: false, friendly: HEROES.includes(actor) },
    }));
    return { ...shots.world(chance), documents: [{ uuid: COMBAT, type: SWORD, system: {}, combatants }] };
  },
  open,
  move,
  followUp: (player, { workflow }) =>
    player.gm && workflow.kind === SWORD && player.chance.oneIn(3) ? takeBackCut(player) : null,
  starts: 12,
  leftForGood: [SHOT, BLAST],
};
