/** A fight, from the roll for surprise through its rounds of ten segments. */
import * as v from "valibot";
import { isRefusal, refuse, type Procedure, type Refusal } from "../../../rules/procedure/procedure";
import type { RollCard, RollRequest } from "../../../rules/procedure/procedure";
import type { World } from "../../../rules/procedure/world";
import { Id, Label, integer } from "../../../rules/schemas";
import { passTime } from "../../../rules/time/clock";
import { pay, setting, spellOf, weaponOf, whyNoLuck } from "./fighter";
import { FightEventSchema, SEGMENTS, type Fight, type FightEvent, type Plan } from "./state";
import { ROUND, deedsOf, feetBetween, fightsOf, isOutOfReach, moraleDue, mustRoll, nowOf } from "./turns";
import { seatsOf, speedOf, spotsOf, type Seat } from "./turns";

const ROUND_SECONDS = 60;
export const Feet = integer(0, 9999);

const StartSchema = v.object({ combat: Id, odds: v.tuple([integer(0, 6), integer(0, 6)]) });
const IntentSchema = v.variant("type", [
  v.object({
    type: v.literal("declare"),
    actor: Id,
    ...v.partial(v.object({ item: Label, target: Id, text: Label, charge: v.boolean(), feet: Feet })).entries,
  }),
  v.object({ type: v.picklist(["held", "passed", "running", "woods", "left"]), actor: Id, on: v.boolean() }),
  v.object({ type: v.literal("luck"), actor: Id, points: integer(1, 99) }),
  v.object({ type: v.picklist(["next", "skip", "stand", "flee", "end"]) }),
]);
export type FightIntent = v.InferOutput<typeof IntentSchema>;
type Declaration = Extract<FightIntent, { type: "declare" }>;

export interface DiceRequest extends RollRequest {
  /** The size of each die. */
  dice: number[];
}

export function whyNotRolled({ dice }: DiceRequest, { faces }: RollCard): Refusal | null {
  const fits = faces.length === dice.length && dice.every((size, index) => v.is(integer(1, size), faces[index]));
  return fits ? null : refuse("bhakashal.dice");
}

function evolve(fight: Fight, { calm, plans = [], ...event }: FightEvent): Fight {
  const kept = fight.plans.filter(({ actor }) => !plans.some((plan) => plan.actor === actor));
  return { ...fight, ...event, plans: [...kept, ...plans] };
}

function isSettled({ owed, seconds }: Fight): boolean {
  return owed.length === 0 && seconds === null;
}

function recorded(fight: Fight, event: FightEvent): FightEvent[] {
  return [{ ...event, calm: isSettled(evolve(fight, event)) }];
}

/** Once the die is rolled, a slower action comes later, and a quicker one no sooner. */
function declared(fight: Fight, seat: Seat, seats: Seat[], wish: Declaration, world: World): Plan | Refusal {
  const { plan, fighter } = seat;
  const { item = plan.item, target = plan.target, text = plan.text } = wish;
  const [weapon, foe] = [weaponOf(fighter, item), seats.find(({ actor }) => actor === target)];
  if (item && !weapon && !spellOf(fighter, item)) return refuse("bhakashal.noItem");
  const canCharge = weapon && weapon.system.use !== "missile" && foe && foe !== seat;
  if (wish.charge && !canCharge) return refuse("bhakashal.noCharge");
  let charge = canCharge && wish.charge !== false ? plan.charge : null;
  if (charge ? target !== plan.target || wish.feet !== undefined : wish.charge) {
    charge = { since: nowOf(fight), feet: wish.feet ?? feetBetween(world, seat.token, foe?.token) ?? fight.feet };
  }
  return { ...plan, item, target, text, charge, speed: Math.max(speedOf(fighter, item), plan.face && plan.speed) };
}

function decideFor(fight: Fight, intent: Extract<FightIntent, { actor: string }>, world: World): FightEvent | Refusal {
  const seats = seatsOf(fight, world);
  const seat = seats.find(({ actor }) => actor === intent.actor);
  if (!seat?.able) return refuse("bhakashal.unable");
  const { plan } = seat;
  if (intent.type === "luck") {
    const { actor, points } = intent;
    if (fight.segment || !plan.face || plan.start !== nowOf(fight)) return refuse("bhakashal.noInitiative");
    if (plan.face - plan.luck <= points) return refuse("bhakashal.belowOne");
    const plans = [{ ...plan, luck: plan.luck + points }];
    return whyNoLuck(world, fight.owed, intent) ?? { plans, owed: [...fight.owed, { actor, points }] };
  }
  if (seat.done && ["declare", "held"].includes(intent.type)) return refuse("bhakashal.acted");
  if (intent.type === "declare") {
    const changed = declared(fight, seat, seats, intent, world);
    return isRefusal(changed) ? changed : { plans: [changed] };
  }
  const { type, on } = intent;
  return { plans: [{ ...plan, [type]: type !== "left" ? on : on ? nowOf(fight) : null }] };
}

/** Those whom the next segment waits for. An attack that is out of reach holds nobody up: it is lost. */
export function awaited(fight: Fight, seats: Seat[], world: World): Seat[] {
  const isDue = (seat: Seat): boolean =>
    seat.able && !seat.done && !seat.plan.held && fight.segment > 0 && seat.tick < nowOf(fight) + 1;
  const isBusy = ({ actor }: Seat): boolean =>
    deedsOf(world, fight.key).some(({ step, parties }) => step !== "done" && parties[0]?.actor === actor);
  return seats.filter((seat) => mustRoll(seat) || isBusy(seat) || (isDue(seat) && !isOutOfReach(seat, seats, world)));
}

