import type { TriggerKind } from "../kinds";

/** The user is Countered. `rank` is the Strike of theirs that was stopped. */
export const countered: TriggerKind = {
  id: "countered",
  timing: "reaction",
  knows: ["rank", "weapon", "foe"],
  hasStrikes: true,
};
