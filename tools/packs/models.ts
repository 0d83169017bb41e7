// Runs the system's own data models in Node, on the sandbox's field classes.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { filesIn, isRecord } from "../project";
import * as fields from "../sandbox/client/data/fields";
import { DataModel, TypeDataModel } from "../sandbox/client/data/model";
import type { CheckSystem } from "./documents";

type Models = Record<string, Record<string, typeof DataModel> | undefined>;

/** The main game and each optional rule set export `MODELS`, by document and then type, from a file of this name. */
const MODELS_FILE = /^src\/(rule-sets\/[^/]+\/)?data\/models\.ts$/;

/** Foundry prunes unknown keys, clamps numbers and casts types in silence. This lists each value that did not last. */
function alterations(given: unknown, stored: unknown, path: string): string[] {
  if (stored === undefined) return [`${path} is not a field.`];
  const bothLists = Array.isArray(given) && Array.isArray(stored) && given.length === stored.length;
  if (bothLists || (isRecord(given) && isRecord(stored))) {
    return Object.entries(given).flatMap(([key, value]) =>
      alterations(value, Reflect.get(stored, key), `${path}.${key}`),
    );
  }
  return given === stored ? [] : [`${path} is ${JSON.stringify(given)}, but would become ${JSON.stringify(stored)}.`];
}

export async function loadModels(root: string): Promise<CheckSystem> {
  Object.assign(globalThis, { foundry: { data: { fields }, abstract: { DataModel, TypeDataModel } } });
  const files = filesIn(root, "src").filter((file) => MODELS_FILE.test(file));
  const modules = await Promise.all(
    files.map((file): Promise<{ MODELS?: Models }> => import(pathToFileURL(join(root, file)).href)),
  );
  return (document, type, system) => {
    const Model = modules.map(({ MODELS }) => MODELS?.[document]?.[type]).find(Boolean);
    if (!Model) throw new Error(`No data/models.ts exports MODELS.${document}.${type}.`);
    const stored = new Model(system).toObject();
    const faults = alterations(system, stored, "system");
    if (faults.length > 0) throw new Error(faults.join(" "));
    return stored;
  };
}
