/** What a fighter's owner may tell the fight: their action, their luck on initiative, and how they move. */
import * as v from "valibot";
import {
  type GameSnapshot,
  reject,
  type Rejection,
  IdSchema,
  LabelSchema,
  integerSchema,
} from "../../../api/toolkit/rules";
import { FeetSchema, measureFeetBetween } from "./distance";
import type { FightEvent } from "./fight-events";
import { findSpell, findWeapon, getActionSpeed, isMelee } from "./fighter";
import { validateLuck } from "./hit-points";
import { findChargeTick, getCurrentTick, getRolledTick } from "./initiative";
import { listMembers, type FightPlace } from "./members";
import type { Fight, Plan } from "./state";

/** The article has no least distance, but nobody can charge a foe whom they stand beside. */
const MIN_CHARGE_FEET = 10;
export const TOGGLES = ["held", "passed", "running", "woods", "left"] as const;

/** What it leaves out stays as it was. A blank `item` is any action but a weapon or a spell. */
const DeclareSchema = v.object({
  type: v.literal("declare"),
  actor: IdSchema,
  item: v.optional(LabelSchema),
  target: v.optional(IdSchema),
  text: v.optional(LabelSchema),
  charge: v.optional(v.boolean()),
  feet: v.optional(FeetSchema),
});
type Declare = v.InferOutput<typeof DeclareSchema>;

export const MemberCommandSchema = v.variant("type", [
  DeclareSchema,
  v.object({ type: v.picklist(TOGGLES), actor: IdSchema, on: v.boolean() }),
  v.object({ type: v.literal("luck"), actor: IdSchema, points: integerSchema(1, 99) }),
]);
export type MemberCommand = v.InferOutput<typeof MemberCommandSchema>;

/** Gives `plan` the charge that the command asks for, keeps or ends. */
function declareCharge(place: FightPlace, plan: Plan, command: Declare, world: GameSnapshot): Plan | Rejection {
  const { fight, member, members } = place;
  const weapon = findWeapon(member.fighter, plan.item);
  const foe = members.find(({ actor }) => actor === plan.target && actor !== member.actor);
  const withoutCharge = { ...plan, charge: null };
  if (!(command.charge ?? plan.charge)) return withoutCharge;
  if (!weapon || !isMelee(weapon) || !foe) return command.charge ? reject("bhakashal.noCharge") : withoutCharge;
  if (plan.charge && plan.target === member.plan.target && command.feet === undefined) return plan;

  const feet = command.feet ?? measureFeetBetween(world, member.token, foe.token) ?? fight.feet;
  if (feet >= MIN_CHARGE_FEET) return { ...plan, charge: { since: getCurrentTick(fight), feet } };
  const isAskedFor = command.charge === true || command.feet !== undefined;
  return isAskedFor ? reject("bhakashal.tooNear", { feet, least: MIN_CHARGE_FEET }) : withoutCharge;
}

/** Once the die is rolled or the segments have begun, a slower action comes later, and a quicker one no sooner. */
function declare(place: FightPlace, command: Declare, world: GameSnapshot): Plan | Rejection {
  const { plan, fighter, due } = place.member;
  const isUsable = (id: string | null): boolean => !!(findWeapon(fighter, id) ?? findSpell(fighter, id));
  if (command.item && !isUsable(command.item)) return reject("bhakashal.noItem");
  const wanted = command.item ?? plan.item;
  const item = isUsable(wanted) ? wanted : null;
  const rolledTick = getRolledTick(plan);
  const isCommitted = rolledTick !== null || place.fight.segment > 0;
  const changed: Plan = {
    ...plan,
    item,
    target: command.target ?? plan.target,
    text: command.text ?? plan.text,
    speed: Math.max(getActionSpeed(fighter, item), isCommitted ? plan.speed : 0),
    notBefore: rolledTick === null ? null : Math.min(rolledTick, due ?? rolledTick),
  };
  return declareCharge(place, changed, command, world);
}

export function validateInitiativeLuck(place: FightPlace, points: number, world: GameSnapshot): Rejection | null {
  const { fight, member, members } = place;
  const { plan, actor } = member;
  const isFreshRoll = fight.segment === 0 && plan.start === getCurrentTick(fight);
  if (!isFreshRoll || plan.face === null) return reject("bhakashal.noInitiative");
  if (member.due !== getRolledTick(plan)) return reject("bhakashal.noDie");
  const chargeTick = findChargeTick(member, members);
  if (chargeTick !== null && (plan.notBefore ?? chargeTick) - points < chargeTick) return reject("bhakashal.noDie");
  if (plan.face - plan.luck - points < 1) return reject("bhakashal.belowOne");
  return validateLuck(world, fight.luckOwed, { actor, points });
}

export function decideForMember(fight: Fight, command: MemberCommand, world: GameSnapshot): FightEvent | Rejection {
  const members = listMembers(fight, world);
  const member = members.find(({ actor }) => actor === command.actor);
  if (!member?.able) return reject("bhakashal.unable");
  const place = { fight, member, members };
  const { plan } = member;
  if (member.done && (command.type === "declare" || command.type === "held")) return reject("bhakashal.acted");
  switch (command.type) {
    case "declare": {
      const declared = declare(place, command, world);
      return "refused" in declared ? declared : { type: "declared", plan: declared };
    }
    case "luck": {
      const { points } = command;
      const notBefore = plan.notBefore === null ? null : plan.notBefore - points;
      const luckier = { ...plan, luck: plan.luck + points, notBefore };
      return validateInitiativeLuck(place, points, world) ?? { type: "luckSpent", plan: luckier, points };
    }
    case "left":
      return { type: "toggled", plan: { ...plan, left: command.on ? getCurrentTick(fight) : null } };
    default:
      return { type: "toggled", plan: { ...plan, [command.type]: command.on } };
  }
}
