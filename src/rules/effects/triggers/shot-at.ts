import type { TriggerKind } from "../kinds";

/** The user is shot at. */
export const shotAt: TriggerKind = { id: "shotAt", timing: "reaction", knows: ["foe"] };
