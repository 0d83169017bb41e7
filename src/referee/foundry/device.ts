import { SYSTEM_ID } from "../../system";
import { attempt } from "../core/attempt";
import type { Device } from "../core/host";

/** What the browser would not store, when it is full or storage is off. It then lasts until the page closes. */
const unstored = new Map<string, string>();

const prefix = (): string => `${SYSTEM_ID} ${game.world.id} ${game.userId} `;

export const device: Device = {
  get: (name) => unstored.get(name) ?? attempt(() => localStorage.getItem(prefix() + name)) ?? null,

  set(name, value) {
    unstored.set(name, value);
    attempt(() => {
      localStorage.setItem(prefix() + name, value);
      unstored.delete(name);
    });
  },

  remove(name) {
    unstored.delete(name);
    attempt(() => localStorage.removeItem(prefix() + name));
  },

  names() {
    const ours = (attempt(() => Object.keys(localStorage)) ?? []).filter((name) => name.startsWith(prefix()));
    return [...unstored.keys(), ...ours.map((name) => name.slice(prefix().length))];
  },
};
