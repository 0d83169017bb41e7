/**
 * The main rules all at once, in a Sword on a small map: Goons act, a wave arrives, attacks and Magicks are intercepted,
 * weapons change hands, fighters bleed to death, and the GM takes Cuts back.
 */
import type { WorkflowRun } from "../../../../src/engine/referee/run";
import type { WorldData } from "../../../../src/engine/workflow/memory-world";
import { withPath } from "../../../../src/engine/workflow/paths";
import type { ActorSnapshot } from "../../../../src/engine/workflow/snapshot";
import { ART, getInterceptionKey, type ArtState } from "../../../../src/rules/art/state";
import { artWorkflow } from "../../../../src/rules/art/workflow";
import type { BlastState } from "../../../../src/rules/blast/state";
import { BLAST, blastWorkflow } from "../../../../src/rules/blast/workflow";
import { toCharacter } from "../../../../src/rules/character/character";
import type { Entrant } from "../../../../src/rules/exchange/events";
import { findExchange } from "../../../../src/rules/exchange/interruptions";
import { getBombBlastKey, getExchangeKey, isMagickInterception } from "../../../../src/rules/exchange/linked-runs";
import { EXCHANGE, type Exchange } from "../../../../src/rules/exchange/state";
import { exchangeWorkflow } from "../../../../src/rules/exchange/workflow";
import { hasBledOut } from "../../../../src/rules/rest/first-aid";
import { restWorkflow } from "../../../../src/rules/rest/workflow";
import { SHOT } from "../../../../src/rules/shot/cut";
import { reloadWorkflow } from "../../../../src/rules/shot/reload";
import type { ShotState } from "../../../../src/rules/shot/state";
import { shotWorkflow } from "../../../../src/rules/shot/workflow";
import { listSwords } from "../../../../src/rules/sword-state/queries";
import { SWORD, getCurrentCut, isSwordOver, type Sword } from "../../../../src/rules/sword-state/state";
import { WAVE_PATH } from "../../../../src/rules/sword-state/wave";
import { swordWorkflow } from "../../../../src/rules/sword/workflow";
import { toActorRef, type ActorRef } from "../../../../src/rules/targeting/actor-ref";
import { handOverWorkflow } from "../../../../src/rules/things/hand-over";
import { unopposedWorkflow } from "../../../../src/rules/unopposed/workflow";
import type { Chance } from "../../play/chance";
import { teachRandomArts } from "../../play/random-art";
import { randomFighter } from "../../play/random-cast";
import { EXCHANGE_TRIGGERS } from "../../play/random-reactions";
import { answerChecks } from "../checks";
import type { Game, Move, Opening, Player } from "../game";
import { createRowScene, getTokenRef } from "../scene";
import { takeBackCut } from "./cuts";
import { game as exchanges, trainGoon } from "./exchange";
import { armFighter, game as shots } from "./shots";

const [SCENE, COMBAT, WAVE] = ["Scene.gate", "Combat.gate", "rearguard"];
const COLUMNS = { hero0: 0, hero1: 2, hero2: 5, goon0: 3, goon1: 8, goon2: 6 };
const CAST = Object.keys(COLUMNS);
const RESERVE = "goon2";
/** The first is the art that a fighter uses as an action. */
const TRIGGERS = ["action", "installed", "cutEnd", "shotAt", ...EXCHANGE_TRIGGERS];

function createFighter(uuid: string, chance: Chance): ActorSnapshot {
  const mortal = trainGoon(randomFighter(uuid.startsWith("goon") ? "goon" : "wanderer", uuid, chance), chance);
  const triggers = TRIGGERS.filter((_, index) => index === 0 || chance.oneIn(3));
  const taught = chance.oneIn(3) ? mortal : teachRandomArts(mortal, triggers, chance);
  const fighter = chance.oneIn(3) ? taught : armFighter(taught);
  if (!chance.oneIn(6)) return fighter;
  const bleeding = withPath(fighter, "system.conditions.bleeding", true);
  return withPath(bleeding, "system.conditions.bleedsOutAt", chance.int(1, 6));
}

