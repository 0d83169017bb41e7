import type { Data } from "../common/objects";
import { violation } from "./session";

type Listener = (...args: never[]) => unknown;
interface Entry {
  id: number;
  fn: Listener;
  once: boolean;
}

const DEPRECATED: Record<string, string> = { renderChatMessage: "renderChatMessageHTML" };
let lastId = 0;

function run(hook: string, entry: Entry, args: unknown[]): unknown {
  if (entry.once) Hooks.off(hook, entry.id);
  try {
    return entry.fn(...(args as never[]));
  } catch (error) {
    Hooks.onError(`Hooks#${hook}`, error);
    return undefined;
  }
}

/** Listeners are never awaited, and one that throws does not stop the rest. */
export const Hooks = {
  events: {} as Record<string, Entry[]>,

  on(hook: string, fn: Listener, { once = false } = {}): number {
    if (hook in DEPRECATED) violation(`The ${hook} hook is deprecated: use ${String(DEPRECATED[hook])}.`);
    Hooks.events[hook] = [...(Hooks.events[hook] ?? []), { id: ++lastId, fn, once }];
    return lastId;
  },

  once(hook: string, fn: Listener): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, listener: number | Listener): void {
    Hooks.events[hook] = (Hooks.events[hook] ?? []).filter(({ id, fn }) => id !== listener && fn !== listener);
  },

  callAll(hook: string, ...args: unknown[]): true {
    for (const entry of Hooks.events[hook] ?? []) run(hook, entry, args);
    return true;
  },

  call(hook: string, ...args: unknown[]): boolean {
    return (Hooks.events[hook] ?? []).every((entry) => run(hook, entry, args) !== false);
  },

  onError(location: string, error: unknown, data: Data = {}): void {
    console.error(location, error);
    if (location !== "Hooks#error") Hooks.callAll("error", location, error, data);
  },
};
