import sanitizeHtml from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../common/allowed-html";
import { kindOf } from "../common/catalogue";
import { type Data, asList, getProperty, setProperty } from "../common/objects";
import type { Manifest } from "../common/protocol";

const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: ALLOWED_TAGS,
  allowedAttributes: ALLOWED_ATTRIBUTES,
  allowedSchemes: ALLOWED_SCHEMES,
};

const CORE_HTML: Record<string, string[]> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

/** Cleans a source or a patch in place. A system's rich text is cleaned only if `htmlFields` lists it. */
export function sanitize(manifest: Manifest, type: string, subtype: unknown, data: Data): void {
  const declared = manifest.documentTypes?.[type]?.[String(subtype)]?.htmlFields ?? [];
  const inSystem = declared.flatMap((path) => [`system.${path}`, `==system.${path}`]);
  for (const path of [...(CORE_HTML[type] ?? []), ...inSystem]) {
    const html = getProperty(data, path);
    if (typeof html === "string") setProperty(data, path, sanitizeHtml(html, ALLOWED));
  }
  for (const child of kindOf(type).embedded ?? []) {
    for (const source of asList(data[kindOf(child).collection])) sanitize(manifest, child, source.type, source);
  }
}
