/** What an action does to the sheets. */
import { compact, sum } from "es-toolkit";
import {
  findPlacedToken,
  listRunStates,
  type GameSnapshot,
  type UpdateBatch,
  type Die,
} from "../../../api/toolkit/rules";
import { findPickedCritical } from "./criticals";
import { writeFightLog } from "./fight-log";
import { ROUND_SECONDS, countExhaustionCards, findFighter, findMount, hasExpired, isDown } from "./fighter";
import { isNatural, listUsableWeapons, type Fighter, type Weapon } from "./fighter";
import { findPendingFighter, loseHp } from "./hit-points";
import { CRITICAL_TIER, getLineOutcome, isCast, listFallDice } from "./lines";
import { findFightPlace } from "./members";
import type { Ongoing } from "./shapes";
import { ACTION, type Action, type Critical, type Result, type RollLine, type Vitals } from "./state";

/** One landing, with the results that it has had so far. */
interface Landing {
  action: Action;
  batch: UpdateBatch;
  die: Die;
  results: Result[];
}

function getVitals({ system }: Fighter): Vitals {
  return { hp: system.hp.value, cards: countExhaustionCards(system), rope: system.rope };
}

function findParticipant({ action, batch }: Landing, index: number): Fighter | null {
  return findPendingFighter(batch, action.participants[index]?.actor ?? "");
}

/** Makes a change to a participant, if they still exist, and records it with their vitals before and after. */
function record(landing: Landing, result: Omit<Result, "before" | "after">, change?: (actor: string) => void): void {
  const before = findParticipant(landing, result.participant);
  if (!before) return;
  change?.(before.uuid);
  const after = findParticipant(landing, result.participant) ?? before;
  landing.results.push({ ...result, before: getVitals(before), after: getVitals(after) });
}

function dealDamage(landing: Landing, participant: number, what: "hurt" | "fell", points: number): void {
  record(landing, { participant, what, points }, (actor) => loseHp(landing.batch, actor, points, "blow"));
}

/** Null for what has no set end. */
function getEndTime({ time }: GameSnapshot, rounds = 0): number | null {
  return rounds > 0 ? time + rounds * ROUND_SECONDS : null;
}

/** Also clears out what has expired. */
function addOngoing({ batch, action }: Landing, actor: string, entry: Omit<Ongoing, "by">): void {
  const stored = batch.get(actor, "system.ongoing") as Ongoing[];
  const running = stored.filter(({ until }) => !hasExpired(until, batch.world.time));
  batch.set(actor, "system.ongoing", [...running, { ...entry, by: action.key }]);
}

/** All whom the same rope binds. Release 0.1.0 kept that only on the spell's card. */
function listRopedActors({ uuid, system }: Fighter, world: GameSnapshot): string[] {
  if (system.ropeBinds.length > 0) {
    // One of them may have been freed since, and caught by another rope.
    const sharesRope = (actor: string): boolean =>
      findFighter(world, actor)?.system.ropeBinds.join() === system.ropeBinds.join();
    return system.ropeBinds.includes(uuid) ? system.ropeBinds.filter(sharesRope) : [uuid];
  }
  const ropes = listRunStates(world, ACTION).map(({ results, participants }) =>
    results.filter(({ what }) => what === "bound").flatMap(({ participant }) => participants[participant]?.actor ?? []),
  );
  return ropes.findLast((actors) => actors.includes(uuid))?.filter((actor) => findFighter(world, actor)) ?? [uuid];
}

function dismount(landing: Landing, participant: number, rider: Fighter): void {
  const { batch, die } = landing;
  const mount = findMount(rider, batch.world);
  if (!mount) return;
  record(landing, { participant, what: "dismounted", side: die(2) }, (actor) => {
    batch.set(actor, "system.mounted", false);
  });
  const damage = sum(listFallDice(mount.system.height).map((faces) => die(faces)));
  if (damage > 0) dealDamage(landing, participant, "fell", damage);
}

/** The declared weapon, or else the first on the sheet. Claws cannot be dropped. */
function findWeaponInHand(fighter: Fighter, world: GameSnapshot): Weapon | undefined {
  const declared = findFightPlace(fighter.uuid, world)?.member.plan.item;
  const weapons = listUsableWeapons(fighter).filter((weapon) => !isNatural(weapon));
  return weapons.find(({ id }) => id === declared) ?? weapons[0];
}

