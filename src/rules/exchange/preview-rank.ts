import type { Rank } from "../strikes/strikes";
import { isRejection, reject, type Rejection } from "../../engine/workflow/workflow";
import type { OptionResult } from "./events";
import { validateOption } from "./validate-option";
import { getOptionTarget, type Option } from "./option";
import { createProjection, applyOptionGain, applyOptionCost, type ProjectedFighter } from "./projected-fighter";
import { getOpenRank, getRuledOption, getStrikeRank, type Declaration } from "./state";
import { cachePerContext, type ExchangeContext } from "./context";
import type { ValidOption } from "./valid-option";
import type { BodyPlan } from "../body/parts";
import { PLANS, getNearestPart } from "../body/plans";

/** How a declaration's Option would come out if the Rank closed now. */
export interface OptionPreview {
  declaration: Declaration;
  is: OptionResult["is"];
  /** With the GM's ruling applied; null when there is no Option, or the rules no longer allow it. */
  verdict: ValidOption | null;
  why: Rejection | null;
}

export interface RankPreview {
  /** One for each declaration of the open Rank. */
  previews: OptionPreview[];
  /** Each seat's projection after their own declarations; null for those who are out. */
  projections: (ProjectedFighter | null)[];
}

/** The projection after an allowed Option. One that is stopped or falls short still costs what it costs. */
export function projectOption(projected: ProjectedFighter, option: Option, succeeds: boolean): ProjectedFighter {
  const paid = applyOptionCost(projected, option);
  return succeeds ? applyOptionGain(paid, option) : paid;
}

function applyRuling(verdict: ValidOption, { ruling }: Declaration, plan: BodyPlan): ValidOption {
  const { wound, tooFar } = verdict;
  return {
    ...verdict,
    tooFar: ruling.waived ? undefined : tooFar,
    wound: wound && {
      part: ruling.part ? getNearestPart(plan, ruling.part).id : wound.part,
      severity: ruling.severity ?? wound.severity,
    },
  };
}

function validateReach({ tooFar }: ValidOption): Rejection | null {
  if (!tooFar) return null;
  return reject(tooFar.blockedBy ? `blockedBy.${tooFar.blockedBy}` : "exchange.outOfReach");
}

function previewOption(declaration: Declaration, projected: ProjectedFighter | null): OptionPreview {
  const { struckOut, counteredBy } = declaration;
  const option = getRuledOption(declaration);
  if (struckOut || !option) return { declaration, is: struckOut ? "struckOut" : "noOption", verdict: null, why: null };
  const validated = projected ? validateOption(projected, option, getStrikeRank(declaration)) : reject("exchange.out");
  const plan = projected?.context.characters[getOptionTarget(option) ?? -1]?.plan ?? PLANS.humanoid;
  const verdict = isRejection(validated) ? null : applyRuling(validated, declaration, plan);
  if (counteredBy !== null) return { declaration, is: "countered", verdict, why: null };
  const why = isRejection(validated) ? validated : verdict && validateReach(verdict);
  return { declaration, is: why ? "failed" : "landed", verdict, why };
}

/** Validates every declaration of the open Rank again, each fighter's in the order that they made them. */
export const previewRank = cachePerContext((context): RankPreview => {
  const projections = context.exchange.fighters.map(({ seat }) => createProjection(context, seat));
  const previews = (getOpenRank(context.exchange)?.declarations ?? []).map((declaration) => {
    const { by, option } = declaration;
    const projected = projections[by] ?? null;
    const preview = previewOption(declaration, projected);
    if (projected && option && preview.verdict)
      projections[by] = projectOption(projected, option, preview.is === "landed");
    return preview;
  });
  return { previews, projections };
});

export function projectFighter(context: ExchangeContext, seat: number): ProjectedFighter | null {
  return previewRank(context).projections[seat] ?? null;
}

/** Validates a selection in order. A refused Option changes nothing for those after it. */
export function validateSelection(
  start: ProjectedFighter,
  options: readonly Option[],
  strike: Rank,
): { verdicts: (ValidOption | Rejection)[]; projected: ProjectedFighter } {
  let projected = start;
  const verdicts = options.map((option, index) => {
    const verdict =
      index < start.fighter.strikes[strike] ? validateOption(projected, option, strike) : reject("exchange.noStrike");
    if (!isRejection(verdict)) projected = projectOption(projected, option, !verdict.tooFar);
    return verdict;
  });
  return { verdicts, projected };
}
