import { throttle } from "es-toolkit";
import { onRunChange, onPresence } from "../../referee";

/** The first change to a setting creates its document. */
const DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token", "Combatant", "Setting"];
const HOOKS = [
  ...["create", "update", "delete"].flatMap((verb) => DOCUMENTS.map((name) => verb + name)),
  "updateCombat",
  "deleteCombat",
  "updateWorldTime",
  "updateUser",
  "userConnected",
];

/** A Blast changes dozens of actors in a moment. The first change is drawn at once, and the rest at this interval. */
const BURST_REDRAW_MS = 100;

const listeners = new Set<() => void>();
let due = false;

/** One update can raise several hooks, and one redraw serves them all. */
export function scheduleRedraw(): void {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    for (const listener of [...listeners]) listener();
  });
}

/** Calls `listener` after anything has changed that a card or window may show. Returns a function that stops it. */
export function onGameChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function watchGameChanges(): void {
  const onDocumentChange = throttle(scheduleRedraw, BURST_REDRAW_MS);
  for (const hook of HOOKS) Hooks.on(hook as "updateActor", () => onDocumentChange());
  onRunChange(scheduleRedraw);
  onPresence(scheduleRedraw);
}
