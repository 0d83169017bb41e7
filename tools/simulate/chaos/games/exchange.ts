/** Duels and brawls, with Interruptions, holds, weapons, arts, Morale, tokens and the GM's hand. */
import { compact } from "es-toolkit";
import type { WorkflowRun } from "../../../../src/engine/referee/run";
import { toCharacter } from "../../../../src/rules/character/character";
import type { Skill } from "../../../../src/rules/character/types";
import { getOptionTarget, type Option } from "../../../../src/rules/exchange/option";
import { STUNT_CONDITIONS, type StuntResult } from "../../../../src/rules/exchange/stunt-result";
import { listUnruledStunts } from "../../../../src/rules/exchange/stunts";
import { HUMANOID_PARTS } from "../../../../src/rules/body/parts";
import { SEVERITIES } from "../../../../src/rules/body/track";
import { isAbandoned, listExchanges } from "../../../../src/rules/exchange/interruptions";
import type { Entrant } from "../../../../src/rules/exchange/events";
import { exchangeWorkflow } from "../../../../src/rules/exchange/workflow";
import type { ExchangeCommand, ExchangeStart } from "../../../../src/rules/exchange/commands";
import { findOwedMoraleCheck, getOpenRank, isFighting, type Exchange } from "../../../../src/rules/exchange/state";
import { createExchangeContext, type ExchangeContext } from "../../../../src/rules/exchange/context";
import { listAwaitedFighters, mayStepIn, type AwaitedFighter } from "../../../../src/rules/exchange/waiting";
import { restWorkflow } from "../../../../src/rules/rest/workflow";
import { releaseWorkflow } from "../../../../src/rules/holds/release";
import { getPath, withPath } from "../../../../src/engine/workflow/paths";
import type { ActorSnapshot, ItemSnapshot, SceneSnapshot } from "../../../../src/engine/workflow/snapshot";
import type { DistanceSource } from "../../../../src/rules/space/distance-source";
import type { Chance } from "../../play/chance";
import { randomFighter } from "../../play/random-cast";
import { owedGmCommand, randomFlurryCommand, randomMeddling, randomSelection } from "../../play/random-player";
import type { Game, Move, Opening, Player } from "../game";
import { PLANS, getNearestPart } from "../../../../src/rules/body/plans";
import { teachRandomArts } from "../../play/random-art";
import { listAskedArts, listBystanderOffers } from "../../../../src/rules/exchange/art-moments";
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

/** A master thinks for far longer than the others, so few goons are one. */
export function trainGoon(fighter: ActorSnapshot, chance: Chance): ActorSnapshot {
  const skill: Skill = chance.oneIn(6) ? "master" : chance.pick(["rabble", "trained"]);
  return fighter.type === "goon" ? withPath(fighter, "system.skill", skill) : fighter;
}

/** So that there is something to take up. */
function dropWeapons(fighter: ActorSnapshot): ActorSnapshot {
  const drop = (item: ItemSnapshot): ItemSnapshot =>
    withPath(withPath(item, "system.lost", true), "system.readied", false);
  const canDrop = (item: ItemSnapshot): boolean => item.type === "weapon" && !getPath(item, "system.natural");
  return { ...fighter, items: fighter.items.map((item) => (canDrop(item) ? drop(item) : item)) };
}

