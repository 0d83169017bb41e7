/** Duels and brawls, with Interruptions, holds, weapons, arts, Morale, tokens and the GM's hand. */
import type { WorkflowRun } from "../../../../src/engine/referee/run";
import { toCharacter } from "../../../../src/rules/character/character";
import { listExchanges } from "../../../../src/rules/exchange/interruptions";
import type { Entrant } from "../../../../src/rules/exchange/events";
import { exchangeWorkflow } from "../../../../src/rules/exchange/workflow";
import type { ExchangeCommand, ExchangeStart } from "../../../../src/rules/exchange/commands";
import { isFighting, type Exchange } from "../../../../src/rules/exchange/state";
import { createExchangeContext, type ExchangeContext } from "../../../../src/rules/exchange/context";
import { listAwaitedFighters, type AwaitedFighter } from "../../../../src/rules/exchange/waiting";
import { releaseWorkflow } from "../../../../src/rules/holds/release";
import { withPath } from "../../../../src/engine/workflow/paths";
import type { ActorSnapshot, SceneSnapshot } from "../../../../src/engine/workflow/snapshot";
import type { DistanceSource } from "../../../../src/rules/space/distance-source";
import type { Chance } from "../../play/chance";
import { randomFighter } from "../../play/random-cast";
import { owedGmCommand, randomFlurryCommand, randomMeddling, randomSelection } from "../../play/random-player";
import type { Game, Move, Opening, Player } from "../game";
import { PLANS, getNearestPart } from "../../../../src/rules/body/plans";
import { teachRandomArts } from "../../play/random-art";
import { listAskedArts } from "../../../../src/rules/exchange/art-moments";
import { EXCHANGE_TRIGGERS, randomCardWithArts, randomReaction } from "../../play/random-reactions";

const CAST = ["hero0", "hero1", "hero2", "goon0", "goon1"];
const SQUARE = 100;
const GROUNDS: DistanceSource[] = [{ by: "none" }, { by: "table", gap: 1, pairs: {} }, { by: "tokens", drifts: [] }];

const scene: SceneSnapshot = {
  uuid: "Scene.yard",
  grid: { shape: "square", size: SQUARE, distance: 1, units: "m" },
  walls: [
    [
      { x: 9 * SQUARE, y: 0 },
      { x: 9 * SQUARE, y: 20 * SQUARE },
    ],
  ],
  tokens: CAST.map((actor, index) => ({
    uuid: `Token.${actor}`,
    scene: "Scene.yard",
    actor,
    name: actor,
    hidden: false,
    position: { x: (5 + (index % 3)) * SQUARE, y: (5 + Math.floor(index / 3)) * SQUARE },
    width: SQUARE,
    height: SQUARE,
  })),
};

/** Few random exchanges end in a hold, so a goon may begin in one. */
function fighterOf(uuid: string, chance: Chance): ActorSnapshot {
  const mortal = randomFighter(uuid.startsWith("goon") ? "goon" : "wanderer", uuid, chance);
  const fighter = chance.oneIn(3) ? teachRandomArts(mortal, EXCHANGE_TRIGGERS, chance) : mortal;
  if (uuid !== "goon1" || !chance.oneIn(3)) return fighter;
  const part = getNearestPart(toCharacter(fighter)?.plan ?? PLANS.humanoid, "leftArm").id;
  return withPath(fighter, "system.holds", [{ by: "hero1", part, pinned: false }]);
}

function entrant({ world }: Player, actor: string, side: number): Entrant {
  return { actor, side, ...(world.token(`Token.${actor}`) && { token: `Token.${actor}` }) };
}

function foes(player: Player, of: string): Entrant[] {
  const { chance, world } = player;
  const others = CAST.filter((actor) => actor !== of && world.actor(actor));
  const first = others[chance.int(0, Math.max(0, others.length - 1))] ?? of;
  const more = others.filter((actor) => actor !== first && chance.oneIn(5));
  return [first, ...more].map((actor) => entrant(player, actor, chance.oneIn(6) ? 2 : 1));
}

