import { SYSTEM_ID } from "../foundry/system";
import { tryOrUndefined } from "../engine/referee/try";
import type { DeviceStorage } from "../engine/referee/host";

/** What the browser would not store, when it is full or storage is off. It then lasts until the page closes. */
const unstored = new Map<string, string>();

const prefix = (): string => `${SYSTEM_ID} ${game.world.id} ${game.userId} `;

export const device: DeviceStorage = {
  get: (name) => unstored.get(name) ?? tryOrUndefined(() => localStorage.getItem(prefix() + name)) ?? null,

  set(name, value) {
    unstored.set(name, value);
    tryOrUndefined(() => {
      localStorage.setItem(prefix() + name, value);
      unstored.delete(name);
    });
  },

  remove(name) {
    unstored.delete(name);
    tryOrUndefined(() => localStorage.removeItem(prefix() + name));
  },

  names() {
    const ours = (tryOrUndefined(() => Object.keys(localStorage)) ?? []).filter((name) => name.startsWith(prefix()));
    return [...unstored.keys(), ...ours.map((name) => name.slice(prefix().length))];
  },
};
