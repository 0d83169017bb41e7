/** Names of fighters and labels of Options. */
import type { OptionResult } from "../../rules/exchange/events";
import { getOtherFighter, type Option } from "../../rules/exchange/option";
import type { Exchange } from "../../rules/exchange/state";
import { roundMetres } from "../../rules/space/units";
import { t } from "../../foundry/text";
import { joinNames, numberNamesakes, type Identity, type RecordedParticipant } from "../targeting";
import { getPartLabel } from "../../foundry/part-label";

/** Each fighter by index, as this user may know them. */
export type FighterIdentities = (seat: number) => Identity;

export function identifyFighters(
  { fighters }: Exchange,
  identify: (participant: RecordedParticipant) => Identity,
): FighterIdentities {
  const identities = numberNamesakes(fighters.map(identify));
  return (seat) => identities[seat] ?? identify({ actor: "" });
}

export function joinFighterNames(fighters: readonly { seat: number }[], identities: FighterIdentities): string {
  return joinNames(fighters.map(({ seat }) => identities(seat).name));
}

export function formatMetres(metres: number): string {
  return t("KTB.exchange.metres", { metres: roundMetres(Math.abs(metres)) });
}

/** The key of an Option's strings, under `KTB.exchange.do` and `KTB.exchange.deed`. */
export function getOptionLabelId(option: Option): string {
  if (option.type === "wound") return option.how === "throw" ? "hurl" : (option.how ?? "wound");
  if (option.type === "move") return option.metres < 0 ? "retreat" : "approach";
  return option.type === "named" ? option.name : option.type;
}

/** The placeholders of an Option's strings. An item goes unnamed if its owner is unseen. */
export function getOptionLabelData(
  identities: FighterIdentities,
  by: number,
  option: Option,
  result: Partial<OptionResult>,
): Record<"target" | "part" | "metres" | "item" | "text", string> {
  const owner = "item" in option ? option.target : by;
  // The GM may have moved a Wound.
  const part = result.part ?? ("part" in option && option.part);
  return {
    target: identities(getOtherFighter(option) ?? by).name,
    part: part ? getPartLabel(part) : "",
    metres: "metres" in option ? formatMetres(result.metres ?? option.metres) : "",
    item: (!identities(owner).unseen && result.item) || t("KTB.exchange.thing"),
    text: ("text" in option && option.text) || t("KTB.exchange.deed.something"),
  };
}

export function getExchangeTitle({ depth }: Exchange): string {
  return depth > 1 ? t("KTB.exchange.nestedTitle", { depth }) : t("KTB.check.melee");
}