function opening(player: Player): ExchangeStart {
  const { chance, world } = player;
  const actor = chance.pick(CAST.filter(player.plays));
  const start = { fighters: [entrant(player, actor, 0), ...foes(player, actor)], ground: chance.pick(GROUNDS) };
  const fights = listExchanges(world).filter(isFighting);
  if (fights.length === 0 || chance.oneIn(2)) return start;
  const fighters = chance.oneIn(2) ? start.fighters : start.fighters.slice(0, 1);
  return { ...start, fighters, interrupts: chance.pick(fights).key };
}

function lettingGo({ world, chance, plays }: Player): Opening | null {
  const holds = CAST.flatMap((held) =>
    (toCharacter(world.actor(held))?.system.holds ?? []).map(({ by, part }) => ({ by, held, part })),
  ).filter(({ by }) => plays(by));
  return holds.length > 0 && listExchanges(world).length > 0 && chance.oneIn(2)
    ? { workflow: releaseWorkflow, start: chance.pick(holds) }
    : null;
}

const asks = (command: ExchangeCommand): Move => ({ command });

function answer(player: Player, table: ExchangeContext, { fighter, need }: AwaitedFighter): Move | null {
  const { chance, world } = player;
  const { seat } = fighter;
  const reaction = randomReaction(listAskedArts(table, fighter), chance);
  if (reaction) return asks(reaction);
  if (need === "flurry") return asks(randomFlurryCommand(table, fighter, chance));
  if (need === "target") {
    if (chance.oneIn(4)) return asks({ type: "withdraw", seat: 0 });
    return asks({ type: "target", seat: 0, fighters: foes(player, fighter.actor) });
  }
  if (need === "select") {
    const text = chance.oneIn(40) ? "not a selection" : JSON.stringify(randomSelection(table, seat, chance));
    return { seat, text, sealed: (hash): ExchangeCommand => ({ type: "ready", seat, hash }) };
  }
  if (need === "morale" && chance.oneIn(5)) return asks({ type: "declineMorale", seat });
  const roll = exchangeWorkflow.rolls?.wanted(table.exchange, world).find((request) => request.seat === seat);
  const character = table.characters[seat];
  return roll && character ? { roll, card: randomCardWithArts(world, character, roll, chance) } : null;
}

function whim(player: Player, table: ExchangeContext): Move {
  const { chance, gm } = player;
  if (gm && !chance.oneIn(4)) return asks(randomMeddling(table, chance));
  // Any seat: the referee must refuse those that are not this user's.
  const seat = chance.int(0, table.exchange.fighters.length - 1);
  if (chance.oneIn(4)) return asks({ type: "attack", fighters: opening(player).fighters });
  if (chance.oneIn(8)) return asks({ type: "abandon", seat });
  if (chance.oneIn(3)) return asks({ type: "join", entrant: entrant(player, chance.pick(CAST), chance.int(0, 1)) });
  return asks({ type: chance.pick(["unready", "unready", "return", "return", "yield"] as const), seat });
}

function move(player: Player, run: WorkflowRun): Move | null {
  const { chance, world } = player;
  if (run.workflow.kind !== exchangeWorkflow.kind) return null;
  const table = createExchangeContext(run.state as Exchange, world);
  if (!player.windingUp && chance.oneIn(25)) return whim(player, table);
  const owed = player.gm && owedGmCommand(table, chance);
  if (owed) return asks(owed);
  const lost = player.missingSeals.find(({ actor }) => player.plays(actor));
  if (lost && chance.oneIn(3)) return asks({ type: "chooseAgain", seat: lost.seat });
  const mine = listAwaitedFighters(table).filter(({ fighter }) => player.plays(fighter.actor));
  return mine.length > 0 ? answer(player, table, chance.pick(mine)) : null;
}

export const game: Game = {
  workflows: [exchangeWorkflow, releaseWorkflow],
  world: (chance) => ({
    actors: CAST.map((uuid) => fighterOf(uuid, chance)),
    scenes: [scene],
    rules: { freeCommit: chance.oneIn(3), moveTokens: !chance.oneIn(5) },
  }),
  open: (player) => lettingGo(player) ?? { workflow: exchangeWorkflow, start: opening(player) },
  move,
};
