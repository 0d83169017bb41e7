import * as v from "valibot";
import { isRefusal, refuse, type Procedure } from "../../../rules/procedure/procedure";
import type { World } from "../../../rules/procedure/world";
import { Id, integer } from "../../../rules/schemas";
import { passTime } from "../../../rules/time/clock";
import { facesOn, successesOf, totalOf, type WarRequest } from "./dice";
import { forceAt, type Force } from "./force";
import { BATTLE, isSettled, statesOf, turnOf, type Battle, type Seat } from "./records";

const TICK_MINUTES = 10;
const LATEST_FIRST_TICK = 6;

const StartSchema = v.strictObject({ combat: Id, hour: integer(0, 23) });

const IntentSchema = v.variant("type", [
  /** `action` says which of theirs has ended, so that a second click cannot end the next. */
  v.strictObject({ type: v.literal("done"), actor: Id, action: v.number() }),
  v.strictObject({ type: v.literal("end") }),
]);

const EventSchema = v.variant("type", [
  v.object({ type: v.literal("opened"), ...StartSchema.entries }),
  v.object({ type: v.literal("joined"), actor: Id, successes: v.number() }),
  v.object({ type: v.literal("ticked"), tick: v.number(), actors: v.array(Id) }),
  v.object({ type: v.literal("done"), actor: Id, next: v.number() }),
  v.object({ type: v.picklist(["mustered", "end", "landed"]) }),
]);
type BattleEvent = v.InferOutput<typeof EventSchema>;

