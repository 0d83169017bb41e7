/** Fighters and Options in plain words. */
import type { Result } from "../../rules/exchange/events";
import { otherOf, type Option } from "../../rules/exchange/option";
import type { Exchange } from "../../rules/exchange/state";
import { tidyMetres } from "../../rules/space/units";
import { t } from "../../text";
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
  const people = numbered(fighters.map(person));
  return (seat) => people[seat] ?? person({ actor: "" });
}

export function namesOf(fighters: readonly { seat: number }[], cast: Cast): string {
  return joinNames(fighters.map(({ seat }) => cast(seat).name));
}

export function metresText(metres: number): string {
  return t("KTB.exchange.metres", { metres: tidyMetres(Math.abs(metres)) });
}

/** The id under which an Option's words are kept. */
export function deedId(option: Option): string {
  if (option.type === "wound") return option.how === "throw" ? "hurl" : (option.how ?? "wound");
  if (option.type === "move") return option.metres < 0 ? "retreat" : "approach";
  return option.type === "named" ? option.name : option.type;
}

/** What fills the blanks in an Option's words. The thing that it is about goes unnamed if its owner is unseen. */
export function blanksOf(cast: Cast, by: number, option: Option, result: Partial<Result>): Record<string, string> {
  const owner = "item" in option ? option.target : by;
  // The GM may have moved a Wound.
  const part = result.part ?? ("part" in option && option.part);
  return {
    target: cast(otherOf(option) ?? by).name,
    part: part ? t(`KTB.part.${part}`) : "",
    metres: "metres" in option ? metresText(result.metres ?? option.metres) : "",
    item: (!cast(owner).unseen && result.item) || t("KTB.exchange.thing"),
    text: ("text" in option && option.text) || t("KTB.exchange.deed.something"),
  };
}

export function titleOf({ depth }: Exchange): string {
  return depth > 1 ? t("KTB.exchange.nestedTitle", { depth }) : t("KTB.check.melee");
}
