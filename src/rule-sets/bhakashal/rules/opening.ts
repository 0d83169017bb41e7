/** What a deed will roll, and whether it may be done now. */
import * as v from "valibot";
import { createParticipant } from "../../../rules/targeting/participant";
import { ActorRefSchema } from "../../../rules/targeting/actor-ref";
import { LIMITS } from "../../../rules/limits";
import { isRejection, reject, type Rejection } from "../../../engine/workflow/workflow";
import type { GameSnapshot } from "../../../engine/workflow/snapshot";
import { LabelSchema, integerSchema, arraySchema } from "../../../rules/schemas";
import { FeetSchema } from "./fight";
import {
  SAVES,
  countExhaustionCards,
  toBhakashalFighter,
  isAble,
  findMount,
  getReachInFeet,
  listRoutineWeapons,
  getBhakashalSetting,
  findSpell,
  findBhakashalWeapon,
} from "./fighter";
import type { BhakashalFighter, BhakashalWeapon } from "./fighter";
import {
  ATTACK_TAGS,
  COVERS,
  REACTION_TAGS,
  getTargetModifiers,
  createAttackLine,
  listFallDice,
  createRollLine,
} from "./lines";
import { dropZeroModifiers, getRangePenalty, pickTaggedModifiers } from "./lines";
import { MODES, type Deed } from "./state";
import {
  listDeeds,
  measureFeetBetween,
  listHpLosses,
  getCurrentTick,
  listFreeAttackTargets,
  findFightPlace,
} from "./turns";

export const DeedStartSchema = v.object({
  mode: v.picklist(MODES),
  who: ActorRefSchema,
  ...v.partial(
    v.object({
      /** A weapon's or spell's id, or the kind of save. */
      item: LabelSchema,
      /** An attack's one target and then those in its line of fire, or all whom a spell touches. */
      targets: arraySchema(ActorRefSchema, LIMITS.fighters),
      /** Keys of the tables of modifiers; or "opportunity", "rope", or "backs" for those in the line of fire. */
      tags: arraySchema(LabelSchema, LIMITS.modifiers),
      other: integerSchema(-99, 99),
      /** The distance, if it is not that between the tokens; or the height of a fall. */
      feet: FeetSchema,
    }),
  ).entries,
});
export type DeedStart = v.InferOutput<typeof DeedStartSchema>;
type Opened = Partial<Deed>;

/** What the fight and the sheets say of an attack. The table may say otherwise. */
export function listDefaultTags(actor: string, target: string, world: GameSnapshot): string[] {
  const [own, foe] = [actor, target].map((uuid) => {
    const [place, fighter] = [findFightPlace(uuid, world), toBhakashalFighter(world.actor(uuid))];
    return {
      charges: place && getCurrentTick(place.fight) <= (place.seat.arrival ?? -Infinity),
      rides: fighter && findMount(fighter, world),
    };
  });
  const facts = { charge: own?.charges, charging: foe?.charges, mounted: own?.rides && !foe?.rides };
  return Object.entries(facts).flatMap(([tag, holds]) => (holds ? tag : []));
}

/** A charge or a leap closes the distance by itself, and a free attack comes before its target has left. */
export function validateReach(
  weapon: BhakashalWeapon,
  feet: number,
  tags: string[],
  world: GameSnapshot,
): Rejection | null {
  const closes =
    !getBhakashalSetting(world, "movement") || ["charge", "leap", "opportunity"].some((tag) => tags.includes(tag));
  const reach = getReachInFeet(weapon);
  const isFar = feet > reach && (weapon.system.use === "missile" || !closes);
  return isFar ? reject("bhakashal.outOfReach", { feet, reach }) : null;
}

