/** Reads an art back as one plain sentence: its summary on the sheets and the card. */
import { compact, isEqual, mapValues } from "es-toolkit";
import { isRecord } from "../../engine/workflow/paths";
import { findKey, findWords, findPluralForm, joinWithAnd, joinWithCommas, plural, t } from "../../foundry/text";
import { listConditions } from "../../rules/character/art-conditions";
import type { ArtData, Magick, StoredResult } from "../../rules/character/art-shape";
import type { Parameter } from "../../rules/effects/parameters";
import { EFFECTS } from "../../rules/effects/registry";
import { getChoiceLabel, getChoicePhrase, getKindLabel, getPartPhrase } from "./kind-words";

/** What of the art its results' words depend on. */
type Setting = Pick<ArtData, "on" | "target"> & { isOutcome?: boolean };

/** In an action `foe` is whoever is targeted, and in a Check's outcome whoever rolled. */
function describeRecipient(to: string, { on, target, isOutcome }: Setting): string {
  if (to === "allies" || to === "foes") {
    const who = getChoicePhrase("to", to);
    return target.radius > 0 ? t("KTB.art.sentence.within", { who, metres: target.radius }) : who;
  }
  if (to === "self") return getChoicePhrase("to", to);
  if (isOutcome) return t("KTB.art.sentence.them");
  if (on !== "action") return getChoicePhrase("to", to);
  return target.area === "none" && target.count === 1 ? t("KTB.art.sentence.target") : getChoicePhrase("to", "targets");
}

function describeValue(parameter: Parameter, value: unknown, art: Setting): string {
  const text = String(value).trim();
  switch (parameter.kind) {
    case "choice":
      return parameter.group === "to" ? describeRecipient(text, art) : getChoicePhrase(parameter.group, text);
    case "amount":
      return /^-?\d+$|^\w+\(.*\)$/.test(text) ? text.replace("-", "−") : `(${text})`;
    case "part":
      return getPartPhrase(parameter, text);
    case "results":
      return describeResults(Array.isArray(value) ? value.filter(isRecord) : [], { ...art, isOutcome: true });
    case "boolean":
      return getChoiceLabel("boolean", text);
    case "text":
      return text.replace(/\.$/, "") || "…";
  }
}

/**
 * The string is `KTB.art.result.<id>.text`, unless there is one named after the trigger, or after a parameter that is
 * not at its default, the last first. Each may be a group of plural forms and `negative`, chosen by `amount`.
 */
export function describeResult(result: StoredResult, art: Setting): string {
  const id = String(result.type);
  const parameters = EFFECTS.results.get(id)?.parameters ?? {};
  const values = mapValues(parameters, ({ initial }, name) => result[name] ?? initial);
  const changed = Object.keys(values).filter(
    // The string `label` names the kind itself.
    (name) => name !== "label" && !isEqual(values[name], parameters[name]?.initial),
  );
  const amount = Number(values.amount);
  // A formula is no number, and takes the form `other`.
  const count = Number.isNaN(amount) ? undefined : Math.abs(amount);
  const keys = [art.on, ...changed.toReversed(), "text"]
    .flatMap((name) => compact([amount < 0 && `KTB.art.result.${id}.${name}.negative`, `KTB.art.result.${id}.${name}`]))
    .map((group) => findPluralForm(group, count));
  const key = findKey(...keys);
  if (!key) return getKindLabel("result", id);
  if (key.includes(".negative")) values.amount = -amount;
  return t(
    key,
    mapValues(parameters, (parameter, name) => describeValue(parameter, values[name], art)),
  );
}

function describeResults(results: readonly StoredResult[], art: Setting): string {
  return joinWithAnd(results.map((result) => describeResult(result, art))) || t("KTB.art.sentence.nothing");
}

export function describeCondition(id: string, value: unknown, art: Setting): string {
  const parameter = EFFECTS.conditions.get(id)?.parameter;
  const key = findKey(`KTB.art.condition.${id}.${value === false ? "not" : "text"}`);
  return key && parameter ? t(key, { value: describeValue(parameter, value, art) }) : getKindLabel("condition", id);
}

function describeTargets({ on, target: { count, range, area, radius } }: ArtData): string | false {
  if (on !== "action") return false;
  const isPlain = area === "none" && count === 1 && range === 0;
  const who =
    area === "none"
      ? plural("KTB.art.sentence.targets", count)
      : t("KTB.art.sentence.area", { metres: radius, area: getChoicePhrase("area", area) });
  return !isPlain && (range > 0 ? t("KTB.art.sentence.within", { who, metres: range }) : who);
}

function describeCasting({ mantra, mudra, core, cultivation, demand, charge }: Magick): string {
  const check = { core: getChoiceLabel("core", core), cultivation: getChoiceLabel("cultivation", cultivation), demand };
  const needs = compact([
    mantra !== "" && t("KTB.art.sentence.mantra"),
    mudra !== "" && t("KTB.art.sentence.mudra"),
    demand > 0 && t(cultivation ? "KTB.art.sentence.casting" : "KTB.art.sentence.sectCasting", check),
    charge > 0 && plural("KTB.art.sentence.charge", charge),
  ]);
  return needs.length > 0 ? t("KTB.art.sentence.cast", { needs: joinWithCommas(needs) }) : "";
}

/** Such as "burn 1 Flame and spend a Major Strike". Blank for an art that costs nothing. */
export function describeCost({ cost }: Pick<ArtData, "cost">, more: string[] = []): string {
  return joinWithAnd(
    compact([
      cost.burn > 0 && t("KTB.art.sentence.burn", { amount: cost.burn }),
      cost.install > 0 && t("KTB.art.sentence.install", { amount: cost.install }),
      cost.morale > 0 && t("KTB.art.sentence.morale", { amount: cost.morale }),
      cost.strike && t("KTB.art.sentence.strike", { rank: getChoiceLabel("rank", cost.strike) }),
      ...more,
    ]),
  );
}

/** `effects` are the results of a Technick in its first format. */
export function describeArt(art: ArtData): string {
  const { on, uses, magick } = art;
  const conditions = listConditions(art.when).map(([id, value]) => describeCondition(id, value, art));
  const clauses = compact([
    findWords(getKindLabel("trigger", on), `KTB.art.trigger.${on}.text`),
    describeTargets(art),
    conditions.length > 0 && t("KTB.art.sentence.if", { conditions: joinWithAnd(conditions) }),
    uses.max > 0 && plural(`KTB.art.sentence.uses.${uses.per}`, uses.max),
    describeCost(art, magick ? [describeCasting(magick)] : []),
  ]);
  const parts = {
    moment: joinWithCommas(clauses),
    results: describeResults(art.then, art),
    release: describeResults(art.release, art),
  };
  return t(art.release.length > 0 ? "KTB.art.sentence.withRelease" : "KTB.art.sentence.whole", parts);
}
