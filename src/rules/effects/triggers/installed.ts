import type { TriggerKind } from "../kinds";

/** A stance: in force from when it is installed until it is released. Its other results apply as it is installed. */
export const installed: TriggerKind = { id: "installed", timing: "passive", knows: ["check", "weapon"] };