/** The day, counted from 1, and the time of day. */
export function hourOf({ hour, tick }: Battle): { day: number; time: string; night: boolean } {
  const minutes = hour * 60 + tick * TICK_MINUTES;
  const hours = Math.floor(minutes / 60) % 24;
  const time = [hours, minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
  return { day: Math.floor(minutes / 1440) + 1, time, night: hours < 6 || hours >= 18 };
}

/** The forces that can still fight. A champion acts through their Unit for as long as it stands. */
export function standing({ combat, seats }: Pick<Battle, "combat" | "seats">, world: World): Force[] {
  const present = world.document(combat)?.combatants?.filter(({ defeated }) => !defeated) ?? [];
  const forces = [...new Set(present.map(({ actor }) => actor))]
    .flatMap((actor) => forceAt(world, actor) ?? [])
    .filter(({ out }) => !out);
  const commands = (uuid: string): boolean => forces.some(({ isUnit, champion }) => isUnit && champion?.uuid === uuid);
  return forces.filter(({ uuid }) => !commands(uuid) || seats.some(({ actor }) => actor === uuid));
}

function joiners(battle: Battle, world: World): WarRequest[] {
  return (battle.stage === "over" ? [] : standing(battle, world))
    .filter(({ uuid }) => !battle.seats.some(({ actor }) => actor === uuid))
    .map(({ uuid, join }) => ({ id: uuid, actor: uuid, purpose: "join", pools: [totalOf(join)] }));
}

function evolve(battle: Battle, event: BattleEvent): Battle {
  const { seats, tick } = battle;
  const changed = (change: Partial<Battle>): Battle => ({ ...battle, pending: battle.pending ?? 0, ...change });
  const placed = (seat: Seat, best: number): Seat => ({
    ...seat,
    next: tick + Math.min(LATEST_FIRST_TICK, Math.max(0, best - seat.successes)),
  });
  switch (event.type) {
    case "opened":
      return { ...battle, combat: event.combat, hour: event.hour };
    case "joined": {
      const seat = { actor: event.actor, successes: event.successes, next: 0, acting: false, actions: 0 };
      return changed({ seats: [...seats, placed(seat, battle.best)] });
    }
    case "mustered": {
      const best = Math.max(...seats.map(({ successes }) => successes));
      return changed({ stage: "fighting", best, seats: seats.map((seat) => placed(seat, best)) });
    }
    case "ticked":
      return changed({
        tick: event.tick,
        pending: (battle.pending ?? 0) + event.tick - tick,
        seats: seats.map((seat) =>
          event.actors.includes(seat.actor)
            ? { ...seat, acting: true, next: event.tick, actions: seat.actions + 1 }
            : seat,
        ),
      });
    case "done":
      return changed({
        seats: seats.map((seat) => (seat.actor === event.actor ? { ...seat, acting: false, next: event.next } : seat)),
      });
    case "end":
      return changed({ stage: "over" });
    case "landed":
      return { ...battle, pending: null };
  }
}

function advance(battle: Battle, world: World): BattleEvent[] {
  if (battle.stage === "over") return [];
  if (!world.document(battle.combat)) return [{ type: "end" }];
  const waiting = joiners(battle, world);
  const diceless = waiting.filter(({ pools }) => pools[0] === 0);
  if (diceless.length > 0) return diceless.map(({ actor }) => ({ type: "joined", actor, successes: 0 }));
  const forces = standing(battle, world);
  const seats = battle.seats.filter(({ actor }) => forces.some(({ uuid }) => uuid === actor));
  if (seats.length === 0) return [];
  if (battle.stage === "joining") return waiting.length > 0 ? [] : [{ type: "mustered" }];
  // The clock waits for whoever is acting, and never runs back for one who has rallied.
  const tick = Math.max(battle.tick, Math.min(...seats.map(({ next }) => next)));
  const actors = seats.filter(({ acting, next }) => !acting && next <= tick).map(({ actor }) => actor);
  return actors.length > 0 ? [{ type: "ticked", tick, actors }] : [];
}

function runningIn(world: World, combat: string): number {
  return statesOf<Battle>(world, BATTLE).filter((each) => each.combat === combat && each.stage !== "over").length;
}

/** The ticks of one battle, from Join War to its end. */
export const battleProcedure: Procedure<
  Battle,
  BattleEvent,
  v.InferOutput<typeof StartSchema>,
  v.InferOutput<typeof IntentSchema>,
  WarRequest
> = {
  kind: BATTLE,
  schemas: { start: StartSchema, intent: IntentSchema, event: EventSchema },
  initial: { stage: "joining", combat: "", hour: 0, tick: 0, best: 0, seats: [], pending: null },
  evolve,

  mayOpen: () => "gm",
  open(start, { world }) {
    if (world.document(start.combat)?.type !== BATTLE) return refuse("heavenly.noCombat");
    if (standing({ ...start, seats: [] }, world).length === 0) return refuse("heavenly.nobody");
    return runningIn(world, start.combat) > 0 ? refuse("heavenly.underWay") : [{ type: "opened", ...start }];
  },
  mayAct: (_battle, intent) => (intent.type === "done" ? { owner: intent.actor } : "gm"),
  decide({ stage, seats, tick }, intent, { world }) {
    if (stage === "over") return refuse("late");
    if (intent.type === "end") return [intent];
    const { actor, action } = intent;
    const force = forceAt(world, actor);
    const seat = seats.find((each) => each.actor === actor);
    if (!force || !seat?.acting || seat.actions !== action) return refuse("heavenly.notTheirTick");
    if (!turnOf(world, actor).attacks.every(isSettled)) return refuse("heavenly.unsettled");
    return [{ type: "done", actor, next: tick + force.speed }];
  },
  advance: (battle, { world }) => advance(battle, world),

  phase: ({ stage }) => stage,
  isOver: ({ stage, pending }) => stage === "over" && pending === null,
  actors: () => [],

  rolls: {
    wanted: (battle, world) => joiners(battle, world).filter(({ pools }) => pools[0]),
    accept(_battle, request, card) {
      const faces = facesOn(card, request);
      return isRefusal(faces) ? faces : [{ type: "joined", actor: request.actor, successes: successesOf(faces) }];
    },
  },

  landing: ({ pending }) => (pending === null ? null : "now"),
  land({ pending }, draft) {
    passTime(draft, (pending ?? 0) * TICK_MINUTES * 60);
    return [{ type: "landed" }];
  },

  rewind: {
    isCheckpoint: ({ type }) => type === "opened" || type === "landed",
    // A battle that an undo would bring back stays over, if its Combat has gone on to another.
    arrive: ({ combat }, world) => (runningIn(world, combat) > 1 ? [{ type: "end" }] : []),
  },
};
