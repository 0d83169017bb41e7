import { compact, range } from "es-toolkit";
import { getWeaponLabel } from "../../dice/labels";
import { joinWithCommas, plural, t } from "../../foundry/text";
import { compareWorstFirst, type Severity } from "../../rules/body/track";
import { isStunned, type Character } from "../../rules/character/character";
import { SWITCHES } from "../../rules/character/types";
import { listReadiedWeapons } from "../../rules/character/weapons";
import { RANKS, countStrikes, type Rank, type Strikes } from "../../rules/strikes/strikes";
import type { DisplayContext, FighterRow } from "./display-context";

/** With more fighters than this on a side, each gets one line. */
export const MAX_FULL_ROWS = 5;
/** A fighter who holds more Strikes than this gets one glyph and a number for each rank. */
const MAX_STRIKE_GLYPHS = 4;

/** The context of `{{> ktb-fighter}}`. */
export interface FighterView {
  name: string;
  portrait: string | null;
  isOut: boolean;
  wounds: { count: number; worst: Severity; label: string } | null;
  /** Such as Choosing, Ready or Dead. */
  standing: { label: string; icon?: string; cssClass?: string } | null;
  conditions: { id: string; label: string }[];
  /** Shown in bold before the weapons. */
  notes: string[];
  weapons: string;
  strikes: { rank: Rank; label: string; glyphs: number[]; count: number | null }[];
  hasNoStrikes: boolean;
}

function prepareWounds(character: Character): FighterView["wounds"] {
  const wounds = Object.values(character.body).flat().sort(compareWorstFirst);
  const [worst] = wounds;
  if (!worst) return null;
  const count = wounds.length;
  return { count, worst, label: t("KTB.exchange.wounds", { count, severity: t(`KTB.severity.${worst}`) }) };
}

function prepareStanding({ openRank, fighting }: DisplayContext, fighter: FighterRow): FighterView["standing"] {
  const { out, need, absent, seat } = fighter;
  if (out) return { label: t(`KTB.exchange.standing.${out}`) };
  if (need) return { label: t(`KTB.exchange.standing.${need}`), icon: "waiting", cssClass: "is-awaited" };
  if (absent && fighting) return { label: t("KTB.exchange.standing.absent") };
  const done = { icon: "done", cssClass: "is-done" };
  if (openRank && !openRank.revealed) return { label: t("KTB.exchange.standing.ready"), ...done };
  return openRank?.passed.includes(seat) ? { label: t("KTB.exchange.standing.passed"), ...done } : null;
}

function listConditions(character: Character): FighterView["conditions"] {
  const active = SWITCHES.filter((id) => (id === "stunned" ? isStunned(character) : character.system.conditions[id]));
  return active.map((id) => ({ id, label: t(`KTB.condition.${id}`) }));
}

function describeWeapons(character: Character): string {
  const labels = listReadiedWeapons(character).map(({ id }) => getWeaponLabel(character, id));
  return joinWithCommas(labels) || t("KTB.common.emptyHand");
}

function listStrikes(strikes: Strikes): FighterView["strikes"] {
  const isNumbered = countStrikes(strikes) > MAX_STRIKE_GLYPHS;
  return RANKS.filter((rank) => strikes[rank] > 0).map((rank) => {
    const count = strikes[rank];
    return {
      rank,
      label: plural("KTB.exchange.strikes", count, { rank: t(`KTB.rank.${rank}`) }),
      glyphs: range(isNumbered ? 1 : count),
      count: isNumbered && count > 1 ? count : null,
    };
  });
}

export function listFighterNotes({ givenUp, out, bomb }: FighterRow): string[] {
  return compact([givenUp && !out && t("KTB.condition.givenUp"), bomb && t("KTB.exchange.start.bomber")]);
}

export function prepareFighterView(display: DisplayContext, fighter: FighterRow): FighterView {
  const { name, portrait, character, out, rolled, strikes } = fighter;
  return {
    name,
    portrait,
    isOut: out !== null,
    wounds: character && prepareWounds(character),
    standing: prepareStanding(display, fighter),
    conditions: character ? listConditions(character) : [],
    notes: listFighterNotes(fighter),
    weapons: character ? describeWeapons(character) : "",
    strikes: listStrikes(strikes),
    hasNoStrikes: rolled !== null && display.fighting && !out && countStrikes(strikes) === 0,
  };
}
