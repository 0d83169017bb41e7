/** Options in plain words. */
import type { Rank } from "../../rules/checks/strikes";
import { targetOf, type Option } from "../../rules/exchange/option";
import type { Exchange, Fighter } from "../../rules/exchange/state";
import { plural, t } from "../../text";
import { joinNames, type Person, type Someone } from "../cards";

/** Who is in each seat, as this user may know them. */
export type Cast = (seat: number) => Person;

/** Five tokens of one goon share a name, and the table must still tell them apart. */
export function numbered(people: readonly Person[]): Person[] {
  return people.map((each) => {
    const twins = people.filter(({ name }) => name === each.name);
    return twins.length > 1 ? { ...each, name: `${each.name} ${twins.indexOf(each) + 1}` } : each;
  });
}

export function castOf({ fighters }: Exchange, person: (someone: Someone) => Person): Cast {
  const people = numbered(fighters.map((fighter) => person(fighter)));
  return (seat) => people[seat] ?? person({ actor: "" });
}

export function namesOf(fighters: readonly Fighter[], cast: Cast): string {
  return joinNames(fighters.map(({ seat }) => cast(seat).name));
}

export function metresText(metres: number): string {
  return t("KTB.exchange.metres", { metres: Math.round(metres * 10) / 10 });
}

export function gapText(gap: number): string {
  return gap > 0 ? t("KTB.exchange.apart", { metres: metresText(gap) }) : t("KTB.exchange.contact");
}

/** "2 Minor Strikes". */
export function strikesText(count: number, rank: Rank): string {
  return plural("KTB.exchange.strikes", count, { rank: t(`KTB.rank.${rank}`) });
}

/** The id under which an Option's words are kept. */
export function deedId(option: Option): string {
  if (option.type === "wound") return option.how === "throw" ? "hurl" : (option.how ?? "wound");
  if (option.type === "move") return option.metres < 0 ? "retreat" : "approach";
  return option.type === "named" ? option.name : option.type;
}

/** The name of the thing that an Option is about, unless it belongs to someone unseen. */
export function thingName(cast: Cast, by: number, option: Option, item: string | undefined): string | undefined {
  const theirs = option.type === "disarm" || option.type === "damage";
  return cast(theirs ? option.target : by).unseen ? undefined : item;
}

/** What follows a fighter's name: "strikes at Yeyra’s Torso". */
export function deedText(cast: Cast, by: number, option: Option, item?: string): string {
  const target = option.type === "move" ? option.toward : targetOf(option);
  if (option.type === "other") {
    const text = option.text || t("KTB.exchange.deed.something");
    return t("KTB.exchange.deed.other", { text });
  }
  return t(`KTB.exchange.deed.${deedId(option)}`, {
    target: target === undefined ? "" : cast(target).name,
    part: "part" in option ? t(`KTB.part.${option.part}`) : "",
    metres: "metres" in option ? metresText(Math.abs(option.metres)) : "",
    item: thingName(cast, by, option, item) ?? t("KTB.exchange.thing"),
  });
}
