import * as v from "valibot";
import { isRejection, reject, type Workflow } from "../../../engine/workflow/workflow";
import type { GameSnapshot } from "../../../engine/workflow/snapshot";
import { IdSchema, integerSchema } from "../../../rules/schemas";
import { passTime } from "../../../rules/rest/clock";
import { readWarFaces, countSuccesses, sumModifiers, type WarRequest } from "./dice";
import { findForce, type Force } from "./force";
import { BATTLE, BattleSchema, isSettled, listRunStates, getTurn, type Battle, type BattleMember } from "./records";

const TICK_MINUTES = 10;
const LATEST_FIRST_TICK = 6;

const StartSchema = v.strictObject({ combat: IdSchema, hour: integerSchema(0, 23) });

const CommandSchema = v.variant("type", [
  /** `action` says which of theirs has ended, so that a second click cannot end the next. */
  v.strictObject({ type: v.literal("done"), actor: IdSchema, action: v.number() }),
  v.strictObject({ type: v.literal("end") }),
]);

/** An event is the fields that it changes. Its `seats` are only those that change. */
type BattleEvent = Partial<Battle>;

/** The day, counted from 1, and the time of day. */
export function getBattleHour({ hour, tick }: Battle): { day: number; time: string; night: boolean } {
  const minutes = hour * 60 + tick * TICK_MINUTES;
  const hours = Math.floor(minutes / 60) % 24;
  const time = [hours, minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
  return { day: Math.floor(minutes / 1440) + 1, time, night: hours < 6 || hours >= 18 };
}

/** The forces that can still fight. A champion acts through their Unit for as long as it stands. */
export function listStandingForces({ combat, seats }: Pick<Battle, "combat" | "seats">, world: GameSnapshot): Force[] {
  const present = world.document(combat)?.combatants?.filter(({ defeated }) => !defeated) ?? [];
  const forces = [...new Set(present.map(({ actor }) => actor))]
    .flatMap((actor) => findForce(world, actor) ?? [])
    .filter(({ out }) => !out);
  const commands = (uuid: string): boolean => forces.some(({ isUnit, champion }) => isUnit && champion?.uuid === uuid);
  return forces.filter(({ uuid }) => !commands(uuid) || seats.some(({ actor }) => actor === uuid));
}

function joiners(battle: Battle, world: GameSnapshot): WarRequest[] {
  return (battle.stage === "over" ? [] : listStandingForces(battle, world))
    .filter(({ uuid }) => !battle.seats.some(({ actor }) => actor === uuid))
    .map(({ uuid, join }) => ({ id: uuid, actor: uuid, purpose: "join", pools: [sumModifiers(join)] }));
}

function placed({ tick, best }: Battle, actor: string, successes: number): BattleMember {
  const next = tick + Math.min(LATEST_FIRST_TICK, Math.max(0, best - successes));
  return { actor, successes, next, acting: false, actions: 0 };
}

function advance(battle: Battle, world: GameSnapshot): BattleEvent[] {
  if (battle.stage === "over") return [];
  if (!world.document(battle.combat)) return [{ stage: "over" }];
  const waiting = joiners(battle, world);
  const diceless = waiting.find(({ pools }) => pools[0] === 0);
  if (diceless) return [{ seats: [placed(battle, diceless.actor, 0)] }];
  const forces = listStandingForces(battle, world);
  const present = battle.seats.filter(({ actor }) => forces.some(({ uuid }) => uuid === actor));
  if (battle.stage === "joining") {
    if (waiting.length > 0 || present.length === 0) return [];
    const best = Math.max(...present.map(({ successes }) => successes));
    const seats = battle.seats.map(({ actor, successes }) => placed({ ...battle, best }, actor, successes));
    return [{ stage: "fighting", best, seats }];
  }
  // The clock waits for whoever is acting, and never runs back for one who has rallied.
  const tick = Math.max(battle.tick, Math.min(...present.map(({ next }) => next)));
  const seats = present
    .filter(({ acting, next }) => !acting && next <= tick)
    .map((seat) => ({ ...seat, acting: true, next: tick, actions: seat.actions + 1 }));
  return seats.length > 0 ? [{ tick, seats }] : [];
}

function runningIn(world: GameSnapshot, combat: string): number {
  return listRunStates<Battle>(world, BATTLE).filter((each) => each.combat === combat && each.stage !== "over").length;
}

/** The ticks of one battle, from Join War to its end. */
export const battleWorkflow: Workflow<
  Battle,
  BattleEvent,
  v.InferOutput<typeof StartSchema>,
  v.InferOutput<typeof CommandSchema>,
  WarRequest
> = {
  kind: BATTLE,
  schemas: { start: StartSchema, command: CommandSchema, event: v.partial(BattleSchema) },
  initial: { stage: "joining", combat: "", hour: 0, tick: 0, best: 0, seats: [], passed: 0, landed: true },
  evolve(battle, event) {
    const seats = new Map([...battle.seats, ...(event.seats ?? [])].map((seat) => [seat.actor, seat]));
    return { ...battle, landed: false, ...event, seats: [...seats.values()] };
  },

  mayOpen: () => "gm",
  open(start, { world }) {
    if (world.document(start.combat)?.type !== BATTLE) return reject("heavenly.noCombat");
    if (listStandingForces({ ...start, seats: [] }, world).length === 0) return reject("heavenly.nobody");
    return runningIn(world, start.combat) > 0 ? reject("heavenly.underWay") : [{ ...start, landed: true }];
  },
  mayAct: (_battle, command) => (command.type === "done" ? { owner: command.actor } : "gm"),
  decide({ stage, seats, tick }, command, { world }) {
    if (stage === "over") return reject("late");
    if (command.type === "end") return [{ stage: "over" }];
    const { actor, action } = command;
    const force = findForce(world, actor);
    const seat = seats.find((each) => each.actor === actor);
    if (!force || !seat?.acting || seat.actions !== action) return reject("heavenly.notTheirTick");
    if (!getTurn(world, actor).attacks.every(isSettled)) return reject("heavenly.unsettled");
    return [{ seats: [{ ...seat, acting: false, next: tick + force.speed }] }];
  },
  advance: (battle, { world }) => advance(battle, world),

  phase: ({ stage }) => stage,
  isOver: ({ stage, landed }) => stage === "over" && landed,
  actors: () => [],

  rolls: {
    wanted: (battle, world) => joiners(battle, world).filter(({ pools }) => pools[0]),
    accept(battle, request, card) {
      const faces = readWarFaces(card, request);
      return isRejection(faces) ? faces : [{ seats: [placed(battle, request.actor, countSuccesses(faces))] }];
    },
  },

  landing: ({ landed }) => (landed ? null : "now"),
  land({ tick, passed }, batch) {
    passTime(batch, (tick - passed) * TICK_MINUTES * 60);
    return [{ passed: tick, landed: true }];
  },

  rewind: {
    isCheckpoint: ({ landed }) => landed === true,
    // A battle that an undo would bring back stays over, if its Combat has gone on to another.
    arrive: ({ combat }, world) => (runningIn(world, combat) > 1 ? [{ stage: "over" }] : []),
  },
};
