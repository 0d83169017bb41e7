import { findArt } from "../effects/offers";
import { isWorthUsing } from "../reactions/goon-sense";
import { getOptionSituation } from "./art-option";
import type { Option, OptionOf } from "./option";
import type { ProjectedFighter } from "./projected-fighter";

/** More than a fresh Dire Wound, and less than one that shakes or kills. */
const ART_WORTH = 4.5;

/** A goon buys each art once in a Rank, and only if it would do something. */
export function scoreArtOption(
  projected: ProjectedFighter,
  option: OptionOf<"art">,
  expected: readonly { option: Option }[],
): number {
  const art = findArt(projected.me, option.art);
  const isBought = expected.some((each) => each.option.type === "art" && each.option.art === option.art);
  if (!art || isBought) return 0;
  const situation = getOptionSituation(projected, option, art.system.cost.strike ?? "minor");
  return isWorthUsing(projected.context.world, projected.me, art, situation) ? ART_WORTH : 0;
}
