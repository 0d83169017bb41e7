/** The pure part of the toolkit: the workflow engine and the main game's rules. */
export { instantWorkflow } from "../../engine/workflow/instant-workflow";
export { findRunState, listRunStates, listRuns } from "../../engine/workflow/runs";
export { reject } from "../../engine/workflow/workflow";
