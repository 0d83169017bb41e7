/** Which arts can fire. */
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { UpdateBatch } from "../../engine/workflow/update-batch";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { cachePerObject } from "../cache";
import { getPendingCharacter } from "../character/apply-wounds";
import { meetsConditions } from "../character/art-conditions";
import { isFree, type ReactionMode } from "../character/art-shape";
import { actsAlone, isDead, type Character } from "../character/character";
import { findSect, getFormulaValues } from "../character/formula";
import { listActiveTechnicks } from "../character/technicks";
import { validateCost } from "./costs";
import type { Art, Situation } from "./kinds";
import { validateCasting } from "./magick";
import { readParameters, type ValuesOf } from "./parameters";
import { EFFECTS } from "./registry";
import type { RESULTS } from "./results";
import { listArtProblems } from "./validate";

/** An art is validated for every line of a Flurry that it could answer. */
const listKnownProblems = cachePerObject((system: Art["system"]) => listArtProblems(system));

function toBatch(source: GameSnapshot | UpdateBatch): UpdateBatch {
  return source instanceof UpdateBatch ? source : new UpdateBatch(source);
}

export function findArt(character: Character | null, id: string): Art | undefined {
  return character?.technicks.find((art) => art.id === id);
}

/** Why the art cannot fire now, if anything stops it. Given a batch, what that has already spent counts. */
export function validateArtUse(source: GameSnapshot | UpdateBatch, id: string, situation: Situation): Rejection | null {
  const batch = toBatch(source);
  const me = getPendingCharacter(batch, situation.user.actor);
  const art = findArt(me, id);
  if (!me || !art) return reject("art.gone");
  const { name, system } = art;
  if (isDead(me)) return reject("art.dead", { name });
  if (!listActiveTechnicks(me).includes(art)) return reject("art.switchedOff", { name });
  if (system.on !== situation.trigger) return reject("art.wrongMoment", { name });
  // A kind whose module is off is no nonsense: the rest of the art works, and its card names what was left out.
  if (listKnownProblems(system).some(({ refused }) => refused !== "art.unknownKind"))
    return reject("art.needsMending", { name });
  // Whoever has no such Sect, as many a goon, was given the art outright.
  const rating = system.sect ? findSect(me, system.sect)?.system.rating : undefined;
  if (rating !== undefined && rating < system.stars) return reject("art.tooFewStars", { name, stars: system.stars });
  const foes = situation.foe ? [situation.foe] : (situation.targets ?? []);
  const others = foes.length > 0 ? foes.map(({ actor }) => getPendingCharacter(batch, actor)) : [null];
  const isMet = others.every((foe) => meetsConditions(system.when, { ...situation, me, foe }));
  // A stance's conditions say when it is in force, not when it may be taken.
  if (!isMet && system.on !== "installed") return reject("art.conditionsUnmet", { name });
  return validateCasting(me, art) ?? validateCost(batch.world, me, art, situation);
}

/** A goon who acts alone has nobody to ask, and at a Cut's end there is nothing to ask about an art that is free. */
export function getReactionMode(user: Character, { system }: Art): ReactionMode {
  const isNeedless = actsAlone(user) || (system.on === "cutEnd" && isFree(system));
  return system.reaction === "ask" && isNeedless ? "always" : system.reaction;
}

/** The user's arts that can fire at this trigger and be paid for, short of reactions that are set to `never`. */
export function listUsableArts(source: GameSnapshot | UpdateBatch, situation: Situation): Art[] {
  const batch = toBatch(source);
  const isReaction = EFFECTS.triggers.get(situation.trigger)?.timing === "reaction";
  return (getPendingCharacter(batch, situation.user.actor)?.technicks ?? []).filter(
    ({ id, system }) =>
      system.on === situation.trigger &&
      !(isReaction && system.reaction === "never") &&
      !validateArtUse(batch, id, situation),
  );
}

type BuiltIn = typeof RESULTS;

/** One art's results of one kind, with defaults filled in and formulas worked out. This is how modifiers are read. */
export function readResults<Type extends keyof BuiltIn>(
  user: Character,
  { system }: Art,
  type: Type,
  potency = 0,
): ValuesOf<BuiltIn[Type]["parameters"]>[] {
  const parameters = EFFECTS.results.get(type)?.parameters ?? {};
  const values = getFormulaValues(user, system.sect, potency);
  return system.then
    .filter((result) => result.type === type)
    .map((result) => readParameters(parameters, result, values) as ValuesOf<BuiltIn[Type]["parameters"]>);
}
