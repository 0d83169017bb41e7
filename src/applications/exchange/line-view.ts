import { compact } from "es-toolkit";
import { describeRejection, formatSigned, joinLabel, joinRating, t } from "../../foundry/text";
import type { Severity } from "../../rules/body/track";
import type { Rank } from "../../rules/strikes/strikes";
import type { OptionLine } from "./lines";
import type { Sentence } from "./sentence";

/** The context of `{{> ktb-line}}`: one Option or Counter, in the window or on the card. */
export interface LineView extends Sentence {
  /** For the element that holds the line. */
  cssClass: string;
  /** Of the Strike that was spent. */
  rank: Rank;
  rankLabel: string;
  /** Set when a Counter's generated Strike bought the Option. */
  generated: { rank: Rank; tooltip: string } | null;
  weapon: string | null;
  verdict: { text: string; severity?: Severity } | null;
  advantage: string | null;
  warning: string | null;
  narration: string | null;
}

function prepareGenerated({ generated, option }: OptionLine): LineView["generated"] {
  if (!generated || !option) return null;
  const tooltip = t("KTB.exchange.generates", { rank: t(`KTB.rank.${generated}`) });
  return { rank: generated, tooltip };
}

function getWeaponName({ option, item, identity }: OptionLine): string | null {
  // The text of a throw names the weapon already.
  const isNamed = option?.type === "wound" && option.how !== "throw" && !identity.unseen;
  return isNamed ? (item ?? null) : null;
}

function prepareVerdict({ counteredByName, is, severity, soaked, turnedAside }: OptionLine): LineView["verdict"] {
  if (counteredByName) return { text: t("KTB.exchange.counteredBy", { name: counteredByName }) };
  if (is === "countered" || is === "struckOut") return { text: t(`KTB.exchange.result.${is}`) };
  if (turnedAside) return { text: t("KTB.reaction.turnedAside") };
  if (!severity || is === "failed") return null;
  const label = t(`KTB.severity.${severity}`);
  return { text: soaked ? t("KTB.exchange.soaked", { severity: label }) : label, severity };
}

function describeAdvantage({ option, ruling, advantageDice }: OptionLine): string | null {
  if (!option || !("advantage" in option) || !option.advantage) return null;
  const text = joinLabel(t("KTB.modifier.advantage"), option.advantage);
  return ruling ? joinRating(text, formatSigned(advantageDice)) : text;
}

function getWarning({ warning, is, why }: OptionLine): string | null {
  if (warning && is !== "countered") return warning;
  if (is !== "failed") return null;
  // A card stores only a rejection's id, and the text of `tooLong` needs a number too.
  return why && why !== "exchange.tooLong" ? describeRejection({ refused: why }) : t("KTB.exchange.result.failed");
}

export function prepareLineView(line: OptionLine): LineView {
  const { spent, option, is, counters, text, pieces } = line;
  return {
    cssClass: compact([is && `is-${is}`, counters !== undefined && "is-answer"]).join(" "),
    rank: spent,
    rankLabel: t(`KTB.rank.${spent}`),
    generated: prepareGenerated(line),
    text,
    pieces,
    weapon: getWeaponName(line),
    verdict: prepareVerdict(line),
    advantage: describeAdvantage(line),
    warning: getWarning(line),
    narration: option && "narration" in option ? (option.narration ?? null) : null,
  };
}
