import { hideBlastArea, showBlastArea } from "../../canvas/blast-area";
import { getRun } from "../../referee";
import { artWorkflow } from "../../rules/art/workflow";

/** An art's area is on the map, as a Blast's is, for as long as the art charges or waits for its targets' Checks. */
export function redrawArtArea(key: string): void {
  const run = game.user.isActiveGM ? getRun(key, artWorkflow) : null;
  const plan = run?.state.plan;
  if (!run || !plan?.area) return;
  const { aim, extent } = plan.area;
  if (run.voided || run.state.stage === "landed") hideBlastArea(key);
  else showBlastArea(key, aim, { name: plan.art.name, extent }, run.whisper.length > 0 || plan.user.hidden);
}