function applyCritical(landing: Landing, participant: number, target: Fighter, critical: Critical): void {
  const { world } = landing.batch;
  const { dismounts, condition = "none", lasts } = critical;
  if (dismounts) dismount(landing, participant, target);
  if (condition === "none") return;
  const weapon = condition === "disarmed" ? findWeaponInHand(target, world) : undefined;
  if (condition === "disarmed" && !weapon) return;
  const entry = {
    kind: condition,
    label: weapon?.name ?? "",
    item: weapon?.id ?? null,
    until: getEndTime(world, lasts),
  };
  const result = { participant, what: condition, ...(weapon && { weapon: weapon.name }) };
  record(landing, result, (actor) => addOngoing(landing, actor, entry));
}

function landAttack(landing: Landing, line: RollLine): void {
  const { action, batch, results } = landing;
  const participant = line.target ?? 1;
  const outcome = getLineOutcome(line, action.lines);
  const target = findParticipant(landing, participant);
  if (!target || !outcome?.tier) return;
  // The rest of a routine is wasted on someone whom it has felled.
  if (isDown(target) && results.some((result) => result.participant === participant)) return;
  const { tier, damage } = outcome;
  if (participant === 1 && action.tags.includes("rope")) {
    record(landing, { participant, what: "rope", points: damage }, () => {
      for (const actor of listRopedActors(target, batch.world)) batch.add(actor, "system.rope", -damage);
    });
    return;
  }
  dealDamage(landing, participant, "hurt", damage);
  const critical = tier === CRITICAL_TIER && findPickedCritical(line);
  if (critical) applyCritical(landing, participant, target, critical);
}

function landLine(landing: Landing, line: RollLine): void {
  const outcome = getLineOutcome(line, landing.action.lines);
  if (line.kind === "attack") landAttack(landing, line);
  if (line.kind === "fall") dealDamage(landing, line.roller, "fell", outcome?.damage ?? 0);
  if (line.kind === "corrode" && outcome?.tier === 0) {
    const item = findParticipant(landing, line.roller)?.items.find(({ id }) => id === line.item?.id);
    if (item) landing.batch.set(item.uuid, "system.ruined", true);
  }
}

/** The rope has as many HP as its caster's maximum. */
function bindTargets(landing: Landing, caster: Fighter, until: number | null): void {
  const { action, batch } = landing;
  const targets = action.participants.map((_, index) => (index > 0 ? findParticipant(landing, index) : null));
  const bound = targets.flatMap((target) => (target && !target.system.large ? target.uuid : []));
  for (const [participant, target] of targets.entries()) {
    if (!target) continue;
    if (target.system.large) {
      record(landing, { participant, what: "tooLarge" });
      continue;
    }
    record(landing, { participant, what: "bound" }, (actor) => {
      batch.set(actor, "system.rope", caster.system.hp.max);
      batch.set(actor, "system.ropeBinds", bound);
      batch.set(actor, "system.ropeUntil", until);
    });
  }
}

function landSpell(landing: Landing): void {
  const { spell, subject = "" } = landing.action;
  const caster = findParticipant(landing, 0);
  if (!spell || !caster || !isCast(landing.action)) return;
  const until = getEndTime(landing.batch.world, spell.rounds);
  if (until !== null) addOngoing(landing, caster.uuid, { kind: "spell", label: subject, item: null, until });
  if (spell.effect === "bind") bindTargets(landing, caster, until);
}

/** A ride ends when the rider or the mount goes down, and does not start again when they are healed. */
function endRides({ action, batch, results }: Landing): void {
  const felled = results.filter(({ before, after }) => before.hp > 0 && after.hp <= 0);
  for (const { actor: fallen, token } of felled.flatMap(({ participant }) => action.participants[participant] ?? [])) {
    const onScene = findPlacedToken(batch.world, token)?.scene.tokens ?? [];
    const nearby = [...action.participants, ...(findFightPlace(fallen, batch.world)?.members ?? []), ...onScene];
    for (const actor of compact(nearby.map((each) => each.actor))) {
      const rider = findPendingFighter(batch, actor)?.system;
      if (rider?.mounted && (actor === fallen || rider.mount === fallen)) batch.set(actor, "system.mounted", false);
    }
  }
}

export function landAction(action: Action, batch: UpdateBatch, die: Die): Result[] {
  const landing: Landing = { action, batch, die, results: [] };
  for (const line of action.lines) landLine(landing, line);
  landSpell(landing);
  endRides(landing);
  writeFightLog(batch, { ...action, results: landing.results });
  return landing.results;
}
