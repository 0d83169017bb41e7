/** Fires arts: pays for them, applies their results to a batch, and lets the reactions that they set off follow. */
import { mapValues } from "es-toolkit";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import type { Die, Rejection } from "../../engine/workflow/workflow";
import type { Wound } from "../body/body";
import { getPendingCharacter } from "../character/apply-wounds";
import type { StoredResult } from "../character/art-shape";
import { createTechnickData } from "../character/defaults";
import { getFormulaValues } from "../character/formula";
import { LIMITS } from "../limits";
import { dealWounds } from "../morale/state";
import type { ActorRef } from "../targeting/actor-ref";
import { takeCost } from "./costs";
import { MAX_FACTS, type ArtOutcome } from "./facts";
import type { Art, FactData, ResultContext, Situation } from "./kinds";
import { removeMarks } from "./marks";
import { findArt, getReactionMode, listUsableArts, validateArtUse } from "./offers";
import { RECIPIENTS, readParameters } from "./parameters";
import { listRecipients } from "./recipients";
import { EFFECTS } from "./registry";
import { sharpenWound, softenWound } from "./wound-modifiers";

/** How deep results may nest, and how many may be applied, for one use of an art and all that it sets off. */
export const CHAIN_LIMITS = { depth: 8, results: 500 } as const;

/** One use of an art and all that it sets off. Each art fires at most once in it, so it always ends. */
interface Chain extends ArtOutcome {
  batch: UpdateBatch;
  die: Die;
  fired: Set<string>;
  blows: Situation[];
  resultsLeft: number;
}

/** One art, firing. */
interface Firing {
  art: Art;
  situation: Situation;
  depth: number;
}

function runChain(batch: UpdateBatch, die: Die, run: (chain: Chain) => void): ArtOutcome {
  const chain: Chain = {
    batch,
    die,
    fired: new Set(),
    resultsLeft: CHAIN_LIMITS.results,
    facts: [],
    wounded: [],
    blows: [],
  };
  run(chain);
  return { facts: chain.facts.slice(0, MAX_FACTS), wounded: chain.wounded, blows: chain.blows };
}

function record(chain: Chain, { art, situation }: Firing, actor: string, key: string, data?: FactData): void {
  const name = art.name.slice(0, LIMITS.label);
  const short = data && mapValues(data, (value) => (typeof value === "string" ? value.slice(0, LIMITS.text) : value));
  chain.facts.push({ art: art.uuid, name, by: situation.user.actor, actor, key, ...(short && { data: short }) });
}

function pay(chain: Chain, firing: Firing): void {
  const { art, situation } = firing;
  const { burn, install, morale } = art.system.cost;
  takeCost(chain.batch, art, situation);
  record(chain, firing, situation.user.actor, "used", { burn, install, morale });
}

/** Pays for the reactions that need no asking and have yet to fire in this chain. */
function payReactions(chain: Chain, situation: Situation, depth: number): Firing[] {
  const user = getPendingCharacter(chain.batch, situation.user.actor);
  if (!user || depth > CHAIN_LIMITS.depth) return [];
  if (situation.severity) chain.blows.push(situation);
  return listUsableArts(chain.batch, situation).flatMap((art) => {
    const isWilling =
      (getReactionMode(user, art) === "always" || situation.accepted?.includes(art.uuid)) && !chain.fired.has(art.uuid);
    if (!isWilling || validateArtUse(chain.batch, art.id, situation)) return [];
    chain.fired.add(art.uuid);
    pay(chain, { art, situation, depth });
    return { art, situation, depth };
  });
}

function dealArtWounds(chain: Chain, firing: Firing, victim: ActorRef, wounds: readonly Wound[]): void {
  const { batch } = chain;
  const { user, exchange, accepted } = firing.situation;
  const depth = firing.depth + 1;
  const reactions: Firing[] = [];
  const landing = wounds.flatMap((dealt) => {
    if (victim.actor === user.actor) return dealt;
    const about = ({ part, severity }: Wound): Partial<Situation> => ({ part, severity, exchange, accepted });
    const attacks = payReactions(chain, { ...about(dealt), trigger: "wounding", user, foe: victim }, depth);
    const attacker = getPendingCharacter(batch, user.actor);
    const sharpened = attacker ? attacks.reduce((wound, { art }) => sharpenWound(attacker, art, wound), dealt) : dealt;
    const defences = payReactions(chain, { ...about(sharpened), trigger: "wounded", user: victim, foe: user }, depth);
    reactions.push(...attacks, ...defences);
    const defender = getPendingCharacter(batch, victim.actor);
    const softened = defences.reduce<Wound | null>((wound, defence) => {
      const left = wound && defender ? softenWound(defender, defence.art, wound) : wound;
      if (left !== wound) record(chain, defence, victim.actor, left ? "lessened" : "turnedAside");
      return left;
    }, sharpened);
    return softened ?? [];
  });
  if (landing.length > 0) {
    const event = dealWounds(batch, victim.actor, landing);
    chain.wounded.push(event);
    for (const { part, severity, soaked } of event.wounds) {
      record(chain, firing, victim.actor, soaked ? "soaked" : "wound", { part, severity });
    }
  }
  for (const reaction of reactions) applyList(chain, reaction, reaction.art.system.then);
}

