import type { TriggerKind } from "../kinds";

/** The user is about to take a Wound. */
export const wounded: TriggerKind = {
  id: "wounded",
  timing: "reaction",
  knows: ["rank", "part", "severity", "foe"],
  hasStrikes: true,
};
