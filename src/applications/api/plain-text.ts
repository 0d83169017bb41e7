import { compact } from "es-toolkit";

/** A link shows its label. One with no label could name a document that this user may not see. */
const LINK = /@\w+\[[^[\]]*\](?:\{([^{}]*)\})?/g;

/** Rich text as plain paragraphs, without its secrets. It is parsed in a template, where nothing loads or runs. */
export function readParagraphs(html: string): string[] {
  if (!html) return [];
  const { content } = Object.assign(document.createElement("template"), { innerHTML: html });
  for (const hidden of content.querySelectorAll(".secret:not(.revealed), script, style")) hidden.remove();
  for (const block of content.querySelectorAll("p, li, br, div, td, th, h1, h2, h3, h4, h5, h6")) block.after("\u2029");
  const text = content.textContent.replace(LINK, "$1");
  return compact(text.split("\u2029").map((paragraph) => paragraph.trim()));
}
