import type { Wound } from "../body/body";
import type { Obstruction } from "../space/obstruction";
import type { Rank } from "../strikes/strikes";

/** What an Option that the rules allow would take and do. */
export interface OptionRequirements {
  /** The least Strike that buys it. */
  needs: Rank;
  /** Metres to its target; absent when distance does not matter. */
  reach?: number;
  wound?: Wound;
  /** The name of the thing that it is about. */
  item?: string;
}

export interface ValidOption extends OptionRequirements {
  /**
   * Set when the target is further than `reach`, or behind something. That is only a warning until the Rank closes;
   * then it fails.
   */
  tooFar?: { gap: number; reach: number; blockedBy?: Obstruction };
}
