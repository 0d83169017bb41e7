import type { TriggerKind } from "../kinds";

/** A Cut in which the user took part has ended. */
export const cutEnd: TriggerKind = { id: "cutEnd", timing: "reaction", knows: [] };
