import type { TriggerKind } from "../kinds";

/** An exchange in which the user fought has ended. */
export const exchangeEnd: TriggerKind = { id: "exchangeEnd", timing: "reaction", knows: ["foe"] };
