/** A Bhakashal fight, and the attacks, spells, saves, falls and reactions in and around it. */
import type { WorkflowRun } from "../../../../src/engine/referee/run";
import type { WorldData } from "../../../../src/engine/workflow/memory-world";
import type { ActorSnapshot, ItemSnapshot } from "../../../../src/engine/workflow/snapshot";
import { actionWorkflow } from "../../../../src/rule-sets/bhakashal/rules/action";
import { type DiceRequest } from "../../../../src/rule-sets/bhakashal/rules/dice-request";
import { fightWorkflow } from "../../../../src/rule-sets/bhakashal/rules/fight";
import { getChooser } from "../../../../src/rule-sets/bhakashal/rules/luck-offers";
import { listFights, listMembers } from "../../../../src/rule-sets/bhakashal/rules/members";
import {
  fighterShape,
  spellShape,
  FIGHTER,
  WEAPON,
  SPELL,
  GEAR,
  CRITICAL,
  CRITICAL_CONDITIONS,
  criticalShape,
} from "../../../../src/rule-sets/bhakashal/rules/shapes";
import { SEGMENTS, type Action, type Fight } from "../../../../src/rule-sets/bhakashal/rules/state";
import { listLuckOffers } from "../../../../src/rule-sets/bhakashal/rules/luck-offers";
import type { Chance } from "../../play/chance";
import { createRowScene, getTokenRef, SQUARE } from "../scene";
import type { Game, Move, Opening, Player } from "../game";

const CAST = ["hero0", "hero1", "goon0", "goon1"];
const [WEAPONS, SPELLS] = [
  ["melee", "missile", "claw", "bite", "rake"],
  ["corrode", "bind"],
];
const COMBAT = "Combat.road";
const SCENE = "Scene.road";
const CRITICALS = ["blind", "trip", "disarm", "cleave", "dismount", "Hamstring", "Trips them"];

function fighter(uuid: string, chance: Chance): ActorSnapshot {
  const item = (type: string, id: string, system: object): ItemSnapshot => ({
    id,
    uuid: `${uuid}.${id}`,
    type,
    name: id,
    system,
  });
  const thing = { metal: "hard", magic: chance.int(0, 3), ruined: false };
  const weapon = (use: string): ItemSnapshot =>
    item(WEAPON, use, {
      ...{ ...thing, use, count: use === "claw" ? 2 : 1, speed: chance.int(1, 6), bonus: chance.int(0, 7) },
      ...{
        length: chance.int(1, 7),
        damage: { dice: 1, faces: 6, plus: 0 },
        criticals: chance.pick(["dismount", "Hamstring"]),
      },
      ...{ range: { short: 60, medium: 120, long: 180 }, against: { none: 2, light: 0, metal: -1 } },
    });
  const system = {
    ...fighterShape.create(),
    ...{
      level: 3,
      hp: { value: chance.int(8, 30), max: 30 },
      cards: 0,
      ac: chance.int(2, 9),
      armor: "metal",
      bareAc: 10,
    },
    ...{ move: 12, saves: { spell: 14 }, casting: 80, charisma: 0, mount: "hero1", mounted: uuid !== "hero1" },
    ...{ height: 12, large: uuid === "hero1", rope: 0, dead: false },
  };
  const measures = {
    reach: { base: 15, perLevel: 0 },
    radius: { base: 0, perLevel: 3 },
    rounds: { base: 1, perLevel: 0 },
  };
  const spells = SPELLS.map((effect) => item(SPELL, effect, { ...spellShape.create(), time: 3, effect, ...measures }));
  const critical = item(CRITICAL, "Hamstring", {
    ...criticalShape.create(),
    ...{ extraDamage: chance.int(0, 3), dismounts: chance.oneIn(2) },
    ...{ condition: chance.pick(CRITICAL_CONDITIONS), lasts: chance.int(0, 2) },
  });
  const items = [...WEAPONS.map(weapon), ...spells, critical, item(GEAR, "mail", { ...thing, isArmor: true })];
  return { uuid, type: FIGHTER, name: uuid, system, items };
}

function world(chance: Chance): Partial<WorldData> {
  const combatants = CAST.map((actor) => ({
    ...{ id: actor, ...getTokenRef(actor), name: actor },
    ...{ hidden: false, defeated: false, friendly: actor.startsWith("hero") },
  }));
  const combat = { uuid: COMBAT, type: SEGMENTS, round: 1, system: {}, combatants };
  return {
    actors: CAST.map((uuid) => fighter(uuid, chance)),
    scenes: [createRowScene(SCENE, Object.fromEntries(CAST.map((actor, column) => [actor, column])), chance)],
    documents: [combat],
  };
}