function world(chance: Chance): Partial<WorldData> {
  const scene = createRowScene(SCENE, COLUMNS, chance);
  const wave = { id: WAVE, cut: chance.pick([1, 2, 2, null]), telegraph: "Boots" };
  const tokens = scene.tokens.map((token) =>
    token.actor === RESERVE ? withPath({ ...token, hidden: true }, WAVE_PATH, wave) : token,
  );
  const combatants = CAST.map((actor) => ({
    ...{ id: actor, ...getTokenRef(actor), name: actor },
    ...{ hidden: false, defeated: false, friendly: actor.startsWith("hero") },
  }));
  return {
    actors: CAST.map((uuid) => createFighter(uuid, chance)),
    scenes: [{ ...scene, tokens }],
    documents: [{ uuid: COMBAT, type: SWORD, system: {}, combatants }],
  };
}

function startExchange({ plays, gm }: Player, sides: Omit<Entrant, "side">[], key?: string): Opening {
  const fighters = gm || plays(sides[0]?.actor ?? "") ? sides : sides.toReversed();
  const start = { fighters: fighters.map((each, side) => ({ ...each, side })), ground: { by: "tokens", drifts: [] } };
  return { workflow: exchangeWorkflow, start, key };
}

function throwBomb(source: ActorRef, at: ActorRef): object {
  return { cause: { source, weapon: "bomb" }, where: [{ who: at, zone: "core" }] };
}

function findDeathByBleeding({ world }: Player): Opening | null {
  const actor = CAST.find((each) => {
    const character = toCharacter(world.actor(each));
    return character && hasBledOut(character, world.time);
  });
  const start = actor && { party: [getTokenRef(actor)], tasks: ["bleedOut"], days: 0, clock: false };
  return start ? { workflow: restWorkflow, start } : null;
}

function open(player: Player): Opening | null {
  const { chance, gm, plays, world } = player;
  const death = gm && findDeathByBleeding(player);
  if (death) return death;
  if (listSwords(world).every(isSwordOver)) {
    const start = { combat: COMBAT, anchor: "", cuts: chance.int(2, 4), seconds: 3 };
    return gm ? { workflow: swordWorkflow, start } : null;
  }
  // The GM mostly leaves the goons to Goons act.
  if (gm && !chance.oneIn(3)) return null;
  const own = getTokenRef(chance.pick(CAST.filter(plays)));
  const target = getTokenRef(chance.pick(CAST.filter((actor) => actor !== own.actor)));
  const things = [{ id: chance.pick(["gun", "bomb", "weapon"]), quantity: 1 }];
  const blow = { attacker: own, target, weapon: "gun", part: "torso", manner: { type: "surprise" } };
  const art = { workflow: artWorkflow, start: { user: own, art: "art0", verb: "use", targets: [target] } };
  return chance.pick<Opening>([
    startExchange(player, [own, target]),
    art,
    art,
    { workflow: shotWorkflow, start: { shooter: own, target, weapon: "gun", burst: chance.oneIn(3) } },
    { workflow: reloadWorkflow, start: { who: own, weapon: "gun" } },
    { workflow: blastWorkflow, start: throwBomb(own, target) },
    { workflow: unopposedWorkflow, start: blow },
    { workflow: handOverWorkflow, start: { how: "give", from: own, to: target, things, coins: 0 } },
    { workflow: restWorkflow, start: { party: [own], tasks: ["staunch"], days: 0, clock: false } },
  ]);
}

