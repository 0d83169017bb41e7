/** Declarations as the window and the card list them, each Counter under what it answers. */
import type { Rank } from "../../rules/strikes/strikes";
import type { Declared, OptionResult } from "../../rules/exchange/events";
import { validateSelection } from "../../rules/exchange/preview-rank";
import { ADVANTAGE_DICE, getOptionTarget, type Option } from "../../rules/exchange/option";
import type { ProjectedFighter } from "../../rules/exchange/projected-fighter";
import { getRuledOption, type Declaration, type RankState } from "../../rules/exchange/state";
import type { ValidOption } from "../../rules/exchange/valid-option";
import { isRejection, type Rejection } from "../../engine/workflow/workflow";
import { describeRejection, t } from "../../foundry/text";
import type { Identity } from "../targeting";
import { getOptionLabelData, getOptionLabelId, formatMetres, type FighterIdentities } from "./labels";
import { buildSentence, type Sentence } from "./sentence";
import { describeStuntResult } from "./stunts";

type LineDeclaration = Declared & Partial<Declaration>;

/** A declaration with its result so far. `prepareLineView` turns it into text. */
export interface OptionLine extends LineDeclaration, Partial<OptionResult>, Sentence {
  identity: Identity;
  advantageDice: number;
  counteredByName?: string;
  warning?: string;
}

function getDeedId(option: Option): string {
  return option.type === "art" && option.target !== undefined ? "aimedArt" : getOptionLabelId(option);
}

function describeDeed(
  identities: FighterIdentities,
  declared: LineDeclaration,
  result: Partial<OptionResult>,
): Sentence {
  const { by, generated } = declared;
  const { name } = identities(by);
  const option = getRuledOption(declared);
  if (!option) return buildSentence("KTB.exchange.counters", name);
  const kind = generated ? "riposte" : "deed";
  const data = getOptionLabelData(identities, by, option, result);
  if (option.type !== "other" || !option.result)
    return buildSentence(`KTB.exchange.${kind}.${getDeedId(option)}`, name, data);
  return buildSentence(`KTB.stunt.${kind}`, name, { ...data, result: describeStuntResult(option.result, result.part) });
}

export function createOptionLine(
  identities: FighterIdentities,
  declared: LineDeclaration,
  result: Partial<OptionResult> = {},
): OptionLine {
  const { by, ruling } = declared;
  return {
    ...declared,
    ...result,
    identity: identities(by),
    ...describeDeed(identities, declared, result),
    advantageDice: ruling?.dice ?? ADVANTAGE_DICE,
  };
}

/** The line of an Option that has yet to land, with whatever stands in its way. */
export function createPendingLine(
  identities: FighterIdentities,
  declared: LineDeclaration,
  verdict?: ValidOption | Rejection | null,
): OptionLine {
  if (isRejection(verdict)) return { ...createOptionLine(identities, declared), warning: describeRejection(verdict) };
  const line = createOptionLine(identities, declared, { item: verdict?.item, ...verdict?.wound });
  const { by, option } = declared;
  if (!option || !verdict?.tooFar) return line;
  const { gap, reach, blockedBy } = verdict.tooFar;
  if (blockedBy) return { ...line, warning: t(`KTB.rejection.blockedBy.${blockedBy}`) };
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
  /** The fighter after all of them. */
  projected: ProjectedFighter;
}

export function createPendingOptions(
  identities: FighterIdentities,
  start: ProjectedFighter,
  options: readonly Option[],
  spent: Rank,
): PendingOptions {
  const { verdicts, projected } = validateSelection(start, options, spent);
  const lines = options.map((option, index) =>
    createPendingLine(identities, { by: start.fighter.seat, spent, option }, verdicts[index]),
  );
  return { lines, refused: verdicts.some(isRejection), projected };
}

/** A Rank's declarations in reading order: those that answer `index`, or nothing, each with its own answers. */
export function threadDeclarations(rankState: RankState, index?: number): Declaration[] {
  return rankState.declarations
    .filter(({ counters }) => counters === index)
    .flatMap((declaration) => [declaration, ...threadDeclarations(rankState, declaration.index)]);
}
