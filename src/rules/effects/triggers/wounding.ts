import type { TriggerKind } from "../kinds";

/** The user deals a Wound. */
export const wounding: TriggerKind = {
  id: "wounding",
  timing: "reaction",
  knows: ["rank", "weapon", "part", "severity", "foe"],
  hasStrikes: true,
};
