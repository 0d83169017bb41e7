/** A fight, from the roll for surprise through its rounds of ten segments. */
import * as v from "valibot";
import { isRejection, reject, type Workflow, type Rejection } from "../../../engine/workflow/workflow";
import type { RollCard, RollRequest } from "../../../engine/workflow/workflow";
import type { GameSnapshot } from "../../../engine/workflow/snapshot";
import { IdSchema, LabelSchema, integerSchema } from "../../../rules/schemas";
import { passTime } from "../../../rules/rest/clock";
import { payLuck, getBhakashalSetting, findSpell, findBhakashalWeapon, validateLuck } from "./fighter";
import { FightEventSchema, SEGMENTS, type Fight, type FightEvent, type DeclaredAction } from "./state";
import {
  ROUND,
  listDeeds,
  measureFeetBetween,
  listFights,
  isOutOfReach,
  countFallenForMorale,
  mustRoll,
  getCurrentTick,
} from "./turns";
import { listMembers, getActionSpeed, listTokenPositions, type FightMember } from "./turns";

const ROUND_SECONDS = 60;
export const FeetSchema = integerSchema(0, 9999);

const StartSchema = v.object({ combat: IdSchema, odds: v.tuple([integerSchema(0, 6), integerSchema(0, 6)]) });
const CommandSchema = v.variant("type", [
  v.object({
    type: v.literal("declare"),
    actor: IdSchema,
    ...v.partial(
      v.object({ item: LabelSchema, target: IdSchema, text: LabelSchema, charge: v.boolean(), feet: FeetSchema }),
    ).entries,
  }),
  v.object({ type: v.picklist(["held", "passed", "running", "woods", "left"]), actor: IdSchema, on: v.boolean() }),
  v.object({ type: v.literal("luck"), actor: IdSchema, points: integerSchema(1, 99) }),
  v.object({ type: v.picklist(["next", "skip", "stand", "flee", "end"]) }),
]);
export type FightCommand = v.InferOutput<typeof CommandSchema>;
type Declaration = Extract<FightCommand, { type: "declare" }>;

export interface DiceRequest extends RollRequest {
  /** The size of each die. */
  dice: number[];
}

