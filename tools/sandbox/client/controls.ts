/** `window.sandbox`: what the test harness can do to a page. The system never touches it. */
import { CONFIG } from "./config";
import { fixedFaces } from "./dice/terms";
import { game } from "./game";

export const controls = {
  /** True once the `ready` hook has run. */
  booted: false,
  failure: undefined as string | undefined,

  fixDice(faces: number[]): void {
    fixedFaces.splice(0, Infinity, ...faces);
  },

  /** A linear congruential generator: plenty for repeatable dice. */
  seedDice(seed: number): void {
    let state = Math.imul(seed, 0x9e3779b1);
    CONFIG.Dice.randomUniform = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
  },

  /** Loses the connection as a network fault does, and stays offline. */
  drop(): Promise<void> {
    return new Promise((resolve) => {
      game.socket.once("disconnect", () => resolve());
      game.socket.io.reconnection(false).engine.close();
    });
  },

  /** Goes through the manager's own retry, so that its `reconnect` event fires as well as `connect`. */
  restore(): Promise<void> {
    return new Promise((resolve) => {
      game.socket.once("connect", resolve);
      const manager = Object.assign(game.socket.io.reconnection(true) as object, { skipReconnect: false });
      (manager as unknown as { reconnect(): void }).reconnect();
    });
  },
};
