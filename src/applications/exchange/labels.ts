/** Fighters and Options in plain words. */
import type { OptionResult } from "../../rules/exchange/events";
import { getOtherFighter, type Option } from "../../rules/exchange/option";
import type { Exchange } from "../../rules/exchange/state";
import { roundMetres } from "../../rules/space/units";
import { t } from "../../foundry/text";
import { joinNames, type Identity, type RecordedParticipant } from "../chat";

/** Who is in each seat, as this user may know them. */
export type FighterIdentities = (seat: number) => Identity;

/** Five tokens of one goon share a name, and the table must still tell them apart. */
export function numberNamesakes(people: readonly Identity[]): Identity[] {
  return people.map((each) => {
    const twins = people.filter(({ name }) => name === each.name);
    return twins.length > 1 ? { ...each, name: `${each.name} ${twins.indexOf(each) + 1}` } : each;
  });
}

export function identifyFighters(
  { fighters }: Exchange,
  person: (someone: RecordedParticipant) => Identity,
): FighterIdentities {
  const people = numberNamesakes(fighters.map(person));
  return (seat) => people[seat] ?? person({ actor: "" });
}

export function joinFighterNames(fighters: readonly { seat: number }[], identities: FighterIdentities): string {
  return joinNames(fighters.map(({ seat }) => identities(seat).name));
}

export function formatMetres(metres: number): string {
  return t("KTB.exchange.metres", { metres: roundMetres(Math.abs(metres)) });
}

/** The id under which an Option's words are kept. */
export function getOptionLabelId(option: Option): string {
  if (option.type === "wound") return option.how === "throw" ? "hurl" : (option.how ?? "wound");
  if (option.type === "move") return option.metres < 0 ? "retreat" : "approach";
  return option.type === "named" ? option.name : option.type;
}

/** What fills the blanks in an Option's words. The thing that it is about goes unnamed if its owner is unseen. */
export function getOptionLabelData(
  identities: FighterIdentities,
  by: number,
  option: Option,
  result: Partial<OptionResult>,
): Record<string, string> {
  const owner = "item" in option ? option.target : by;
  // The GM may have moved a Wound.
  const part = result.part ?? ("part" in option && option.part);
  return {
    target: identities(getOtherFighter(option) ?? by).name,
    part: part ? t(`KTB.part.${part}`) : "",
    metres: "metres" in option ? formatMetres(result.metres ?? option.metres) : "",
    item: (!identities(owner).unseen && result.item) || t("KTB.exchange.thing"),
    text: ("text" in option && option.text) || t("KTB.exchange.deed.something"),
  };
}

export function getExchangeTitle({ depth }: Exchange): string {
  return depth > 1 ? t("KTB.exchange.nestedTitle", { depth }) : t("KTB.check.melee");
}