function chooseSwordCommand({ chance, windingUp }: Player, sword: Sword): object | null {
  if (isSwordOver(sword)) return null;
  if (sword.stage !== "open") return windingUp || chance.oneIn(6) ? { type: "hurry" } : null;
  if (windingUp || chance.oneIn(getCurrentCut(sword).deeds.length > 1 ? 6 : 20)) return { type: "close" };
  if (chance.oneIn(5)) return { type: "loose", private: chance.oneIn(4) };
  if (!chance.oneIn(8)) return null;
  return chance.pick([{ type: "call", wave: WAVE }, { type: "anchor", text: "Dawn" }, { type: "sheathe" }, null]);
}

function moveArt(player: Player, run: WorkflowRun): Move | null {
  const { chance, gm, plays, windingUp, world } = player;
  const state = run.state as ArtState;
  const { plan, interceptor, stage } = state;
  if (!plan || stage !== "charging") return answerChecks(player, run);
  if (gm && chance.oneIn(windingUp ? 3 : 12)) return { command: { type: "loose" } };
  if (plays(plan.user.actor) && !windingUp && chance.oneIn(12)) return { command: { type: "callOff" } };
  const key = getInterceptionKey(state);
  if (interceptor && plays(interceptor.actor) && !windingUp && !findExchange(world, key))
    return startExchange(player, [toActorRef(interceptor), { ...toActorRef(plan.user), bomb: plan.art.id }], key);
  if (plan.magick && !interceptor && !windingUp && chance.oneIn(3))
    return { command: { type: "intercept", by: getTokenRef(chance.pick(CAST.filter(plays))) } };
  return answerChecks(player, run);
}

function move(player: Player, run: WorkflowRun): Move | null {
  const { chance, gm, plays, windingUp } = player;
  const { kind } = run.workflow;
  if (kind === EXCHANGE) return exchanges.move(player, run);
  if (kind === ART) return moveArt(player, run);
  if (kind === BLAST && !windingUp && chance.oneIn(4))
    return { command: { type: "intercept", by: getTokenRef(chance.pick(CAST.filter(plays))) } };
  if (kind !== SWORD) return shots.move(player, run);
  if (gm && !windingUp && chance.oneIn(25)) return takeBackCut(player);
  const command = gm && chooseSwordCommand(player, run.state as Sword);
  return command ? { command } : answerChecks(player, run);
}

/** The exchange that an attack has turned into, and the Blast of a bomb that came through one. */
function followUp(player: Player, run: WorkflowRun): Move | null {
  const { key, epoch, workflow, state } = run;
  if (workflow.kind === SWORD) return player.gm && player.chance.oneIn(3) ? takeBackCut(player) : null;
  if (workflow.kind === SHOT) {
    const { plan, stage } = state as ShotState;
    if (plan && stage === "met")
      return startExchange(player, [toActorRef(plan.shooter), toActorRef(plan.target)], getExchangeKey(key));
  }
  if (workflow.kind === BLAST) {
    const { plan, interceptor } = state as BlastState;
    const bomber = plan?.source && { ...toActorRef(plan.source.party), bomb: plan.source.weapon };
    if (bomber && interceptor) return startExchange(player, [toActorRef(interceptor), bomber], getExchangeKey(key));
  }
  if (workflow.kind !== EXCHANGE) return shots.followUp?.(player, run) ?? null;
  const bomber = (state as Exchange).fighters.find(({ bombFate }) => bombFate === "thrown" || bombFate === "feet");
  if (!bomber || isMagickInterception(key)) return null;
  const source = getTokenRef(bomber.actor);
  const start = { ...throwBomb(source, source), fought: true };
  return { workflow: blastWorkflow, start, key: getBombBlastKey(key, epoch, bomber.seat) };
}

export const game: Game = {
  workflows: [
    ...[swordWorkflow, exchangeWorkflow, artWorkflow, shotWorkflow, reloadWorkflow, blastWorkflow],
    ...[unopposedWorkflow, handOverWorkflow, restWorkflow],
  ],
  world,
  open,
  move,
  followUp,
  starts: 10,
};
