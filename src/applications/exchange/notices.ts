/** Sentences about what has happened outside the Ranks. The window and the card both show them. */
import { describeRejection, joinLabel, plural, t } from "../../foundry/text";
import { isMagickInterception } from "../../rules/exchange/linked-runs";
import type { Fighter, FighterMoraleCheck, RankState } from "../../rules/exchange/state";
import { countStrikes } from "../../rules/strikes/strikes";
import type { DisplayContext } from "./display-context";
import type { FighterIdentities } from "./labels";

function describeFate({ exchange, identities }: DisplayContext, fighter: Fighter): string[] {
  const { seat, missing, out, bomb, bombFate } = fighter;
  const { name } = identities(seat);
  const sentences = missing.map((what) => t(`KTB.exchange.missing.${what}`, { name }));
  if (out && out !== "dead") sentences.push(t(`KTB.exchange.left.${out}`, { name }));
  if (!bomb || exchange.phase !== "aftermath") return sentences;
  const fate = bombFate ?? "stopped";
  const isMagick = isMagickInterception(exchange.key);
  sentences.push(t(isMagick ? `KTB.art.intercepted.${fate}` : `KTB.exchange.bomb.${fate}`, { name }));
  return sentences;
}

function describeMoraleCheck(identities: FighterIdentities, { seat, demand, result }: FighterMoraleCheck): string {
  const { name } = identities(seat);
  if (!result) return t("KTB.exchange.morale.owed", { name, demand });
  if (!result.rolled) return t(`KTB.exchange.morale.${result.stands ? "waived" : "givesUp"}`, { name });
  const strikes = plural("KTB.common.strikes", countStrikes(result.rolled.strikes));
  return t(`KTB.exchange.morale.${result.stands ? "stands" : "breaks"}`, { name, demand, strikes });
}

function hasLandedOption({ outcome, declarations }: RankState): boolean {
  return outcome !== null && declarations.some(({ option, struckOut }) => option && !struckOut);
}

/** Departures, deletions, bombs and Morale Checks. */
export function listFates(display: DisplayContext): string[] {
  const { phase, fighters, morale, plays } = display.exchange;
  const sentences = [
    ...fighters.flatMap((fighter) => describeFate(display, fighter)),
    ...morale.map((check) => describeMoraleCheck(display.identities, check)),
  ];
  if (phase === "aftermath" && !plays.some(hasLandedOption)) sentences.unshift(t("KTB.exchange.uneventful"));
  if (phase === "cancelled") sentences.push(t("KTB.exchange.cancelled"));
  return sentences;
}

/** Why each selection that had to be chosen again was set aside. */
export function describeRechosen(identities: FighterIdentities, { rechosen }: RankState): string[] {
  return rechosen.map(({ seat, why }) => joinLabel(identities(seat).name, describeRejection({ refused: why })));
}

/** What holds the exchange up just now. */
export function listNotices({ halt, exchange, openRank, identities }: DisplayContext): string[] {
  const rechosen = openRank ? describeRechosen(identities, openRank) : [];
  if (!halt) return rechosen;
  const wasUndone = halt === "paused" && exchange.undone;
  return [wasUndone ? t("KTB.exchange.undone") : t(`KTB.rejection.exchange.${halt}`), ...rechosen];
}
