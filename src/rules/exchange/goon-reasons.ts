/** Why a goon's suggestion is what it is, for the GM to read in a few words. */
import { getTrack, type Wound } from "../body/body";
import type { ExchangeContext } from "./context";
import { assessWound } from "./goon-scores";
import { hasTargetsToShare, shareTargets } from "./goon-targets";
import { getOptionTarget, type Option } from "./option";
import { projectFighter, validateSelection } from "./preview-rank";
import { getOpenRank, listStandingFighters, type Fighter } from "./state";
import { isRejection } from "../../engine/workflow/workflow";

export type Reason =
  | "wild"
  | "breaks"
  | "presses"
  | "gangsUp"
  | "wounds"
  | "disarms"
  | "floors"
  | "holds"
  | "closes"
  | "recovers"
  | "art"
  | "keeps"
  | "nothing";

const BY_TYPE: Partial<Record<Option["type"], Reason>> = {
  disarm: "disarms",
  knockDown: "floors",
  control: "holds",
  pin: "holds",
  move: "closes",
  art: "art",
};

/** Null if the first Option is no Wound. */
function explainWounds(context: ExchangeContext, goon: Fighter, options: readonly Option[]): Reason | null {
  const rank = getOpenRank(context.exchange)?.rank;
  const projected = projectFighter(context, goon.seat);
  const target = options[0] && getOptionTarget(options[0]);
  const foe = context.characters[target ?? -1];
  if (!rank || !projected || !foe || options[0]?.type !== "wound") return null;
  const aimed = options.filter((option) => getOptionTarget(option) === target);
  const { verdicts } = validateSelection(projected, aimed, rank);
  const wounds = verdicts.flatMap((verdict): Wound | [] => (isRejection(verdict) ? [] : (verdict.wound ?? [])));
  const skill = projected.me.goon?.skill;
  if (skill === "rabble") return "wild";
  if (wounds.some((wound, index) => assessWound(foe, wounds.slice(0, index), wound).shakes)) return "breaks";
  if (wounds.some(({ part }) => getTrack(foe, part).length > 0)) return "presses";
  return hasTargetsToShare(context, goon.side) && shareTargets(context)[goon.seat] === target ? "gangsUp" : "wounds";
}

/** The reason for the Options that a goon would buy now, which may be none. */
export function explainOptions(context: ExchangeContext, goon: Fighter, options: readonly Option[]): Reason {
  const [first] = options;
  if (first) return explainWounds(context, goon, options) ?? BY_TYPE[first.type] ?? "recovers";
  const { skill, temperament } = context.characters[goon.seat]?.goon ?? {};
  const isWary = skill === "master" || (skill === "trained" && temperament === "careful");
  const isThreatened = listStandingFighters(context.exchange).some(
    ({ side, strikes }) => side !== goon.side && strikes[getOpenRank(context.exchange)?.rank ?? "minor"] > 0,
  );
  return isWary && isThreatened ? "keeps" : "nothing";
}
