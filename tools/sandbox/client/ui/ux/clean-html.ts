import { h } from "../dom";

const DROPPED = "script, style, svg, math, canvas, link, meta, base, object, embed, template";

/** `foundry.utils.cleanHTML`: drops the elements and attributes that Foundry's allow-list leaves out. */
export function cleanHTML(html: string): string {
  const inert = h("template");
  inert.innerHTML = html;
  for (const element of inert.content.querySelectorAll(DROPPED)) element.remove();
  for (const element of inert.content.querySelectorAll("*")) {
    for (const { name, value } of [...element.attributes]) {
      if (/^(on|srcdoc$)/.test(name) || /^\s*javascript:/i.test(value)) element.removeAttribute(name);
    }
  }
  return inert.innerHTML;
}
