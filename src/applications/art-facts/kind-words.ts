/**
 * The words of triggers, conditions, results and their parameters. A module's kinds bring theirs under the same keys.
 */
import { getPartLabel } from "../../foundry/part-label";
import { findWords, t } from "../../foundry/text";
import type { Parameter } from "../../rules/effects/parameters";

/** The lists of choices that the rest of the game already names. */
const SHARED_GROUPS: Record<string, string> = {
  rank: "KTB.rank.",
  severity: "KTB.severity.",
  core: "KTB.core.",
  cultivation: "KTB.cultivation.",
  condition: "KTB.condition.",
  status: "KTB.condition.",
};

export function getKindLabel(family: "trigger" | "condition" | "result", id: string): string {
  return findWords(id, `KTB.art.${family}.${id}.label`);
}

export function getParameterLabel(name: string): string {
  return findWords(name, `KTB.art.parameter.${name}`);
}

/** A choice as a menu names it. */
export function getChoiceLabel(group: string, id: string): string {
  const plain = group === "part" ? getPartLabel(id) : id;
  return findWords(plain, `KTB.art.choice.${group}.${id}`, `${SHARED_GROUPS[group] ?? ""}${id}`);
}

/** A choice as a sentence names it. */
export function getChoicePhrase(group: string, id: string): string {
  return findWords(getChoiceLabel(group, id), `KTB.art.phrase.${group}.${id}`);
}

export function getPartPhrase(parameter: Parameter & { kind: "part" }, id: string): string {
  if (parameter.special.includes(id)) return getChoicePhrase("part", id);
  return t("KTB.art.sentence.part", { part: getChoiceLabel("part", id) });
}
