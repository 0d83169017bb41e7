/** Whom an art that is used as an action reaches. */
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { aimBlast, findZone } from "../blast/area";
import { isLiving } from "../blast/plan";
import { listConditions } from "../character/art-conditions";
import { ART_LIMITS, type StoredResult } from "../character/art-shape";
import type { Art } from "../effects/kinds";
import { EFFECTS } from "../effects/registry";
import { findPlacedToken, measureMetresBetween } from "../space/tokens";
import { uniqueByActor, type ActorRef } from "../targeting/actor-ref";
import type { ArtPlan, ArtStart } from "./state";

export function getResults({ system }: Art, verb: ArtStart["verb"]): StoredResult[] {
  return verb === "release" ? system.release : system.then;
}

/** The `to` of each result that has one. */
export function listAddressees(art: Art, verb: ArtStart["verb"]): unknown[] {
  return getResults(art, verb).map(
    (result) => result.to ?? EFFECTS.results.get(String(result.type))?.parameters.to?.initial,
  );
}

export function takesTargets(art: Art, verb: ArtStart["verb"]): boolean {
  const conditions = verb === "use" && art.system.on === "action" ? listConditions(art.system.when) : [];
  return (
    listAddressees(art, verb).some((to) => to === "foe" || to === "targets") ||
    conditions.some(([id]) => EFFECTS.conditions.get(id)?.needs === "foe")
  );
}

/** A circle with no range lies round its user. */
function surroundsUser({ system: { target } }: Art): boolean {
  return target.area === "circle" && target.range === 0;
}

/** Whether the user must say whom it is for. */
export function needsAiming(world: GameSnapshot, art: Art, { user, verb }: Omit<ArtStart, "targets">): boolean {
  return takesTargets(art, verb) && !(surroundsUser(art) && findPlacedToken(world, user.token));
}

/** Where the art's area lies. Undefined when it has none, or there is no map to lay it on. */
export function layArea(world: GameSnapshot, art: Art, { user, targets }: ArtStart): ArtPlan["area"] {
  const { area: shape, radius } = art.system.target;
  const source = findPlacedToken(world, user.token);
  const aimed = surroundsUser(art) ? source : findPlacedToken(world, targets[0]?.token);
  if (shape === "none" || !source || aimed?.scene.uuid !== source.scene.uuid) return undefined;
  const aim = aimBlast(source.scene, shape, source.token, aimed.outline.centre);
  return { aim, extent: { shape, radius, fringe: 0 } };
}

/** Everyone living in the art's area, or null if that is not on a map. */
function listCaught(world: GameSnapshot, art: Art, start: ArtStart): ActorRef[] | null {
  const { user } = start;
  const area = layArea(world, art, start);
  const scene = findPlacedToken(world, user.token)?.scene;
  if (!area || !scene) return null;
  const catchesUser = area.extent.shape === "circle" && !surroundsUser(art);
  const caught = scene.tokens.flatMap((token) => {
    const { actor, uuid } = token;
    if (!actor || (actor === user.actor && !catchesUser)) return [];
    return findZone(area.aim, area.extent, scene, token) && isLiving(world, actor) ? { actor, token: uuid } : [];
  });
  return uniqueByActor(caught);
}

/** A GM may reach past an art's range. */
export function resolveTargets(world: GameSnapshot, art: Art, start: ArtStart, gm: boolean): ActorRef[] | Rejection {
  const { name } = art;
  const { count, range, area } = art.system.target;
  const named = uniqueByActor(start.targets);
  // Without needing a target it may still have one: someone to move toward, or to speak to.
  if (!takesTargets(art, start.verb)) return named.slice(0, count);
  if (named.length === 0 && needsAiming(world, art, start)) return reject("art.noTarget", { name });
  if (!named.every(({ actor }) => isLiving(world, actor))) return reject("attack.targetDead");
  const caught = listCaught(world, art, start);
  const aimedAt = caught ? named.slice(0, 1) : named;
  const isTooFar = ({ token }: ActorRef): boolean =>
    (measureMetresBetween(world, start.user.token, token) ?? 0) > range;
  if (range > 0 && !gm && aimedAt.some(isTooFar)) return reject("art.tooFar", { name, range });
  const targets = caught ?? named;
  const max = area === "none" ? count : ART_LIMITS.targets;
  return targets.length > max ? reject("art.tooManyTargets", { name, max }) : targets;
}
