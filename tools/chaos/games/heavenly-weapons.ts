/** Battles of Heavenly Weapons, with their attacks and declarations of Charms. */
import type { Action } from "../../../src/referee/core/action";
import type { WorldData } from "../../../src/rules/procedure/memory-world";
import type { ActorView } from "../../../src/rules/procedure/world";
import { attackProcedure } from "../../../src/variants/heavenly-weapons/rules/attack";
import { battleProcedure } from "../../../src/variants/heavenly-weapons/rules/battle";
import type { Step, Uses } from "../../../src/variants/heavenly-weapons/rules/charms";
import { declarationProcedure } from "../../../src/variants/heavenly-weapons/rules/declaration";
import { sum, type WarRequest } from "../../../src/variants/heavenly-weapons/rules/dice";
import { forceAt, type Guard } from "../../../src/variants/heavenly-weapons/rules/force";
import * as records from "../../../src/variants/heavenly-weapons/rules/records";
import * as stored from "../../../src/variants/heavenly-weapons/rules/stored";
import type { Chance } from "../../play/chance";
import type { Game, Move, Opening, Player } from "../game";

const CAST = ["host", "horde", "general", "duellist"];
const COMBAT = "Combat.plain";

function world(chance: Chance): Partial<WorldData> {
  const rated = (keys: readonly string[]): object => Object.fromEntries(keys.map((key) => [key, chance.int(1, 5)]));
  const force = (): object => ({ damage: chance.int(0, 4), oxBody: { ones: chance.int(0, 1), twos: 0 } });
  const unit = (uuid: string, commander: string): ActorView => ({
    ...{ uuid, name: uuid, type: stored.UNIT, items: [] },
    system: { ...force(), ratings: rated(stored.RATINGS), officer: rated(stored.COMMAND), commander },
  });
  const champion = (uuid: string): ActorView => ({
    ...{ uuid, name: uuid, type: stored.CHAMPION },
    system: {
      ...{ ...force(), traits: rated(stored.TRAITS), arms: rated(stored.ARMS) },
      ...{ exalted: true, oxBodies: 1, motes: { value: chance.int(0, 60) } },
    },
    items: stored.EFFECT_IDS.map((effect) => ({
      ...{ id: effect, uuid: `${uuid}.${effect}`, name: effect, type: stored.CHARM },
      system: {
        ...rated(["cost", "amount"]),
        effect,
        duration: chance.pick(stored.DURATIONS),
        combo: chance.pick(["", "Storm"]),
      },
    })),
  });
  const combatants = CAST.map((actor) => ({
    ...{ id: actor, actor, token: null, name: actor },
    ...{ hidden: false, defeated: false, friendly: false },
  }));
  return {
    actors: [unit("host", "general"), unit("horde", ""), champion("general"), champion("duellist")],
    documents: [{ uuid: COMBAT, type: records.BATTLE, system: {}, combatants }],
  };
}

/** Some of the Charms that a force has declared for this step. */
function usesOf({ world, chance, windingUp }: Player, actor: string, step: Step): Uses {
  const force = forceAt(world, actor);
  const declared = force && !windingUp ? (records.declarationOf(world, force)?.charms ?? []) : [];
  return declared
    .filter(({ id, scene }) => !scene && stored.EFFECTS[id as stored.Effect] === step && chance.oneIn(2))
    .map(({ id }) => ({ id, times: 1 }));
}

function order(player: Player, actor: string): Opening {
  const { chance, world, gm } = player;
  const force = forceAt(world, actor);
  if (force?.champion && !records.declarationOf(world, force) && !chance.oneIn(3)) {
    const charms = stored.EFFECT_IDS.filter(() => chance.oneIn(2));
    return { procedure: declarationProcedure, start: { who: { actor }, charms } };
  }
  const target = { actor: chance.pick(CAST.filter((other) => other !== actor)) };
  const start = { who: { actor }, target, uses: usesOf(player, actor, "roll"), anyway: gm };
  return { procedure: attackProcedure, start };
}

function open(player: Player): Opening {
  const { chance, plays, gm } = player;
  if (gm && !chance.oneIn(4)) return { procedure: battleProcedure, start: { combat: COMBAT, hour: 6 } };
  return order(player, chance.pick(gm ? CAST : CAST.filter(plays)));
}

function battleMove(player: Player, { seats }: records.Battle): Move | null {
  const { chance, gm, plays, windingUp } = player;
  if (windingUp || chance.oneIn(40)) return gm ? { intent: { type: "end" } } : null;
  const seat = seats.find(({ actor, acting }) => acting && plays(actor));
  if (!seat) return null;
  return chance.oneIn(3)
    ? { intent: { type: "done", actor: seat.actor, action: seat.actions } }
    : order(player, seat.actor);
}

function attackMove(player: Player, { stage, attacker, target }: records.Attack): Move | null {
  const { chance, world, plays } = player;
  if (stage === "press" && plays(attacker.actor)) return { intent: { uses: usesOf(player, attacker.actor, stage) } };
  const foe = forceAt(world, target.actor);
  if (stage !== "guard" || !foe || !plays(foe.uuid)) return null;
  return { intent: { guard: chance.pick(Object.keys(foe.guards) as Guard[]), uses: usesOf(player, foe.uuid, stage) } };
}

function move(player: Player, { procedure, state }: Action): Move | null {
  const { chance, world, plays } = player;
  const roll = procedure.rolls?.wanted(state, world).find(({ actor }) => plays(actor)) as WarRequest | undefined;
  if (roll)
    return { roll, card: { faces: Array.from({ length: sum(roll.pools) }, () => chance.die(10)), claim: null } };
  if (procedure.kind === records.BATTLE) return battleMove(player, state as records.Battle);
  return procedure.kind === records.ATTACK ? attackMove(player, state as records.Attack) : null;
}

export const game: Game = { procedures: [battleProcedure, attackProcedure, declarationProcedure], world, open, move };
