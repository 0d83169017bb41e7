import type { TriggerKind } from "../kinds";

/** In force whenever the art is switched on. */
export const always: TriggerKind = { id: "always", timing: "passive", knows: ["check", "weapon"] };