function applyResult(chain: Chain, firing: Firing, stored: StoredResult, path: string): void {
  const { batch, die } = chain;
  const { art, situation, depth } = firing;
  const kind = EFFECTS.results.get(String(stored.type));
  const caster = getPendingCharacter(batch, situation.user.actor);
  if (!kind) return record(chain, firing, situation.user.actor, "unknown", { type: String(stored.type) });
  if (!kind.apply || !caster) return;
  const values = readParameters(kind.parameters, stored, getFormulaValues(caster, art.system.sect, situation.potency));
  const to = RECIPIENTS.find((each) => each === values.to) ?? "self";
  for (const recipient of listRecipients(batch.world, art, situation, to)) {
    const [user, target] = [getPendingCharacter(batch, caster.uuid), getPendingCharacter(batch, recipient.actor)];
    if (!user || !target || chain.resultsLeft-- <= 0) continue;
    const branch = { art, situation: { ...situation, foe: recipient, targets: [recipient] }, depth: depth + 1 };
    const context: ResultContext = {
      batch,
      world: batch.world,
      die,
      art,
      situation,
      user,
      target,
      targetToken: recipient.token,
      path,
      record: (key, data) => record(chain, firing, target.uuid, key, data),
      wound: (wounds) => dealArtWounds(chain, firing, recipient, wounds),
      applyBranch: (name, results) => applyList(chain, branch, results, `${path}.${name}.`),
    };
    kind.apply(values, context);
  }
}

function applyList(chain: Chain, firing: Firing, results: readonly StoredResult[], prefix = ""): void {
  if (firing.depth > CHAIN_LIMITS.depth) return;
  chain.fired.add(firing.art.uuid);
  for (const [index, result] of results.entries()) applyResult(chain, firing, result, `${prefix}${index}`);
}

function findPendingArt(batch: UpdateBatch, id: string, { user }: Pick<Situation, "user">): Art | undefined {
  return findArt(getPendingCharacter(batch, user.actor), id);
}

/** Pays for an art, or changes nothing and says why not. A Strike is the caller's to take. */
export function payForArt(batch: UpdateBatch, id: string, situation: Situation): ArtOutcome | Rejection {
  const art = findPendingArt(batch, id, situation);
  return (
    validateArtUse(batch, id, situation) ??
    runChain(
      batch,
      () => 1,
      (chain) => art && pay(chain, { art, situation, depth: 0 }),
    )
  );
}

/** Applies the results of an art that has been paid for. Modifiers are the caller's to read, with `readResults`. */
export function applyArt(batch: UpdateBatch, id: string, situation: Situation, die: Die): ArtOutcome {
  const art = findPendingArt(batch, id, situation);
  return runChain(batch, die, (chain) => art && applyList(chain, { art, situation, depth: 0 }, art.system.then));
}

/** Pays and applies, or changes nothing and says why not. */
export function fireArt(batch: UpdateBatch, id: string, situation: Situation, die: Die): ArtOutcome | Rejection {
  const art = findPendingArt(batch, id, situation);
  const why = validateArtUse(batch, id, situation);
  if (why) return why;
  return runChain(batch, die, (chain) => {
    if (!art) return;
    pay(chain, { art, situation, depth: 0 });
    applyList(chain, { art, situation, depth: 0 }, art.system.then);
  });
}

/** Fires every reaction at this trigger that needs no asking. */
export function fireReactions(batch: UpdateBatch, situation: Situation, die: Die): ArtOutcome {
  return runChain(batch, die, (chain) => {
    for (const firing of payReactions(chain, situation, 0)) applyList(chain, firing, firing.art.system.then);
  });
}

/** Applies results that belong to no art, such as those of a stunt or a potion. Nothing is paid. */
export function applyResults(
  batch: UpdateBatch,
  source: { name: string; uuid?: string },
  results: readonly StoredResult[],
  situation: Situation,
  die: Die,
): ArtOutcome {
  const art = { id: "", uuid: source.uuid ?? "", type: "technick", name: source.name, system: createTechnickData() };
  return runChain(batch, die, (chain) => applyList(chain, { art, situation, depth: 0 }, results));
}

/** Frees an installed art's Flame, ends the marks that it kept up, and applies its `release` results. */
export function releaseArt(batch: UpdateBatch, id: string, situation: Situation, die: Die): ArtOutcome {
  const art = findPendingArt(batch, id, situation);
  return runChain(batch, die, (chain) => {
    if (!art?.system.installed) return;
    const firing = { art, situation, depth: 0 };
    const { actor: user } = situation.user;
    batch.set(art.uuid, "system.installed", false);
    record(chain, firing, user, "released");
    // The release results come first, since they may ask about the marks.
    applyList(chain, firing, art.system.release, "release.");
    for (const actor of (batch.get(art.uuid, "system.bearers") ?? []) as string[]) {
      removeMarks(batch, actor, (mark) => mark.until === "released" && mark.art === art.uuid);
    }
    batch.set(art.uuid, "system.bearers", []);
  });
}
