/** What a deed will roll, and whether it may be done now. */
import * as v from "valibot";
import { partyOf } from "../../../rules/aftermath/party";
import { ActorRefSchema } from "../../../rules/targeting/actor-ref";
import { LIMITS } from "../../../rules/limits";
import { isRefusal, refuse, type Refusal } from "../../../rules/procedure/procedure";
import type { World } from "../../../rules/procedure/world";
import { Label, integer, listOf } from "../../../rules/schemas";
import { Feet } from "./fight";
import { SAVES, cardsOf, fighterOf, isAble, mountOf, reachOf, routineOf, setting, spellOf, weaponOf } from "./fighter";
import type { Fighter, Weapon } from "./fighter";
import { ATTACK_TAGS, COVERS, REACTION_TAGS, againstTarget, attackLine, fallDice, lineOf } from "./lines";
import { modifiersOf, rangePenalty, tagged } from "./lines";
import { MODES, type Deed } from "./state";
import { deedsOf, feetBetween, harmsTo, nowOf, opportunities, placeOf } from "./turns";

export const DeedStartSchema = v.object({
  mode: v.picklist(MODES),
  who: ActorRefSchema,
  ...v.partial(
    v.object({
      /** A weapon's or spell's id, or the kind of save. */
      item: Label,
      /** An attack's one target and then those in its line of fire, or all whom a spell touches. */
      targets: listOf(ActorRefSchema, LIMITS.fighters),
      /** Keys of the tables of modifiers; or "opportunity", "rope", or "backs" for those in the line of fire. */
      tags: listOf(Label, LIMITS.modifiers),
      other: integer(-99, 99),
      /** The distance, if it is not that between the tokens; or the height of a fall. */
      feet: Feet,
    }),
  ).entries,
});
export type DeedStart = v.InferOutput<typeof DeedStartSchema>;
type Opened = Partial<Deed>;

/** What the fight and the sheets say of an attack. The table may say otherwise. */
export function usualTags(actor: string, target: string, world: World): string[] {
  const [own, foe] = [actor, target].map((uuid) => {
    const [place, fighter] = [placeOf(uuid, world), fighterOf(world.actor(uuid))];
    return {
      charges: place && nowOf(place.fight) <= (place.seat.arrival ?? -Infinity),
      rides: fighter && mountOf(fighter, world),
    };
  });
  const facts = { charge: own?.charges, charging: foe?.charges, mounted: own?.rides && !foe?.rides };
  return Object.entries(facts).flatMap(([tag, holds]) => (holds ? tag : []));
}

/** A charge or a leap closes the distance by itself, and a free attack comes before its target has left. */
export function whyOutOfReach(weapon: Weapon, feet: number, tags: string[], world: World): Refusal | null {
  const closes = !setting(world, "movement") || ["charge", "leap", "opportunity"].some((tag) => tags.includes(tag));
  const reach = reachOf(weapon);
  const isFar = feet > reach && (weapon.system.use === "missile" || !closes);
  return isFar ? refuse("bhakashal.outOfReach", { feet, reach }) : null;
}

function attack(fighter: Fighter, start: DeedStart, world: World): Opened | Refusal {
  const { tags = [], other = 0, targets: [who] = [] } = start;
  const [weapon, target] = [weaponOf(fighter, start.item), fighterOf(world.actor(who?.actor ?? ""))];
  if (!weapon) return refuse("bhakashal.noItem");
  if (!target) return refuse("bhakashal.noTarget");
  const feet = start.feet ?? feetBetween(world, start.who.token, who?.token) ?? 0;
  const why = whyOutOfReach(weapon, feet, tags, world);
  if (why) return why;
  const range = rangePenalty(weapon, feet, world);
  const situation = modifiersOf({ ...tagged({ ...ATTACK_TAGS, ...COVERS }, tags), range, other });
  const lines = routineOf(fighter, weapon).map((each) =>
    attackLine(fighter, each, [...situation, ...againstTarget(each, target, world, tags.includes("rope"))]),
  );
  return { lines };
}

function rolls(fighter: Fighter, start: DeedStart, world: World): Opened | Refusal {
  const { mode, item, tags = [], other = 0, feet = 0 } = start;
  const { system } = fighter;
  if (mode === "attack") return attack(fighter, start, world);
  if (mode === "fall") return { title: String(feet), lines: [lineOf(mode, fallDice(feet))] };
  if (mode === "reaction") {
    const { level, charisma } = system;
    const modifiers = modifiersOf({ ...tagged(REACTION_TAGS, tags), level: 2 * level, charisma, other });
    return { lines: [lineOf(mode, [100], { modifiers })] };
  }
  const [save, spell] = [SAVES.find((each) => each === item), spellOf(fighter, item)];
  if (mode === "save" && save) {
    const modifiers = modifiersOf({ cards: -cardsOf(system), other });
    return { title: save, lines: [lineOf(mode, [20], { need: system.saves[save], modifiers })] };
  }
  if (mode !== "cast" || !spell) return refuse("bhakashal.noItem");
  return { title: spell.name, spell: spell.system.effect, lines: [lineOf(mode, [100], { need: system.casting })] };
}

/** A GM may act for anyone at any time. It then uses up no action. */
export function openDeed(start: DeedStart, world: World, gm: boolean): Opened | Refusal {
  const { mode, who, targets = [], tags = [] } = start;
  let fighter = fighterOf(world.actor(who.actor));
  if (!fighter) return refuse("bhakashal.noFighter");
  const place = placeOf(who.actor, world);
  const isAction = mode === "attack" || mode === "cast";
  let timing: Opened = place ? { fight: place.fight.key, tick: nowOf(place.fight) } : {};
  if (place && isAction) {
    const { fight, seat, seats } = place;
    const { plan, tick } = seat;
    if (tags.includes("opportunity")) {
      const isOffered = opportunities(fight, seat, seats, world).some(({ actor }) => actor === targets[0]?.actor);
      const isMelee = (weaponOf(fighter, start.item)?.system.use ?? "missile") !== "missile";
      if (!gm && !(isOffered && isMelee)) return refuse("bhakashal.noOpportunity");
    } else if (seat.ready) {
      const isDeclared = !fight.round || start.item === plan.item;
      if (!gm && !isDeclared) return refuse("bhakashal.notDeclared");
      const earlier = deedsOf(world, fight.key).filter((deed) => deed.tick >= plan.start + 1 && deed.tick < tick);
      const isHurt = harmsTo(who.actor, earlier).some(({ what, points }) => points && ["hurt", "fell"].includes(what));
      timing = { ...timing, tick, turn: plan.start, ...(mode === "cast" && isHurt && { spell: "spoiled", lines: [] }) };
      fighter = seat.before;
    } else if (!gm && seat.able) return refuse(seat.done ? "bhakashal.acted" : "bhakashal.notYet");
    else if (!gm) return refuse("bhakashal.unable");
  }
  // Whoever is bound can still cut at the rope, if the GM allows it.
  if (isAction && !isAble(fighter) && !(gm && tags.includes("rope"))) return refuse("bhakashal.unable");
  const opened = rolls(fighter, start, world);
  const parties = [who, ...targets].map((each) => partyOf(world, each));
  return isRefusal(opened) ? opened : { mode, parties, tags, ...opened, ...timing };
}
