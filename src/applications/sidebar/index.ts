export { startIn } from "./controls";
export { prepareCombatantRow, prepareCombatantRows, type CombatantRow } from "./rows";
export { registerCombatMode, type CombatMode, type TrackerEvent } from "./combat-modes";
export { redrawTrackers } from "./tracker";
