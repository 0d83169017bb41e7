/** What an action will roll, and whether it may be done now. */
import * as v from "valibot";
import {
  type GameSnapshot,
  isRejection,
  reject,
  type Rejection,
  type SenderContext,
  AimSchema,
  LIMITS,
  LabelSchema,
  arraySchema,
  integerSchema,
  ActorRefSchema,
  type ActorRef,
  createParticipant,
} from "../../../api/toolkit/rules";
import { FeetSchema, measureFeetBetween } from "./distance";
import { countExhaustionCards, findFighter, findMount, findSpell, findWeapon, getReachInFeet } from "./fighter";
import { isAble, isMelee, listRoutineWeapons, type Fighter, type Weapon } from "./fighter";
import { getCurrentTick } from "./initiative";
import { ATTACK_TAGS, COVERS, REACTION_TAGS, createAttackLine, createModifiers, createRollLine } from "./lines";
import { getRangePenalty, getTargetModifiers, listFallDice, pickTaggedModifiers } from "./lines";
import { findFightPlace, isCharging, type FightPlace, type Member } from "./members";
import { listFreeAttackTargets } from "./movement";
import { tracksMovement } from "./settings";
import { SAVES } from "./shapes";
import { findSpellTargets, getSpellMeasures } from "./spells";
import { MODES, type ActionSetup, type Modifiers } from "./state";

const OtherModifierSchema = v.optional(integerSchema(-99, 99));

export const ActionStartSchema = v.object({
  mode: v.picklist(MODES),
  who: ActorRefSchema,
  /** A weapon's or spell's id, or the kind of save. */
  item: v.optional(LabelSchema),
  /** An attack's one target and then those in its line of fire, or all whom a spell touches. */
  targets: v.optional(arraySchema(ActorRefSchema, LIMITS.fighters)),
  /** Keys of the tables of modifiers, or "opportunity" or "rope". */
  tags: v.optional(arraySchema(LabelSchema, LIMITS.modifiers)),
  other: OtherModifierSchema,
  /** The distance, if it is not that on the map; or the height of a fall. */
  feet: v.optional(FeetSchema),
  /** The situation of those in the line of fire. Without `rear`, the fight suggests it for each. */
  stray: v.optional(
    v.object({ rear: v.optional(v.boolean()), cover: v.optional(LabelSchema), other: OtherModifierSchema }),
  ),
  /** A spell's area. */
  aim: v.optional(AimSchema),
  radius: v.optional(FeetSchema),
});
export type ActionStart = v.InferOutput<typeof ActionStartSchema>;

/** The part of the setup that depends on the mode. `targets` replaces those of the start. */
type Rolls = Pick<ActionSetup, "lines" | "subject" | "spell" | "strayModifiers"> & { targets?: ActorRef[] };

/** What the fight and the sheets say of an attack. The user may say otherwise. */
export function listDefaultTags(attacker: string, target: string, world: GameSnapshot): string[] {
  const charges = (actor: string): boolean => {
    const place = findFightPlace(actor, world);
    return !!place && isCharging(place);
  };
  const rides = (actor: string): boolean => {
    const fighter = findFighter(world, actor);
    return !!fighter && findMount(fighter, world) !== null;
  };
  const tags: string[] = [];
  if (charges(attacker)) tags.push("charge");
  if (charges(target)) tags.push("charging");
  if (rides(attacker) && !rides(target)) tags.push("mounted");
  return tags;
}

/** A comrade between a shooter and the target faces the target, and so has their back to the shot. */
export function hasBackToShooter(shooter: string, bystander: string, world: GameSnapshot): boolean {
  const place = findFightPlace(shooter, world);
  return !!place?.members.some(({ actor, friendly }) => actor === bystander && friendly === place.member.friendly);
}

/** A charge or a leap closes the distance by itself, and a free attack comes before its target has left. */
export function validateReach(weapon: Weapon, feet: number, tags: string[], world: GameSnapshot): Rejection | null {
  const closesIn = !tracksMovement(world) || ["charge", "leap", "opportunity"].some((tag) => tags.includes(tag));
  const reach = getReachInFeet(weapon);
  if (feet <= reach || (isMelee(weapon) && closesIn)) return null;
  return reject("bhakashal.outOfReach", { feet, reach });
}

function getStrayModifiers(start: ActionStart, weapon: Weapon, bystander: ActorRef, world: GameSnapshot): Modifiers {
  const { who, stray = {} } = start;
  const { rear = hasBackToShooter(who.actor, bystander.actor, world), cover = "", other = 0 } = stray;
  const feet = measureFeetBetween(world, who.token, bystander.token) ?? 0;
  return createModifiers({
    rear: rear ? ATTACK_TAGS.rear : 0,
    ...pickTaggedModifiers(COVERS, [cover]),
    range: getRangePenalty(weapon, feet, world),
    other,
  });
}

