import { ALLOWED_ATTRIBUTES, ALLOWED_SCHEMES, ALLOWED_TAGS } from "../../../common/allowed-html";
import { h } from "../dom";

function isAllowed(tag: string, { name, value }: Attr): boolean {
  const allowed = ["*", tag].flatMap((key) => ALLOWED_ATTRIBUTES[key] ?? []);
  if (!allowed.includes(name.replace(/^(data|aria)-.*/, "$1-*"))) return false;
  if (name !== "href" && name !== "src") return true;
  return ALLOWED_SCHEMES.includes(URL.parse(value, location.href)?.protocol.slice(0, -1) ?? "");
}

/** `foundry.utils.cleanHTML`: drops the elements and attributes that Foundry's allow-list leaves out. */
export function cleanHTML(html: string): string {
  const inert = h("template");
  inert.innerHTML = html;
  for (const element of inert.content.querySelectorAll("*")) {
    if (!ALLOWED_TAGS.includes(element.localName)) element.remove();
    for (const attribute of [...element.attributes]) {
      if (!isAllowed(element.localName, attribute)) element.removeAttributeNode(attribute);
    }
  }
  return inert.innerHTML;
}
