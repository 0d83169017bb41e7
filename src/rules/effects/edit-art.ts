/** The edits that build an art. Each returns the fields of `system` to store, or why the edit makes no sense. */
import { set } from "es-toolkit/compat";
import { getPath, isRecord } from "../../engine/workflow/paths";
import { isRejection, reject, type Rejection } from "../../engine/workflow/workflow";
import { ART_LIMITS, magickShape, type ArtData, type StoredResult } from "../character/art-shape";
import { readNumber } from "../character/read-number";
import type { Parameter } from "./parameters";
import { EFFECTS } from "./registry";
import { validateParameter } from "./validate";

export type ArtEdit = Partial<ArtData> | Rejection;

/** The field that holds `path`, whole, with one value replaced: Foundry replaces an array whole. */
function replaceAt(art: ArtData, path: string, value: unknown): Partial<ArtData> {
  const field = path.split(".")[0] as keyof ArtData;
  return set({ [field]: structuredClone(art[field]) }, path, value);
}

/** The results in a list such as `then`, `release` or `then.0.fail`. */
export function listResultsAt(art: ArtData, list: string): StoredResult[] {
  const results = getPath(art, list);
  return Array.isArray(results) ? results.filter(isRecord) : [];
}

/** What a path such as `when.rank` or `then.0.amount` sets. */
export function findParameter(art: ArtData, path: string): Parameter | undefined {
  const [, owner = "", name = ""] = /^(.+)\.([^.]+)$/.exec(path) ?? [];
  if (owner === "when") return EFFECTS.conditions.get(name)?.parameter;
  return EFFECTS.results.get(String(getPath(art, `${owner}.type`)))?.parameters[name];
}

/** A number is stored as one, a formula as it was typed, and a blank is the default. */
function readAmount(parameter: Parameter, typed: string): unknown {
  const number = readNumber(typed, { label: "" });
  return isRejection(number) ? typed || parameter.initial : number;
}

export function setParameter(art: ArtData, path: string, entered: string | boolean): ArtEdit {
  const parameter = findParameter(art, path);
  if (!parameter) return reject("art.changedMeanwhile");
  const typed = typeof entered === "string" ? entered.trim() : entered;
  const value = parameter.kind === "amount" ? readAmount(parameter, String(typed)) : typed;
  return validateParameter(parameter, value) ?? replaceAt(art, path, value);
}

export function addArtCondition(art: ArtData, id: string): ArtEdit {
  const kind = EFFECTS.conditions.get(id);
  return kind ? { when: { ...art.when, [id]: kind.parameter.initial } } : reject("art.unknownKind", { id });
}

export function removeArtCondition(art: ArtData, id: string): ArtEdit {
  return { when: { ...art.when, [id]: null } };
}

export function addResult(art: ArtData, list: string, type: string): ArtEdit {
  if (list.includes(".") && findParameter(art, list)?.kind !== "results") return reject("art.changedMeanwhile");
  const results = listResultsAt(art, list);
  if (results.length >= ART_LIMITS.results) return reject("art.tooManyResults", { max: ART_LIMITS.results });
  return replaceAt(art, list, [...results, { type }]);
}

export function removeResult(art: ArtData, list: string, index: number): ArtEdit {
  const results = listResultsAt(art, list);
  return results[index] ? replaceAt(art, list, results.toSpliced(index, 1)) : {};
}

/** Results apply in order. */
export function moveResultUp(art: ArtData, list: string, index: number): ArtEdit {
  const results = listResultsAt(art, list);
  const [above, moved] = [results[index - 1], results[index]];
  return above && moved ? replaceAt(art, list, results.toSpliced(index - 1, 2, moved, above)) : {};
}

/** A Magick is cast as an action, unless it is a stance. */
export function setMagick(art: ArtData, isMagick: boolean): ArtEdit {
  if (!isMagick) return { magick: null };
  return { magick: art.magick ?? magickShape.create(), on: art.on === "installed" ? art.on : "action" };
}
