import type { TriggerKind } from "../kinds";

/** Used as an action, in a fight or out of one. */
export const action: TriggerKind = { id: "action", timing: "chosen", knows: ["foe"] };