export function validateDice({ dice }: DiceRequest, { faces }: RollCard): Rejection | null {
  const fits = faces.length === dice.length && dice.every((size, index) => v.is(integerSchema(1, size), faces[index]));
  return fits ? null : reject("bhakashal.dice");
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
function declared(
  fight: Fight,
  seat: FightMember,
  seats: FightMember[],
  wish: Declaration,
  world: GameSnapshot,
): DeclaredAction | Rejection {
  const { plan, fighter } = seat;
  const { item = plan.item, target = plan.target, text = plan.text } = wish;
  const [weapon, foe] = [findBhakashalWeapon(fighter, item), seats.find(({ actor }) => actor === target)];
  if (item && !weapon && !findSpell(fighter, item)) return reject("bhakashal.noItem");
  const canCharge = weapon && weapon.system.use !== "missile" && foe && foe !== seat;
  if (wish.charge && !canCharge) return reject("bhakashal.noCharge");
  let charge = canCharge && wish.charge !== false ? plan.charge : null;
  if (charge ? target !== plan.target || wish.feet !== undefined : wish.charge) {
    charge = {
      since: getCurrentTick(fight),
      feet: wish.feet ?? measureFeetBetween(world, seat.token, foe?.token) ?? fight.feet,
    };
  }
  return {
    ...plan,
    item,
    target,
    text,
    charge,
    speed: Math.max(getActionSpeed(fighter, item), plan.face && plan.speed),
  };
}

function decideFor(
  fight: Fight,
  command: Extract<FightCommand, { actor: string }>,
  world: GameSnapshot,
): FightEvent | Rejection {
  const seats = listMembers(fight, world);
  const seat = seats.find(({ actor }) => actor === command.actor);
  if (!seat?.able) return reject("bhakashal.unable");
  const { plan } = seat;
  if (command.type === "luck") {
    const { actor, points } = command;
    if (fight.segment || !plan.face || plan.start !== getCurrentTick(fight)) return reject("bhakashal.noInitiative");
    if (plan.face - plan.luck <= points) return reject("bhakashal.belowOne");
    const plans = [{ ...plan, luck: plan.luck + points }];
    return validateLuck(world, fight.owed, command) ?? { plans, owed: [...fight.owed, { actor, points }] };
  }
  if (seat.done && ["declare", "held"].includes(command.type)) return reject("bhakashal.acted");
  if (command.type === "declare") {
    const changed = declared(fight, seat, seats, command, world);
    return isRejection(changed) ? changed : { plans: [changed] };
  }
  const { type, on } = command;
  return { plans: [{ ...plan, [type]: type !== "left" ? on : on ? getCurrentTick(fight) : null }] };
}

/** Those whom the next segment waits for. An attack that is out of reach holds nobody up: it is lost. */
export function listAwaitedMembers(fight: Fight, seats: FightMember[], world: GameSnapshot): FightMember[] {
  const isDue = (seat: FightMember): boolean =>
    seat.able && !seat.done && !seat.plan.held && fight.segment > 0 && seat.tick < getCurrentTick(fight) + 1;
  const isBusy = ({ actor }: FightMember): boolean =>
    listDeeds(world, fight.key).some(({ step, parties }) => step !== "done" && parties[0]?.actor === actor);
  return seats.filter((seat) => mustRoll(seat) || isBusy(seat) || (isDue(seat) && !isOutOfReach(seat, seats, world)));
}

/** On to the next segment; or with `skip`, to the next in which someone is to act. */
function stepped(fight: Fight, skip: boolean, world: GameSnapshot): FightEvent | Rejection {
  const seats = listMembers(fight, world);
  const late = listAwaitedMembers(fight, seats, world);
  if (late.length > 0) return reject("bhakashal.waiting", { names: late.map(({ name }) => name).join(", ") });
  const now = getCurrentTick(fight);
  const waiting = seats.filter(({ done, able }) => able && !done);
  const coming = waiting.flatMap(({ tick }) => (tick >= now + 1 ? Math.floor(tick) - now : []));
  // Whoever holds an action gets the last segment to use it in.
  if (fight.segment < ROUND && waiting.some(({ plan }) => plan.held)) coming.push(ROUND - fight.segment);
  const segment = fight.segment + (skip || !getBhakashalSetting(world, "movement") ? Math.min(...coming) : 1);
  const spots = listTokenPositions(seats, world);
  if (fight.round && segment <= ROUND) {
    const isMissed = ({ done, plan, tick }: FightMember): boolean =>
      !done && !plan.held && !!fight.segment && tick < now + 1;
    const changed = seats.filter((seat) => !fight.segment || (seat.due !== null && isMissed(seat)));
    return { segment, spots, seconds: 0, plans: changed.map((seat) => ({ ...seat.plan, lost: isMissed(seat) })) };
  }
  const round = fight.round + 1;
  const carried = waiting.filter(({ tick }) => tick >= fight.round * ROUND + 1);
  const plans = carried.map(({ plan }) => ({ ...plan, round }));
  return { round, segment: 0, spots, plans, seconds: fight.round && ROUND_SECONDS };
}

function decide(fight: Fight, command: FightCommand, world: GameSnapshot): FightEvent | Rejection {
  if (fight.over) return reject("late");
  if ("actor" in command) return decideFor(fight, command, world);
  if (command.type === "end") return { over: true };
  if (command.type === "next" || command.type === "skip") {
    return fight.seconds === null ? stepped(fight, command.type === "skip", world) : reject("late");
  }
  const seats = listMembers(fight, world);
  const fleeing = seats.filter(({ friendly, able }) => command.type === "flee" && able && !friendly);
  const plans = fleeing.map(({ plan }) => ({
    ...plan,
    charge: null,
    passed: true,
    running: true,
    left: getCurrentTick(fight),
  }));
  return { fallen: countFallenForMorale(fight, seats) || fight.fallen, plans };
}

function isRunning(world: GameSnapshot, combat: string, butFor?: string): boolean {
  return listFights(world).some((fight) => fight.combat === combat && fight.key !== butFor);
}

export const fightWorkflow: Workflow<
  Fight,
  FightEvent,
  v.InferOutput<typeof StartSchema>,
  FightCommand,
  DiceRequest
> = {
  kind: SEGMENTS,
  schemas: { start: StartSchema, command: CommandSchema, event: FightEventSchema },
  initial: {
    ...{ key: "", combat: "", surprise: [], feet: 0, round: 1, segment: 0, plans: [], spots: [], fallen: 0 },
    ...{ owed: [], seconds: null, over: false },
  },
  evolve,

  mayOpen: () => "gm",
  open({ combat, odds: chances }, { world, die, key }) {
    if (world.document(combat)?.type !== SEGMENTS) return reject("bhakashal.noCombat");
    if (isRunning(world, combat)) return reject("bhakashal.underWay");
    const rolls = chances.map((odds) => ({ odds, face: odds && die(6) }));
    const surprise = rolls.map((roll) => ({ ...roll, surprised: roll.face > 0 && roll.face <= roll.odds }));
    const caught = surprise.filter(({ surprised }) => surprised).length;
    const feet = (die(6) + (caught ? 0 : 4)) * 10;
    return [{ key, combat, surprise, feet, round: caught === 1 ? 0 : 1, calm: true }];
  },
  mayAct: (_, command) => ("actor" in command ? { owner: command.actor } : "gm"),
  decide(fight, command, { world }) {
    const event = decide(fight, command, world);
    return isRejection(event) ? event : recorded(fight, event);
  },
  advance: (fight, { world }) => (fight.over || world.document(fight.combat) ? [] : [{ over: true }]),

  phase: ({ round, segment }) => `${round} ${segment}`,
  isOver: (fight) => fight.over && isSettled(fight),
  actors: () => [],

  rolls: {
    wanted: (fight, world) =>
      (fight.over ? [] : listMembers(fight, world))
        .filter(mustRoll)
        .map(({ actor }) => ({ id: `${fight.round} ${actor}`, actor, dice: [6] })),
    accept(fight, request, card, { world }) {
      const seats = listMembers(fight, world).filter(({ actor }) => actor === request.actor);
      const plans = seats.map(({ plan }) => ({ ...plan, face: card.faces[0] ?? 0 }));
      return validateDice(request, card) ?? recorded(fight, { plans });
    },
  },

  landing: (fight) => (isSettled(fight) ? null : "now"),
  land({ owed, seconds }, batch) {
    payLuck(batch, owed);
    passTime(batch, seconds ?? 0);
    return [{ owed: [], seconds: null, calm: true }];
  },

  rewind: {
    isCheckpoint: ({ calm }) => !!calm,
    // A fight that an undo would bring back stays over, if its Combat has gone on to another.
    arrive: ({ combat, key }, world) => (isRunning(world, combat, key) ? [{ over: true }] : []),
  },
};
