import type { TriggerKind } from "../kinds";

/** The user Counters. `rank` is the Strike that they Counter with. */
export const counter: TriggerKind = {
  id: "counter",
  timing: "reaction",
  knows: ["rank", "weapon", "foe"],
  hasStrikes: true,
};
