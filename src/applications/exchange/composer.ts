/** The buttons for each Option that the next Strike can buy, other than those that are aimed at a Part. */
import { partition, sortBy } from "es-toolkit";
import { isRejection } from "../../engine/workflow/workflow";
import { joinRating, t } from "../../foundry/text";
import { findWeapon } from "../../rules/character/weapons";
import { listOffers } from "../../rules/exchange/moves";
import { getOtherFighter, type Option } from "../../rules/exchange/option";
import { validateOption } from "../../rules/exchange/validate-option";
import type { Rank } from "../../rules/strikes/strikes";
import { prepareImproviseContext, type ImproviseView } from "./improvise";
import { getOptionLabelData, getOptionLabelId } from "./labels";
import { createPendingLine, type OptionLine } from "./lines";
import type { NextStrike, UserContext } from "./user-context";
import type { Art } from "../../rules/effects/kinds";
import { findArt } from "../../rules/effects/offers";
import { describeArt } from "../art-facts/describe-art";
import { labelArt } from "../reactions/offers";
import { prepareStuntContext, type StuntView } from "./stunts";

const THROW_STEP_METRES = 2;

interface OfferView {
  /** As JSON. */
  option: string;
  label: string;
  ariaLabel?: string;
  disabled: boolean;
  warning: string | undefined;
  /** What an art does. */
  summary?: string;
}

/** The context of `{{> ktb-composer}}`. */
export interface ComposerView {
  rank: Rank;
  /** Says which Strike is being spent. Null while selecting. */
  flurryPrompt: string | null;
  /** Options that differ only in their length. */
  scales: { label: string; offers: OfferView[] }[];
  offers: OfferView[];
  /** Options that change only the fiction. They are folded away. */
  namedOffers: OfferView[];
  fields: Record<string, string>;
  /** Null when there is nobody in view to harm. */
  stunt: StuntView | null;
  improvise: ImproviseView;
}

/** An Option as it would stand if the next Strike were spent on it. */
interface TriedOption extends OptionLine {
  /** The id of the rejection, if the rules forbid it. */
  rejectionId: string | null;
}

interface LabelledOffer {
  option: Option;
  tried: TriedOption;
  label: string;
  /** Empty for an Option that has no length. */
  metres: string;
  art?: Art;
}

export function tryOption({ identities }: UserContext, { projected, rank }: NextStrike, option: Option): TriedOption {
  const verdict = validateOption(projected, option, rank);
  const line = createPendingLine(identities, { by: projected.fighter.seat, spent: rank, option }, verdict);
  return { ...line, rejectionId: isRejection(verdict) ? verdict.refused : null };
}

/** A throw goes "up to" its length, so the shorter ones are offered too. */
function addShorterThrows(option: Option): Option[] {
  if (option.type !== "throw" || option.metres <= THROW_STEP_METRES) return [option];
  return [...addShorterThrows({ ...option, metres: option.metres - THROW_STEP_METRES }), option];
}

function needsButton({ far }: UserContext, option: Option): boolean {
  const isOnFigure = "part" in option && "target" in option;
  const other = getOtherFighter(option);
  return !isOnFigure && (other === undefined || other === far?.seat || option.type === "takeUp");
}

function getItemId(option: Option): string | undefined {
  if ("item" in option) return option.item;
  return "weapon" in option ? option.weapon : undefined;
}

function labelOffer(view: UserContext, strike: NextStrike, option: Option): LabelledOffer {
  const by = strike.projected.fighter.seat;
  const tried = tryOption(view, strike, option);
  const art = option.type === "art" ? findArt(strike.projected.me, option.art) : undefined;
  if (art) return { option, tried, label: labelArt(art), metres: "", art };
  const owner = view.characters[getOtherFighter(option) ?? by];
  const item = tried.item ?? (owner && findWeapon(owner, getItemId(option)))?.name;
  const data = getOptionLabelData(view.identities, by, option, { item });
  return { option, tried, label: t(`KTB.exchange.do.${getOptionLabelId(option)}`, data), metres: data.metres };
}

/**
 * Options that this Strike is too low for are left out, as are arts that cannot be used. Those that something else
 * forbids stay, and say what.
 */
function listLabelledOffers(view: UserContext, strike: NextStrike): LabelledOffer[] {
  const options = listOffers(strike.projected, strike.rank)
    .flatMap(({ option }) => addShorterThrows(option))
    .filter((option) => needsButton(view, option));
  return sortBy(options, [({ type }) => (type === "move" || type === "art" ? 0 : 1)])
    .map((option) => labelOffer(view, strike, option))
    .filter(({ tried }) => !tried.rejectionId?.startsWith("exchange.needs.") && !tried.rejectionId?.startsWith("art."));
}

function prepareOffer({ option, tried, label, metres, art }: LabelledOffer): OfferView {
  return {
    option: JSON.stringify(option),
    label: metres ? joinRating(label, metres) : label,
    disabled: tried.rejectionId !== null,
    warning: tried.warning,
    summary: art && describeArt(art.system),
  };
}

function prepareScaleStep(offer: LabelledOffer): OfferView {
  const button = prepareOffer(offer);
  return { ...button, label: offer.metres, ariaLabel: button.label };
}

function describeFlurryStrike({ openRank, formState }: UserContext, rank: Rank): string | null {
  if (!openRank?.revealed) return null;
  const isGenerated = formState.composing?.index !== undefined;
  return t(isGenerated ? "KTB.exchange.spendGenerated" : "KTB.exchange.spendHeld", { rank: t(`KTB.rank.${rank}`) });
}

export function prepareComposerContext(view: UserContext, strike: NextStrike): ComposerView {
  const [measured, unmeasured] = partition(listLabelledOffers(view, strike), ({ metres }) => metres !== "");
  const [scales, singles] = partition(
    [...Map.groupBy(measured, ({ label }) => label)],
    ([, offers]) => offers.length > 1,
  );
  const [named, plain] = partition(unmeasured, ({ option }) => option.type === "named");
  const { fields } = view.formState;
  const { far } = view;
  return {
    rank: strike.rank,
    flurryPrompt: describeFlurryStrike(view, strike.rank),
    scales: scales.map(([label, offers]) => ({ label, offers: offers.map(prepareScaleStep) })),
    offers: [...singles.flatMap(([, offers]) => offers), ...plain].map(prepareOffer),
    namedOffers: named.map(prepareOffer),
    fields,
    stunt: far?.character && far.out !== "dead" ? prepareStuntContext(far.character, far.name, fields) : null,
    improvise: prepareImproviseContext(fields),
  };
}
