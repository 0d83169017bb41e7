/**
 * `CONFIG.KTB`: what the system and modules have registered. Add to it during `init`, through the `register…` functions
 * of `CONFIG.KTB.toolkit`, which also load templates and declare settings. Each registry's type is declared beside the
 * function that fills it.
 */
import { EFFECTS } from "./rules/effects/registry";

declare global {
  namespace KillTheBuddha {
    interface Config {
      /** The functions and classes that a rule set is built from. See `api/toolkit/`. */
      toolkit: object;
      /** The kinds of trigger, condition and result that arts are made of. See `docs/effects.md`. */
      effects: typeof EFFECTS;
    }
  }
  interface CONFIG {
    KTB: KillTheBuddha.Config;
  }
}

export const KTB: KillTheBuddha.Config = {
  cards: new Map(),
  combatModes: new Map(),
  workflows: new Map(),
  ruleSets: new Map(),
  effects: EFFECTS,
  toolkit: {},
};

export function registerConfig(toolkit: object): void {
  KTB.toolkit = toolkit;
  CONFIG.KTB = KTB;
}
