import type { TriggerKind } from "../kinds";

/** With the user's own roll, once the dice are seen. */
export const afterRoll: TriggerKind = {
  id: "afterRoll",
  timing: "reaction",
  knows: ["check", "weapon", "foe"],
  hasStrikes: true,
};
