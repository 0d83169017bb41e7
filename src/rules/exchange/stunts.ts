/** A stunt is an Option in a fighter's own words, with a target. Its result is only a proposal until the GM rules. */
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import type { Die } from "../../engine/workflow/workflow";
import { applyResults } from "../effects/apply";
import { mergeOutcomes, type ArtOutcome } from "../effects/facts";
import { getFighterSituation } from "./art-situation";
import type { ExchangeContext } from "./context";
import type { OptionOf } from "./option";
import { previewRank, type OptionPreview } from "./preview-rank";
import { getOpenRank, getRuledOption, isLiveDeclaration, type Declaration } from "./state";
import type { GmCommand } from "./commands";

function isUnruled(declaration: Declaration): boolean {
  const { option, ruling } = declaration;
  return isLiveDeclaration(declaration) && option?.type === "other" && !!option.result && ruling.result === undefined;
}

/** The stunts that the open Rank waits for. One that is out of reach is among them, since the GM may waive that. */
export function listUnruledStunts(context: ExchangeContext): OptionPreview[] {
  if (!getOpenRank(context.exchange)?.declarations.some(isUnruled)) return [];
  return previewRank(context).previews.filter(({ declaration, verdict }) => verdict && isUnruled(declaration));
}

/** The command that accepts a stunt as it was proposed. */
export function allowStunt({ index, option }: Declaration, { waivesReach = false } = {}): GmCommand {
  const result = option?.type === "other" ? option.result : undefined;
  return { type: "rule", index, ruling: { result: result ?? null, ...(waivesReach && { waived: true }) } };
}

function landStunt(
  context: ExchangeContext,
  by: number,
  { text, target, result }: OptionOf<"other">,
  { batch, die }: { batch: UpdateBatch; die: Die },
): ArtOutcome[] {
  // Wounds and Knockbacks land with the Rank's others, so that arts answer them and everyone moves at once.
  if (!result || result.type === "wound" || result.type === "knockback") return [];
  const situation = { ...getFighterSituation(context, by, target), trigger: "option" };
  return [applyResults(batch, { name: text }, [result], situation, die)];
}

export function landStunts(
  context: ExchangeContext,
  previews: readonly OptionPreview[],
  batch: UpdateBatch,
  die: Die,
): ArtOutcome {
  return mergeOutcomes(
    previews.flatMap(({ declaration, is }) => {
      const option = getRuledOption(declaration);
      const lands = is === "landed" && option?.type === "other";
      return lands ? landStunt(context, declaration.by, option, { batch, die }) : [];
    }),
  );
}
