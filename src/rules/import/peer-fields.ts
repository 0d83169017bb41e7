/** Reads fields from a document that the system `10kswordsfoundry` exported. Its compendia leave out the defaults. */
import { getPath } from "../../engine/workflow/paths";
import { reject } from "../../engine/workflow/workflow";
import { LIMITS } from "../limits";
import { createDraft, keepUnread, type Draft, type DraftType } from "./draft";

export const PEER_ID = "10kswordsfoundry";
export const PEER_PARTS = {
  rightLeg: "rleg",
  leftLeg: "lleg",
  rightArm: "rarm",
  leftArm: "larm",
  torso: "torso",
  head: "head",
};

export function readText(source: unknown, path: string): string {
  const value = getPath(source, path);
  return typeof value === "string" ? value.trim() : "";
}

export function readList(source: unknown, path: string): unknown[] {
  const value = getPath(source, path);
  return Array.isArray(value) ? value : [];
}

/** With no warning, for a number that only adjusts another. */
export function readLooseNumber(source: unknown, path: string, usual = 0): number {
  const value = getPath(source, path);
  const number = typeof value === "number" || typeof value === "string" ? Number(value) : NaN;
  return Number.isFinite(number) ? number : usual;
}

/** Gives a function that reads the number at a path under `system`, and warns of one that is no number. */
export function createNumberReader(source: unknown, draft: Draft): (path: string, usual?: number) => number {
  return (path, usual = 0) => {
    const value = getPath(source, `system.${path}`) ?? "";
    if (value === "") return usual;
    const isSimple = typeof value === "number" || typeof value === "string";
    if (isSimple && Number.isFinite(Number(value))) return Number(value);
    keepUnread(draft, { number: 0, text: `${path}: ${isSimple ? value : "?"}` });
    return usual;
  };
}

/** For what has no counterpart here. */
export function keepAsText(draft: Draft, text: string): void {
  keepUnread(draft, { number: 0, text }, reject("import.noCounterpart", { text }));
}

/** The other system's own pictures are not on this server, and Foundry's stand-ins are plainer than ours. */
function readImage(source: unknown): string | undefined {
  const img = readText(source, "img");
  const isStock = img.startsWith(`systems/${PEER_ID}/`) || img.startsWith("icons/svg/");
  return !isStock && /\.(?:avif|gif|jpe?g|png|svg|webp)$/i.test(img) ? img : undefined;
}

export function startDraft(type: DraftType, source: unknown, htmlPath: string): Draft {
  const draft = createDraft(type, readText(source, "name").slice(0, LIMITS.label), 0);
  for (const effect of readList(source, "effects")) {
    const name = readText(effect, "name");
    keepUnread(draft, { number: 0, text: name }, reject("import.effectLeft", { name }));
  }
  return Object.assign(draft, { img: readImage(source), html: readText(source, htmlPath) });
}
