/** Stunts in the window: the menu of results, their words, and the GM's buttons. */
import { getPartLabel } from "../../foundry/part-label";
import { t } from "../../foundry/text";
import { listRemainingParts } from "../../rules/character/remaining-parts";
import type { Part } from "../../rules/body/parts";
import { getCore } from "../../rules/body/plans";
import { SEVERITIES } from "../../rules/body/track";
import type { Character } from "../../rules/character/character";
import type { GmCommand } from "../../rules/exchange/commands";
import type { ExchangeContext } from "../../rules/exchange/context";
import { getRuledOption, type Declaration } from "../../rules/exchange/state";
import { STUNT_CONDITIONS, type StuntResult } from "../../rules/exchange/stunt-result";
import { allowStunt, listUnruledStunts } from "../../rules/exchange/stunts";
import { KNOCKBACK_METRES } from "../../rules/exchange/validate-option";
import { createCommandButton, type ButtonView } from "../api/buttons";
import { buildSelectOptions, type SelectOption } from "../api/options";
import { formatMetres } from "./labels";

type Fields = Partial<Record<string, string>>;

/** The menus with which a fighter proposes a result. */
export interface StuntView {
  label: string;
  results: SelectOption[];
  parts: SelectOption[];
}

function listResults(part: Part): StuntResult[] {
  return [
    ...SEVERITIES.map((severity): StuntResult => ({ type: "wound", part, severity })),
    ...STUNT_CONDITIONS.map((id): StuntResult => ({ type: "condition", id })),
    { type: "knockback", metres: KNOCKBACK_METRES },
    { type: "disarm" },
    { type: "damage", amount: 1 },
  ];
}

function getMenuValue(result: StuntResult): string {
  if (result.type === "wound") return result.severity;
  return result.type === "condition" ? result.id : result.type;
}

function labelResult(result: StuntResult): string {
  if (result.type === "wound") return t("KTB.stunt.result.wound", { severity: t(`KTB.severity.${result.severity}`) });
  if (result.type === "condition") return t(`KTB.condition.${result.id}`);
  return t(`KTB.stunt.result.${result.type}`, { metres: "metres" in result ? formatMetres(result.metres) : "" });
}

/** A line shows a Wound's severity apart, so this names only its Part: `landedOn`, if the GM has moved it. */
export function describeStuntResult(result: StuntResult, landedOn: Part | undefined): string {
  return result.type === "wound" ? getPartLabel(landedOn ?? result.part) : labelResult(result);
}

function listResultOptions({ plan }: Character, chosen: string | undefined): SelectOption[] {
  const results = listResults(getCore(plan)).map((result) => {
    const value = getMenuValue(result);
    return { value, label: labelResult(result), selected: value === chosen };
  });
  return [{ value: "", label: t("KTB.stunt.result.none"), selected: !chosen }, ...results];
}

/** Undefined for "No harm". A Wound falls on the core unless `stuntPart` names a Part that the target has. */
export function readStuntResult(target: Character, { result, stuntPart }: Fields): StuntResult | undefined {
  const part = listRemainingParts(target).find((each) => each === stuntPart) ?? getCore(target.plan);
  return listResults(part).find((each) => getMenuValue(each) === result);
}

export function prepareStuntContext(target: Character, name: string, fields: Fields): StuntView {
  return {
    label: t("KTB.stunt.harmTo", { name }),
    results: listResultOptions(target, fields.result),
    parts: buildSelectOptions(listRemainingParts(target), fields.stuntPart ?? getCore(target.plan), getPartLabel),
  };
}

export function findStuntTarget({ characters }: ExchangeContext, declaration?: Declaration): Character | null {
  const option = declaration?.option;
  return (option?.type === "other" && characters[option.target ?? -1]) || null;
}

/** The menu in the GM's hand. Null for anything but a stunt. */
export function listRulingOptions(context: ExchangeContext, declaration: Declaration): SelectOption[] | null {
  const target = findStuntTarget(context, declaration);
  const option = getRuledOption(declaration);
  const result = option?.type === "other" ? option.result : undefined;
  return target && listResultOptions(target, result && getMenuValue(result));
}

/** For the first stunt that waits. Allowing one that is out of reach waives that too, and the button says so. */
export function listStuntButtons(context: ExchangeContext, isPrimary: boolean): ButtonView[] {
  const [stunt] = listUnruledStunts(context);
  if (stunt?.declaration.option?.type !== "other") return [];
  const { index, option, by } = stunt.declaration;
  const tooltip = t("KTB.stunt.whose", { name: context.exchange.fighters[by]?.name ?? "", text: option.text });
  const isTooFar = !!stunt.verdict?.tooFar;
  const refuse: GmCommand = { type: "rule", index, ruling: { result: null } };
  const allow = allowStunt(stunt.declaration, { waivesReach: isTooFar });
  return [
    createCommandButton(t("KTB.stunt.result.none"), refuse, { tooltip }),
    createCommandButton(t(isTooFar ? "KTB.stunt.allowAnyway" : "KTB.stunt.allow"), allow, {
      tooltip,
      cssClass: isPrimary ? "ktb-primary" : undefined,
    }),
  ];
}
