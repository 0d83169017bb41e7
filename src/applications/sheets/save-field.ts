import type { Changes } from "../../documents/write";
import { keepInBounds } from "../../rules/character/bounds";
import { readNumber } from "../../rules/character/read-number";
import { getPath, withPath } from "../../engine/workflow/paths";
import { isRejection, reject, type Rejection } from "../../engine/workflow/workflow";

interface FieldShape {
  fields?: Record<string, FieldShape>;
  element?: FieldShape;
  choices?: unknown;
}

export type SheetDocument = Actor.Implementation | Item.Implementation;

export function findSchemaField(document: SheetDocument, path: string): FieldShape | undefined {
  const { schema } = document.system as unknown as { schema?: FieldShape };
  const keys = path.split(".").slice(1);
  return keys.reduce<FieldShape | undefined>((field, key) => field?.element ?? field?.fields?.[key], schema);
}

export function getInputLabel(input: Element): string {
  return input.getAttribute("aria-label") ?? input.closest("label")?.querySelector("span")?.textContent ?? "";
}

function readInputValue(document: SheetDocument, input: HTMLInputElement, path: string): unknown {
  if (path === "name") return input.value.trim() || reject("nameMissing");
  const stored = getPath(document._source, path);
  if (input.type === "checkbox") {
    if (!Array.isArray(stored)) return input.checked;
    return [...stored.filter((each) => each !== input.value), ...(input.checked ? [input.value] : [])];
  }
  const field = findSchemaField(document, path);
  if (!(field instanceof foundry.data.fields.NumberField)) return input.value;
  const { nullable, min, max, integer } = field as {
    nullable?: boolean;
    min?: number;
    max?: number;
    integer?: boolean;
  };
  if (nullable && input.value.trim() === "") return null;
  return readNumber(input.value, { label: getInputLabel(input), min, max, integer });
}

/**
 * The update for the one control that changed, or why its text cannot be read. Submitting the whole form would write
 * stale values over other people's changes, and Foundry would quietly round or clamp a mistyped number.
 */
export function readInputChange(document: SheetDocument, input: HTMLInputElement): Changes | Rejection {
  const path = input.getAttribute("name") ?? "";
  if (path !== "name" && !path.startsWith("system.")) return {};
  const value = readInputValue(document, input, path);
  if (isRejection(value)) return value;
  // Foundry replaces an array whole.
  const [, list, index, rest] = /^(.+?)\.(\d+)\.(.+)$/.exec(path) ?? [];
  if (!list && typeof value === "number")
    return keepInBounds(document._source, { path, value, label: getInputLabel(input) });
  if (!list || !rest) return { [path]: value };
  const entries = getPath(document._source, list) as unknown[];
  return { [list]: entries.map((entry, at) => (at === Number(index) ? withPath(entry, rest, value) : entry)) };
}
