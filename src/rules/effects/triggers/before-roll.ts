import type { TriggerKind } from "../kinds";

/** With the user's own roll, before the dice. */
export const beforeRoll: TriggerKind = { id: "beforeRoll", timing: "reaction", knows: ["check", "weapon", "foe"] };