function prepareAttack(attacker: Fighter, start: ActionStart, world: GameSnapshot): Rolls | Rejection {
  const { tags = [], other = 0, targets: [targetRef, ...bystanders] = [] } = start;
  const weapon = findWeapon(attacker, start.item);
  const target = findFighter(world, targetRef?.actor);
  if (!weapon) return reject("bhakashal.noItem");
  if (!target) return reject("bhakashal.noTarget");
  const feet = start.feet ?? measureFeetBetween(world, start.who.token, targetRef?.token) ?? 0;
  const rejection = validateReach(weapon, feet, tags, world);
  if (rejection) return rejection;

  const ticked = pickTaggedModifiers({ ...ATTACK_TAGS, ...COVERS }, tags);
  const situation = createModifiers({ ...ticked, range: getRangePenalty(weapon, feet, world), other });
  const struck = tags.includes("rope") ? "rope" : target;
  return {
    lines: listRoutineWeapons(attacker, weapon).map((each) =>
      createAttackLine(attacker, each, [...situation, ...getTargetModifiers(each, struck, world)]),
    ),
    strayModifiers: bystanders.map((bystander) => getStrayModifiers(start, weapon, bystander, world)),
  };
}

function prepareSpell(caster: Fighter, start: ActionStart, spoiled: boolean, world: GameSnapshot): Rolls | Rejection {
  const spell = findSpell(caster, start.item);
  if (!spell) return reject("bhakashal.noItem");
  const measures = getSpellMeasures(caster, spell);
  const targets = spoiled ? [] : findSpellTargets(start, measures, world);
  if (isRejection(targets)) return targets;
  return {
    targets,
    subject: spell.name,
    spell: { effect: spell.system.effect, rounds: measures.rounds, spoiled },
    lines: spoiled ? [] : [createRollLine("cast", [100], { need: caster.system.casting })],
  };
}

function prepareSave({ system }: Fighter, { item, other = 0 }: ActionStart): Rolls | Rejection {
  const save = SAVES.find((each) => each === item);
  if (!save) return reject("bhakashal.noItem");
  const modifiers = createModifiers({ cards: -countExhaustionCards(system), other });
  return { subject: save, lines: [createRollLine("save", [20], { need: system.saves[save], modifiers })] };
}

function prepareReaction({ system }: Fighter, { tags = [], other = 0 }: ActionStart): Rolls {
  const ticked = pickTaggedModifiers(REACTION_TAGS, tags);
  const modifiers = createModifiers({ ...ticked, level: 2 * system.level, charisma: system.charisma, other });
  return { lines: [createRollLine("reaction", [100], { modifiers })] };
}

function prepareRolls(fighter: Fighter, start: ActionStart, spoiled: boolean, world: GameSnapshot): Rolls | Rejection {
  switch (start.mode) {
    case "attack":
      return prepareAttack(fighter, start, world);
    case "cast":
      return prepareSpell(fighter, start, spoiled, world);
    case "save":
      return prepareSave(fighter, start);
    case "reaction":
      return prepareReaction(fighter, start);
    case "fall":
      return { subject: String(start.feet ?? 0), lines: [createRollLine("fall", listFallDice(start.feet ?? 0))] };
  }
}

/** Whether a player may make this attack or cast this spell now. */
function validateTurn(place: FightPlace, start: ActionStart, world: GameSnapshot): Rejection | null {
  const { fight, member } = place;
  const { tags = [], targets = [] } = start;
  if (tags.includes("charge") && fight.round > 0 && !member.plan.charge) return reject("bhakashal.chargeNotDeclared");
  if (tags.includes("opportunity")) {
    const weapon = findWeapon(member.fighter, start.item);
    const isOffered = listFreeAttackTargets(place, world).some(({ actor }) => actor === targets[0]?.actor);
    return isOffered && weapon && isMelee(weapon) ? null : reject("bhakashal.noOpportunity");
  }
  if (!member.able) return reject("bhakashal.unable");
  if (member.done) return reject("bhakashal.acted");
  if (!member.ready) return reject("bhakashal.notYet");
  return fight.round === 0 || start.item === member.plan.item ? null : reject("bhakashal.notDeclared");
}

function wasHurtEarlier({ log, plan, tick }: Member): boolean {
  return log.some((entry) => entry.kind === "hurt" && entry.tick >= plan.start + 1 && entry.tick < tick);
}

function getTiming(place: FightPlace, usesTurn: boolean): ActionSetup["timing"] {
  const { fight, member } = place;
  if (usesTurn) return { fight: fight.key, tick: member.tick, turn: member.plan.start };
  return { fight: fight.key, tick: getCurrentTick(fight), turn: null };
}

/** A GM may act for anyone at any time. It then uses up no action. */
export function openAction(start: ActionStart, context: Omit<SenderContext, "die">): ActionSetup | Rejection {
  const { world, gm, key } = context;
  const { mode, who, tags = [] } = start;
  const current = findFighter(world, who.actor);
  if (!current) return reject("bhakashal.noFighter");
  const place = findFightPlace(who.actor, world);
  const needsTurn = mode === "attack" || mode === "cast";
  const rejection = place && needsTurn && !gm ? validateTurn(place, start, world) : null;
  if (rejection) return rejection;

  const usesTurn = !!place?.member.ready && needsTurn && !tags.includes("opportunity");
  const fighter = usesTurn ? place.member.before : current;
  // Whoever is bound can still cut at the rope, if the GM allows it.
  if (needsTurn && !isAble(fighter) && !(gm && tags.includes("rope"))) return reject("bhakashal.unable");
  const rolls = prepareRolls(fighter, start, usesTurn && wasHurtEarlier(place.member), world);
  if (isRejection(rolls)) return rolls;

  const { targets = start.targets ?? [], ...setup } = rolls;
  const participants = [who, ...targets].map((ref) => createParticipant(world, ref));
  return { ...setup, key, mode, tags, participants, ...(place && { timing: getTiming(place, usesTurn) }) };
}