function deed(actor: string, item: string, chance: Chance): Opening {
  const others = CAST.filter((each) => each !== actor).map(getTokenRef);
  const mode = WEAPONS.includes(item) ? "attack" : SPELLS.includes(item) ? "cast" : item;
  const start = {
    mode,
    who: getTokenRef(actor),
    item: mode === "save" ? "spell" : item,
    targets: others.slice(chance.int(0, 2)),
  };
  const tags = [chance.pick(["rear", "cover75", "rope"])];
  if (mode === "cast" && !chance.oneIn(3)) {
    const aim = { scene: SCENE, x: chance.int(0, 6 * SQUARE), y: SQUARE / 2, direction: 0 };
    return { workflow: actionWorkflow, start: { ...start, aim, radius: chance.int(3, 10) } };
  }
  return { workflow: actionWorkflow, start: { ...start, tags, feet: mode === "fall" ? chance.int(0, 30) : 0 } };
}

function open({ chance, plays, gm, world }: Player): Opening | null {
  const fights = listFights(world).length > 0;
  if (!fights && chance.oneIn(2))
    return gm ? { workflow: fightWorkflow, start: { combat: COMBAT, odds: [2, 2] } } : null;
  if (fights && !chance.oneIn(4)) return null;
  return deed(
    chance.pick(CAST.filter(plays)),
    chance.pick([...WEAPONS, ...SPELLS, "save", "fall", "reaction"]),
    chance,
  );
}

function fightMove({ chance, gm, plays, windingUp, world }: Player, fight: Fight): Move | null {
  if (windingUp) return gm ? { command: { type: "end" } } : null;
  if (gm && chance.oneIn(2))
    return { command: { type: chance.pick(["next", "skip", "skip", "skip", "skip", "stand", "flee"]) } };
  const seat = listMembers(fight, world).find(({ actor, ready }) => ready && plays(actor));
  if (seat?.plan.item && !chance.oneIn(3)) return deed(seat.actor, seat.plan.item, chance);
  if (seat) return { command: { type: chance.pick(["passed", "held"]), actor: seat.actor, on: true } };
  const actor = chance.pick(CAST.filter(plays));
  const command = chance.pick([
    { type: "luck", actor, points: chance.int(1, 2) },
    { type: "declare", actor, item: chance.pick([...WEAPONS, ...SPELLS, ""]), charge: chance.oneIn(4) },
    { type: chance.pick(["running", "woods", "left"]), actor, on: chance.oneIn(2) },
  ]);
  return chance.oneIn(3) ? { command } : null;
}

function deedMove({ chance, gm, plays, windingUp, world }: Player, state: Action): Move | null {
  if (gm && chance.oneIn(12)) return { command: { type: "force" } };
  const seat = state.asked.find((each) => plays(state.participants[each]?.actor ?? ""));
  if (seat === undefined) return null;
  const bite = state.lines.findIndex(({ use }) => use === "bite");
  if (bite >= 0 && !windingUp && chance.oneIn(2))
    return { command: { type: "turn", line: bite, target: getTokenRef(chance.pick(CAST)) } };
  const choices = state.lines.flatMap((each, line) => {
    if (getChooser(state, each) !== seat) return [];
    return [
      ...listLuckOffers(state, each, world).map(({ on, points }) => ({
        type: "luck",
        line,
        on,
        points,
      })),
      { type: "critical", line, name: chance.pick(CRITICALS) },
      { type: "turn", line, target: { actor: chance.pick(CAST) } },
    ];
  });
  return { command: windingUp || chance.oneIn(2) ? { type: "stand", participant: seat } : chance.pick(choices) };
}

function move(player: Player, { workflow, state }: WorkflowRun): Move | null {
  const { chance, world, plays, windingUp } = player;
  const isFight = workflow.kind === SEGMENTS;
  const roll = workflow.rolls?.wanted(state, world).find(({ actor }) => plays(actor)) as DiceRequest | undefined;
  if (roll && !(isFight && (windingUp || chance.oneIn(4)))) {
    return { roll, card: { faces: roll.dice.map((size) => chance.die(size)), claim: null } };
  }
  return isFight ? fightMove(player, state as Fight) : deedMove(player, state as Action);
}

export const game: Game = { workflows: [fightWorkflow, actionWorkflow], world, open, move };