function attack(fighter: BhakashalFighter, start: DeedStart, world: GameSnapshot): Opened | Rejection {
  const { tags = [], other = 0, targets: [who] = [] } = start;
  const [weapon, target] = [
    findBhakashalWeapon(fighter, start.item),
    toBhakashalFighter(world.actor(who?.actor ?? "")),
  ];
  if (!weapon) return reject("bhakashal.noItem");
  if (!target) return reject("bhakashal.noTarget");
  const feet = start.feet ?? measureFeetBetween(world, start.who.token, who?.token) ?? 0;
  const why = validateReach(weapon, feet, tags, world);
  if (why) return why;
  const range = getRangePenalty(weapon, feet, world);
  const situation = dropZeroModifiers({ ...pickTaggedModifiers({ ...ATTACK_TAGS, ...COVERS }, tags), range, other });
  const lines = listRoutineWeapons(fighter, weapon).map((each) =>
    createAttackLine(fighter, each, [...situation, ...getTargetModifiers(each, target, world, tags.includes("rope"))]),
  );
  return { lines };
}

function rolls(fighter: BhakashalFighter, start: DeedStart, world: GameSnapshot): Opened | Rejection {
  const { mode, item, tags = [], other = 0, feet = 0 } = start;
  const { system } = fighter;
  if (mode === "attack") return attack(fighter, start, world);
  if (mode === "fall") return { title: String(feet), lines: [createRollLine(mode, listFallDice(feet))] };
  if (mode === "reaction") {
    const { level, charisma } = system;
    const modifiers = dropZeroModifiers({
      ...pickTaggedModifiers(REACTION_TAGS, tags),
      level: 2 * level,
      charisma,
      other,
    });
    return { lines: [createRollLine(mode, [100], { modifiers })] };
  }
  const [save, spell] = [SAVES.find((each) => each === item), findSpell(fighter, item)];
  if (mode === "save" && save) {
    const modifiers = dropZeroModifiers({ cards: -countExhaustionCards(system), other });
    return { title: save, lines: [createRollLine(mode, [20], { need: system.saves[save], modifiers })] };
  }
  if (mode !== "cast" || !spell) return reject("bhakashal.noItem");
  return {
    title: spell.name,
    spell: spell.system.effect,
    lines: [createRollLine(mode, [100], { need: system.casting })],
  };
}

/** A GM may act for anyone at any time. It then uses up no action. */
export function openDeed(start: DeedStart, world: GameSnapshot, gm: boolean): Opened | Rejection {
  const { mode, who, targets = [], tags = [] } = start;
  let fighter = toBhakashalFighter(world.actor(who.actor));
  if (!fighter) return reject("bhakashal.noFighter");
  const place = findFightPlace(who.actor, world);
  const isAction = mode === "attack" || mode === "cast";
  let timing: Opened = place ? { fight: place.fight.key, tick: getCurrentTick(place.fight) } : {};
  if (place && isAction) {
    const { fight, seat, seats } = place;
    const { plan, tick } = seat;
    if (tags.includes("opportunity")) {
      const isOffered = listFreeAttackTargets(fight, seat, seats, world).some(
        ({ actor }) => actor === targets[0]?.actor,
      );
      const isMelee = (findBhakashalWeapon(fighter, start.item)?.system.use ?? "missile") !== "missile";
      if (!gm && !(isOffered && isMelee)) return reject("bhakashal.noOpportunity");
    } else if (seat.ready) {
      const isDeclared = !fight.round || start.item === plan.item;
      if (!gm && !isDeclared) return reject("bhakashal.notDeclared");
      const earlier = listDeeds(world, fight.key).filter((deed) => deed.tick >= plan.start + 1 && deed.tick < tick);
      const isHurt = listHpLosses(who.actor, earlier).some(
        ({ what, points }) => points && ["hurt", "fell"].includes(what),
      );
      timing = { ...timing, tick, turn: plan.start, ...(mode === "cast" && isHurt && { spell: "spoiled", lines: [] }) };
      fighter = seat.before;
    } else if (!gm && seat.able) return reject(seat.done ? "bhakashal.acted" : "bhakashal.notYet");
    else if (!gm) return reject("bhakashal.unable");
  }
  // Whoever is bound can still cut at the rope, if the GM allows it.
  if (isAction && !isAble(fighter) && !(gm && tags.includes("rope"))) return reject("bhakashal.unable");
  const opened = rolls(fighter, start, world);
  const parties = [who, ...targets].map((each) => createParticipant(world, each));
  return isRejection(opened) ? opened : { mode, parties, tags, ...opened, ...timing };
}
