/** Declarations as the window and the card list them, each Counter under what it answers. */
import type { Rank } from "../../rules/strikes/strikes";
import type { Declared, OptionResult } from "../../rules/exchange/events";
import { validateSelection } from "../../rules/exchange/preview-rank";
import { ADVANTAGE_DICE, getOptionTarget, type Option } from "../../rules/exchange/option";
import type { ProjectedFighter } from "../../rules/exchange/projected-fighter";
import type { Declaration, RankState } from "../../rules/exchange/state";
import type { ValidOption } from "../../rules/exchange/valid-option";
import { isRejection, type Rejection } from "../../engine/workflow/workflow";
import { describeRejection, t } from "../../foundry/text";
import type { Identity } from "../chat";
import { getOptionLabelData, getOptionLabelId, formatMetres, type FighterIdentities } from "./labels";

type LineDeclaration = Declared & Partial<Declaration>;

/** The context of `{{> ktb-line}}`. */
export interface OptionLine extends LineDeclaration, Partial<OptionResult> {
  who: Identity;
  /** What follows the fighter's name: "strikes at Yeyra’s Torso". */
  deed: string;
  /** What its advantage is worth. */
  dice: number;
  warning?: string;
}

export function prepareOptionLine(
  identities: FighterIdentities,
  declared: LineDeclaration,
  result: Partial<OptionResult> = {},
): OptionLine {
  const { by, option, ruling } = declared;
  return {
    ...declared,
    ...result,
    who: identities(by),
    deed: option
      ? t(`KTB.exchange.deed.${getOptionLabelId(option)}`, getOptionLabelData(identities, by, option, result))
      : t("KTB.exchange.counters"),
    dice: ruling?.dice ?? ADVANTAGE_DICE,
  };
}

/** The line of an Option that has yet to land, with whatever stands in its way. */
export function preparePendingLine(
  identities: FighterIdentities,
  declared: LineDeclaration,
  verdict?: ValidOption | Rejection | null,
): OptionLine {
  if (isRejection(verdict)) return { ...prepareOptionLine(identities, declared), warning: describeRejection(verdict) };
  const line = prepareOptionLine(identities, declared, { item: verdict?.item, ...verdict?.wound });
  const { by, option } = declared;
  if (!option || !verdict?.tooFar) return line;
  const { gap, reach } = verdict.tooFar;
  // The distance to someone unseen would say where they are.
  const warning =
    identities(by).unseen || identities(getOptionTarget(option) ?? by).unseen
      ? t("KTB.rejection.exchange.outOfReach")
      : t("KTB.exchange.tooFar", { gap: formatMetres(gap), reach: formatMetres(reach) });
  return { ...line, warning };
}

/** Options that one fighter has yet to declare. */
export interface PendingOptions {
  lines: OptionLine[];
  refused: boolean;
  /** After them all. */
  projected: ProjectedFighter;
}

export function preparePendingOptions(
  identities: FighterIdentities,
  start: ProjectedFighter,
  options: readonly Option[],
  spent: Rank,
): PendingOptions {
  const { verdicts, projected } = validateSelection(start, options, spent);
  const lines = options.map((option, index) =>
    preparePendingLine(identities, { by: start.fighter.seat, spent, option }, verdicts[index]),
  );
  return { lines, refused: verdicts.some(isRejection), projected };
}

/** A Rank's declarations in reading order: those that answer `index`, or nothing, each with its own answers. */
export function threadDeclarations(play: RankState, index?: number): Declaration[] {
  return play.declarations
    .filter(({ counters }) => counters === index)
    .flatMap((declaration) => [declaration, ...threadDeclarations(play, declaration.index)]);
}
