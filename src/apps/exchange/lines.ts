/** Declarations as the window and the card list them, each Counter under what it answers. */
import type { Severity } from "../../rules/body/track";
import type { Rank } from "../../rules/checks/strikes";
import type { Result } from "../../rules/exchange/events";
import { ADVANTAGE_DICE, targetOf, type Option } from "../../rules/exchange/option";
import type { Declaration, Play } from "../../rules/exchange/state";
import type { Verdict } from "../../rules/exchange/verdict";
import { isRefusal, type Refusal } from "../../rules/procedure/procedure";
import { refusalText, signed, t } from "../../text";
import { deedText, metresText, thingName, type Cast } from "./words";

/** The context of `{{> ktb-line}}`. */
export interface Line {
  rank: Rank;
  name: string;
  /** For a Counter that goes on to an Option: the Strike that it generated. */
  generated?: Rank;
  deed: string;
  /** The weapon that a Wound is dealt with. */
  means?: string;
  narration?: string;
  advantage?: string;
  /** What the advantage is worth, with its sign. */
  dice?: string;
  severity?: Severity;
  soaked?: boolean;
  /** The name of whoever stopped it, where their Counter has no line of its own. */
  counteredBy?: string;
  warning?: string;
  is?: Result["is"];
  answers?: boolean;
}

/** What stands in an Option's way. The distance to someone unseen would say where they are. */
export function warningOf(cast: Cast, by: number, option: Option, verdict: Verdict | Refusal): string | undefined {
  if (isRefusal(verdict)) return refusalText(verdict);
  const far = verdict.tooFar;
  if (!far) return undefined;
  if (cast(by).unseen || cast(targetOf(option) ?? by).unseen) return t("KTB.refusal.exchange.outOfReach");
  return t("KTB.exchange.tooFar", { gap: metresText(far.gap), reach: metresText(far.reach) });
}

export function optionLine(cast: Cast, by: number, rank: Rank, option: Option, result: Partial<Result>): Line {
  const { item, severity, part, soaked } = result;
  // The GM may have moved the Wound.
  const told = part && option.type === "wound" ? { ...option, part } : option;
  const swung = option.type === "wound" && option.how !== "throw";
  return {
    rank,
    name: cast(by).name,
    deed: deedText(cast, by, told, item),
    means: swung ? thingName(cast, by, option, item) : undefined,
    narration: "narration" in option ? option.narration : undefined,
    advantage: "advantage" in option ? option.advantage : undefined,
    severity,
    soaked,
  };
}

/** The line of an Option that has yet to be declared. */
export function plannedLine(cast: Cast, by: number, rank: Rank, option: Option, verdict: Verdict | Refusal): Line {
  const terms = isRefusal(verdict) ? {} : { item: verdict.item, ...verdict.wound };
  return { ...optionLine(cast, by, rank, option, terms), warning: warningOf(cast, by, option, verdict) };
}

export function declarationLine(cast: Cast, declaration: Declaration, result: Result | undefined): Line {
  const { by, spent, option, counters, generated } = declaration;
  const own = option
    ? optionLine(cast, by, spent, option, result ?? {})
    : { rank: spent, name: cast(by).name, deed: t("KTB.exchange.counters") };
  const line: Line = { ...own, is: result?.is, answers: counters !== undefined };
  if (line.advantage) line.dice = signed(declaration.ruling.dice ?? ADVANTAGE_DICE);
  if (option) line.generated = generated;
  if (result?.is !== "failed") return line;
  // A card keeps only the id of a refusal, without the figures that this one's words need.
  const plain = !result.why || result.why === "exchange.tooLong";
  const warning = plain ? t("KTB.exchange.result.failed") : refusalText({ refused: result.why ?? "" });
  return { ...line, warning };
}

export function lineText({ name, generated, deed }: Line): string {
  return [name, generated && t("KTB.exchange.countersThen"), deed].filter(Boolean).join(" ");
}

/** A Rank's declarations in reading order. */
export function threaded({ declarations }: Play): Declaration[] {
  const withAnswers = (declaration: Declaration): Declaration[] => [
    declaration,
    ...declarations.filter(({ counters }) => counters === declaration.index).flatMap(withAnswers),
  ];
  return declarations.filter(({ counters }) => counters === undefined).flatMap(withAnswers);
}
