/**
 * Who has acted and who was hurt when. An action writes this to its fighters as it lands, and its undo takes it out.
 */
import { listRunStates, type GameSnapshot, type UpdateBatch } from "../../../api/toolkit/rules";
import type { Fighter } from "./fighter";
import type { LogEntry } from "./shapes";
import { ACTION, type Action } from "./state";

/** An action carried over from the last round is the oldest that a fight asks about. */
const TICKS_KEPT = 30;
const LOG = "system.fightLog";

export function listFightActions(world: GameSnapshot, fight: string): Action[] {
  return listRunStates(world, ACTION).filter(({ timing }) => timing?.fight === fight);
}

function createLogEntries({ key, timing, tags, participants, results }: Action, actor: string): LogEntry[] {
  if (!timing) return [];
  const blank = { by: key, fight: timing.fight, tick: timing.tick, turn: null, target: null, before: null };
  const entries: LogEntry[] = [];
  const [doer, target] = participants;
  if (doer?.actor === actor && timing.turn !== null) entries.push({ ...blank, kind: "acted", turn: timing.turn });
  if (doer?.actor === actor && target && tags.includes("opportunity")) {
    entries.push({ ...blank, kind: "freeAttack", target: target.actor });
  }
  const suffered = results.filter(({ participant }) => participants[participant]?.actor === actor);
  const isHurt = suffered.some(({ before, after }) => after.hp < before.hp);
  if (suffered[0]) entries.push({ ...blank, kind: isHurt ? "hurt" : "hindered", before: suffered[0].before });
  return entries;
}

/** The cards add the actions that have yet to land, and those of release 0.1.0. An entry may come twice. */
export function readFightLog(fighter: Fighter, fight: string, actions: readonly Action[]): LogEntry[] {
  const stored = fighter.system.fightLog.filter((entry) => entry.fight === fight);
  return [...stored, ...actions.flatMap((action) => createLogEntries(action, fighter.uuid))];
}

export function writeFightLog(batch: UpdateBatch, action: Action): void {
  const { timing, participants } = action;
  if (!timing) return;
  for (const actor of new Set(participants.map((participant) => participant.actor))) {
    const entries = createLogEntries(action, actor);
    if (entries.length === 0 || !batch.actor(actor)) continue;
    const log = batch.get(actor, LOG) as LogEntry[];
    const recent = log.filter(({ fight, tick }) => fight === timing.fight && tick > timing.tick - TICKS_KEPT);
    batch.set(actor, LOG, [...recent, ...entries]);
  }
}

/** A fighter as they were when a tick began, since all that happens in one is simultaneous. */
export function rewindFighter(fighter: Fighter, log: readonly LogEntry[], tick: number): Fighter {
  const suffered = log.filter((entry) => entry.tick === tick && entry.before);
  const before = suffered[0]?.before;
  if (!before) return fighter;
  const { system } = fighter;
  // A dropped weapon is gone at once, as a ruined one is.
  const ongoing = system.ongoing.filter(({ kind, by }) => kind === "disarmed" || suffered.every((it) => it.by !== by));
  const hp = { ...system.hp, value: before.hp };
  return { ...fighter, system: { ...system, hp, cards: before.cards, rope: before.rope, ongoing } };
}
