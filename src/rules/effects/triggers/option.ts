import type { TriggerKind } from "../kinds";

/** An Option that a Strike buys, and that can be Countered. */
export const option: TriggerKind = {
  id: "option",
  timing: "chosen",
  knows: ["rank", "weapon", "foe"],
  hasStrikes: true,
};
