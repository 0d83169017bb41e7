/** What each goon chooses to do in a Cut. Their choices within an exchange are in `rules/tactics/`. */
import { sortBy } from "es-toolkit";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { isRejection } from "../../engine/workflow/workflow";
import { canStrike, validateWield } from "../attack/weapon-use";
import { actsAlone, toCharacter, type Character } from "../character/character";
import { canShoot, isLoaded, listReadiedWeapons } from "../character/weapons";
import { planShot } from "../shot/plan";
import { findPlacedToken, measureMetresBetween } from "../space/tokens";
import { getLength, subtract } from "../space/vectors";
import { planRun } from "./approach";
import { chooseActionArt, type ArtChoice } from "./goon-arts";
import { findLastDeclaration } from "./repeat";
import { listStillFighting, listYetToAct, toCombatantRef, type ActiveCombatant } from "./roster";
import type { Sword } from "../sword-state/state";

/** What one goon means to do, and to whom. */
export type Intention = { goon: ActiveCombatant; target: ActiveCombatant } & (
  { kind: "exchange" | "approach" } | { kind: "shot" | "reload"; weapon: string } | ({ kind: "art" } & ArtChoice)
);

/**
 * In pixels. The ruler often counts two foes as equally far, and then the one who looks nearer is the better choice.
 */
function measureStraightLine(world: GameSnapshot, a: ActiveCombatant, b: ActiveCombatant): number {
  const from = findPlacedToken(world, a.token);
  const to = findPlacedToken(world, b.token);
  return from && to ? getLength(subtract(from.outline.centre, to.outline.centre)) : 0;
}

function sortByDistance(
  goon: ActiveCombatant,
  foes: readonly ActiveCombatant[],
  world: GameSnapshot,
): ActiveCombatant[] {
  return sortBy(foes, [
    (foe): number => measureMetresBetween(world, goon.token, foe.token) ?? 0,
    (foe): number => measureStraightLine(world, goon, foe),
  ]);
}

function chooseRanged(
  character: Character,
  goon: ActiveCombatant,
  target: ActiveCombatant,
  world: GameSnapshot,
): Intention | null {
  const guns = listReadiedWeapons(character).filter(canShoot);
  for (const { id: weapon } of guns) {
    const planned = planShot({ shooter: toCombatantRef(goon), target: toCombatantRef(target), weapon }, world);
    if (!isRejection(planned) && !planned.objection) return { kind: "shot", goon, target, weapon };
  }
  const empty = guns.find(
    (gun) => !isLoaded(gun) && gun.system.ammo.reserve !== 0 && !validateWield(character, gun, 0),
  );
  return empty ? { kind: "reload", goon, target, weapon: empty.id } : null;
}

/** `foes` are in the goon's order of preference. */
function chooseIntention(
  sword: Sword,
  character: Character,
  goon: ActiveCombatant,
  foes: readonly ActiveCombatant[],
  world: GameSnapshot,
): Intention | null {
  const inReach = foes.find((foe) => canStrike(world, character, [goon.token, foe.token]));
  if (inReach) return { kind: "exchange", goon, target: inReach };
  for (const foe of foes) {
    const ranged = chooseRanged(character, goon, foe, world);
    if (ranged) return ranged;
  }
  const byDistance = sortByDistance(goon, foes, world);
  const [nearest] = byDistance;
  if (!nearest) return null;
  // With no known distance, everyone is in reach.
  if (measureMetresBetween(world, goon.token, nearest.token) === null)
    return { kind: "exchange", goon, target: nearest };
  const open = byDistance.find((foe) => planRun(sword, world, { ...goon, target: foe.token })?.isWayOpen);
  return { kind: "approach", goon, target: open ?? nearest };
}

/**
 * What each goon who has yet to act would do: use an art that is worth it, else strike whoever is in reach, else shoot,
 * else reload, else run at the nearest to whom the way is open. Given a choice, they keep to their last target, and
 * otherwise spread themselves over their foes. Manual and hidden goons are left to the GM, and nobody goes for a hidden
 * foe.
 */
export function listGoonIntentions(sword: Sword, world: GameSnapshot): Intention[] {
  const targets = listStillFighting(world, sword).filter(
    ({ hidden, actor }) => !hidden && toCharacter(world.actor(actor)),
  );
  const intentions: Intention[] = [];
  for (const goon of listYetToAct(world, sword)) {
    const character = toCharacter(world.actor(goon.actor));
    const isAttacked = intentions.some(({ kind, target }) => kind === "exchange" && target.actor === goon.actor);
    if (!character || !actsAlone(character) || goon.hidden || isAttacked) continue;
    const lastTarget = findLastDeclaration(sword, goon.actor)?.target?.actor;
    const foes = targets.filter(({ friendly }) => friendly !== goon.friendly);
    const preferred = sortBy(sortByDistance(goon, foes, world), [
      (foe): number => (foe.actor === lastTarget ? 0 : 1),
      (foe): number => intentions.filter(({ target }) => target.actor === foe.actor).length,
    ]);
    const intention = chooseIntention(sword, character, goon, preferred, world);
    if (!intention) continue;
    const sides = { goon, allies: targets.filter(({ friendly }) => friendly === goon.friendly), foes: preferred };
    const art = chooseActionArt(sword, world, character, sides, intention.kind === "exchange");
    intentions.push(art ? { kind: "art", goon, ...art } : intention);
  }
  return intentions;
}