/** Few random exchanges end in a hold, so a goon may begin in one. */
function fighterOf(uuid: string, chance: Chance): ActorSnapshot {
  const armed = trainGoon(randomFighter(uuid.startsWith("goon") ? "goon" : "wanderer", uuid, chance), chance);
  const mortal = chance.oneIn(5) ? dropWeapons(armed) : armed;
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
  const first = { ...entrant(player, actor, 0), ...(chance.oneIn(6) && { bomb: "weapon" }) };
  const start = { fighters: [first, ...foes(player, actor)], ground: chance.pick(GROUNDS) };
  const fights = listExchanges(world).filter(isFighting);
  if (fights.length === 0 || chance.oneIn(3)) return start;
  const fighters = chance.oneIn(3) ? start.fighters : start.fighters.slice(0, 1);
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

/** The clock leaves every open exchange behind. */
function letDayPass({ world, chance, gm }: Player): Opening | null {
  if (!gm || listExchanges(world).length === 0 || !chance.oneIn(4)) return null;
  return { workflow: restWorkflow, start: { party: [{ actor: chance.pick(CAST) }], tasks: [], days: 1, clock: true } };
}

const asks = (command: ExchangeCommand): Move => ({ command });

function randomStuntResult(chance: Chance): StuntResult {
  return chance.pick<StuntResult>([
    { type: "wound", part: chance.pick(HUMANOID_PARTS), severity: chance.pick(SEVERITIES) },
    { type: "condition", id: chance.pick(STUNT_CONDITIONS) },
    { type: "knockback", metres: chance.int(1, 5) },
    { type: "disarm" },
    { type: "damage", amount: chance.int(1, 3) },
  ]);
}

/** Now and then, a stunt on an Option's target in its place. */
function tryStunt(option: Option, chance: Chance): Option {
  const target = getOptionTarget(option);
  if (target === undefined || !chance.oneIn(5)) return option;
  return { type: "other", text: "Swings from a lamp", target, result: randomStuntResult(chance) };
}

/** The GM makes something else of a stunt, or nothing. */
function overruleStunt({ chance }: Player, table: ExchangeContext): Move | null {
  const [stunt] = listUnruledStunts(table);
  if (!stunt || chance.oneIn(2)) return null;
  const result = chance.oneIn(3) ? null : randomStuntResult(chance);
  return asks({ type: "rule", index: stunt.declaration.index, ruling: { result, waived: chance.oneIn(2) } });
}

function answer(player: Player, table: ExchangeContext, { fighter, need }: AwaitedFighter): Move | null {
  const { chance, world } = player;
  const { seat } = fighter;
  const reaction = randomReaction(listAskedArts(table, fighter), chance);
  if (reaction) return asks(reaction);
  if (need === "flurry") {
    const command = randomFlurryCommand(table, fighter, chance);
    return asks(
      "option" in command && command.option ? { ...command, option: tryStunt(command.option, chance) } : command,
    );
  }
  if (need === "target") {
    if (chance.oneIn(3)) return asks({ type: "withdraw", seat: 0 });
    return asks({ type: "target", seat: 0, fighters: foes(player, fighter.actor) });
  }
  if (need === "select") {
    const options = randomSelection(table, seat, chance).map((option) => tryStunt(option, chance));
    const text = chance.oneIn(40) ? "not a selection" : JSON.stringify(options);
    return { seat, text, sealed: (hash): ExchangeCommand => ({ type: "ready", seat, hash }) };
  }
  if (need === "morale" && chance.oneIn(5)) return asks({ type: "declineMorale", seat });
  const roll = exchangeWorkflow.rolls?.wanted(table.exchange, world).find((request) => request.seat === seat);
  const character = table.characters[seat];
  return roll && character ? { roll, card: randomCardWithArts(world, character, roll, chance) } : null;
}

function whim(player: Player, table: ExchangeContext): Move {
  const { chance, gm } = player;
  const fighter = chance.int(0, table.exchange.fighters.length - 1);
  if (gm && chance.oneIn(8)) return asks({ type: "goOnWithout", fighter });
  if (gm && chance.oneIn(10)) return asks({ type: "setGround", ground: chance.pick(GROUNDS) });
  if (gm && !chance.oneIn(4)) return asks(randomMeddling(table, chance));
  // Any seat: the referee must refuse those that are not this user's.
  const seat = chance.int(0, table.exchange.fighters.length - 1);
  if (chance.oneIn(4)) return asks({ type: "attack", fighters: opening(player).fighters });
  if (chance.oneIn(8)) return asks({ type: "abandon", seat });
  if (chance.oneIn(3)) return asks({ type: "join", entrant: entrant(player, chance.pick(CAST), chance.int(0, 1)) });
  return asks({ type: chance.pick(["unready", "unready", "return", "return", "yield"] as const), seat });
}

/** A command that nobody waits for, at one of the brief moments when it would count. */
function chooseAfterthought({ chance, gm, plays, world }: Player, table: ExchangeContext): ExchangeCommand | null {
  const { exchange } = table;
  const rank = getOpenRank(exchange);
  const commands = exchange.fighters.flatMap((fighter): (ExchangeCommand | false)[] => {
    const { seat, actor, absent } = fighter;
    const isOwn = plays(actor);
    return [
      isOwn && isAbandoned(exchange, world) && { type: "abandon", seat },
      isOwn && absent && { type: "return", seat },
      isOwn && mayStepIn(table, fighter) && { type: "stepIn", seat },
      isOwn && !!rank?.seals[seat] && !rank.revealed && chance.oneIn(2) && { type: "unready", seat },
      gm && seat === 0 && chance.oneIn(20) && { type: chance.pick(["end", "cancel"] as const) },
      gm && !!findOwedMoraleCheck(exchange, seat) && { type: "waiveMorale", fighter: seat },
      gm && !!rank?.declarations[seat] && chance.oneIn(3) && { type: "strikeOut", index: seat },
    ];
  });
  const possible = compact(commands);
  return possible.length > 0 ? chance.pick(possible) : null;
}

function move(player: Player, run: WorkflowRun): Move | null {
  const { chance, world } = player;
  if (run.workflow.kind !== exchangeWorkflow.kind) return null;
  const table = createExchangeContext(run.state as Exchange, world);
  // The Flurry is brief, and much that the GM can do counts only then.
  const whimOdds = player.gm && getOpenRank(table.exchange)?.revealed ? 6 : 25;
  if (!player.windingUp && chance.oneIn(whimOdds)) return whim(player, table);
  const afterthought = !player.windingUp && chance.oneIn(3) && chooseAfterthought(player, table);
  if (afterthought) return asks(afterthought);
  const overruling = player.gm && overruleStunt(player, table);
  if (overruling) return overruling;
  const owed = player.gm && owedGmCommand(table, chance);
  if (owed) return asks(owed);
  const lost = player.missingSeals.find(({ actor }) => player.plays(actor));
  if (lost && chance.oneIn(3)) return asks({ type: "chooseAgain", seat: lost.seat });
  // A bystander's player does not see a private exchange, so the GM answers for them.
  const answersFor = (actor: string): boolean => (run.whisper.length > 0 ? player.gm : player.plays(actor));
  const threatened = listBystanderOffers(table).filter(({ moment }) => answersFor(moment.situation.user.actor));
  const reaction = randomReaction(threatened, chance);
  if (reaction) return asks(reaction);
  const mine = listAwaitedFighters(table).filter(({ fighter }) => player.plays(fighter.actor));
  return mine.length > 0 ? answer(player, table, chance.pick(mine)) : null;
}

function followUp({ chance, gm }: Player, { workflow, state }: WorkflowRun): Move | null {
  if (!gm || workflow.kind !== exchangeWorkflow.kind || !chance.oneIn(4)) return null;
  const fighter = chance.int(0, (state as Exchange).fighters.length - 1);
  return asks({ type: "callMorale", fighter, demand: chance.int(0, 4) });
}

export const game: Game = {
  workflows: [exchangeWorkflow, releaseWorkflow, restWorkflow],
  world: (chance) => ({
    actors: CAST.map((uuid) => fighterOf(uuid, chance)),
    scenes: [scene],
    rules: { freeCommit: chance.oneIn(3), moveTokens: !chance.oneIn(5) },
  }),
  open: (player) => lettingGo(player) ?? letDayPass(player) ?? { workflow: exchangeWorkflow, start: opening(player) },
  move,
  followUp,
  starts: 7,
};