/** On to the next segment; or with `skip`, to the next in which someone is to act. */
function stepped(fight: Fight, skip: boolean, world: World): FightEvent | Refusal {
  const seats = seatsOf(fight, world);
  const late = awaited(fight, seats, world);
  if (late.length > 0) return refuse("bhakashal.waiting", { names: late.map(({ name }) => name).join(", ") });
  const now = nowOf(fight);
  const waiting = seats.filter(({ done, able }) => able && !done);
  const coming = waiting.flatMap(({ tick }) => (tick >= now + 1 ? Math.floor(tick) - now : []));
  // Whoever holds an action gets the last segment to use it in.
  if (fight.segment < ROUND && waiting.some(({ plan }) => plan.held)) coming.push(ROUND - fight.segment);
  const segment = fight.segment + (skip || !setting(world, "movement") ? Math.min(...coming) : 1);
  const spots = spotsOf(seats, world);
  if (fight.round && segment <= ROUND) {
    const isMissed = ({ done, plan, tick }: Seat): boolean => !done && !plan.held && !!fight.segment && tick < now + 1;
    const changed = seats.filter((seat) => !fight.segment || (seat.due !== null && isMissed(seat)));
    return { segment, spots, seconds: 0, plans: changed.map((seat) => ({ ...seat.plan, lost: isMissed(seat) })) };
  }
  const round = fight.round + 1;
  const carried = waiting.filter(({ tick }) => tick >= fight.round * ROUND + 1);
  const plans = carried.map(({ plan }) => ({ ...plan, round }));
  return { round, segment: 0, spots, plans, seconds: fight.round && ROUND_SECONDS };
}

function decide(fight: Fight, intent: FightIntent, world: World): FightEvent | Refusal {
  if (fight.over) return refuse("late");
  if ("actor" in intent) return decideFor(fight, intent, world);
  if (intent.type === "end") return { over: true };
  if (intent.type === "next" || intent.type === "skip") {
    return fight.seconds === null ? stepped(fight, intent.type === "skip", world) : refuse("late");
  }
  const seats = seatsOf(fight, world);
  const fleeing = seats.filter(({ friendly, able }) => intent.type === "flee" && able && !friendly);
  const plans = fleeing.map(({ plan }) => ({ ...plan, charge: null, passed: true, running: true, left: nowOf(fight) }));
  return { fallen: moraleDue(fight, seats) || fight.fallen, plans };
}

function isRunning(world: World, combat: string, butFor?: string): boolean {
  return fightsOf(world).some((fight) => fight.combat === combat && fight.key !== butFor);
}

export const fightProcedure: Procedure<
  Fight,
  FightEvent,
  v.InferOutput<typeof StartSchema>,
  FightIntent,
  DiceRequest
> = {
  kind: SEGMENTS,
  schemas: { start: StartSchema, intent: IntentSchema, event: FightEventSchema },
  initial: {
    ...{ key: "", combat: "", surprise: [], feet: 0, round: 1, segment: 0, plans: [], spots: [], fallen: 0 },
    ...{ owed: [], seconds: null, over: false },
  },
  evolve,

  mayOpen: () => "gm",
  open({ combat, odds: chances }, { world, die, key }) {
    if (world.document(combat)?.type !== SEGMENTS) return refuse("bhakashal.noCombat");
    if (isRunning(world, combat)) return refuse("bhakashal.underWay");
    const rolls = chances.map((odds) => ({ odds, face: odds && die(6) }));
    const surprise = rolls.map((roll) => ({ ...roll, surprised: roll.face > 0 && roll.face <= roll.odds }));
    const caught = surprise.filter(({ surprised }) => surprised).length;
    const feet = (die(6) + (caught ? 0 : 4)) * 10;
    return [{ key, combat, surprise, feet, round: caught === 1 ? 0 : 1, calm: true }];
  },
  mayAct: (_, intent) => ("actor" in intent ? { owner: intent.actor } : "gm"),
  decide(fight, intent, { world }) {
    const event = decide(fight, intent, world);
    return isRefusal(event) ? event : recorded(fight, event);
  },
  advance: (fight, { world }) => (fight.over || world.document(fight.combat) ? [] : [{ over: true }]),

  phase: ({ round, segment }) => `${round} ${segment}`,
  isOver: (fight) => fight.over && isSettled(fight),
  actors: () => [],

  rolls: {
    wanted: (fight, world) =>
      (fight.over ? [] : seatsOf(fight, world))
        .filter(mustRoll)
        .map(({ actor }) => ({ id: `${fight.round} ${actor}`, actor, dice: [6] })),
    accept(fight, request, card, { world }) {
      const seats = seatsOf(fight, world).filter(({ actor }) => actor === request.actor);
      const plans = seats.map(({ plan }) => ({ ...plan, face: card.faces[0] ?? 0 }));
      return whyNotRolled(request, card) ?? recorded(fight, { plans });
    },
  },

  landing: (fight) => (isSettled(fight) ? null : "now"),
  land({ owed, seconds }, draft) {
    pay(draft, owed);
    passTime(draft, seconds ?? 0);
    return [{ owed: [], seconds: null, calm: true }];
  },

  rewind: {
    isCheckpoint: ({ calm }) => !!calm,
    // A fight that an undo would bring back stays over, if its Combat has gone on to another.
    arrive: ({ combat, key }, world) => (isRunning(world, combat, key) ? [{ over: true }] : []),
  },
};
