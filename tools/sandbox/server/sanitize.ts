import sanitizeHtml from "sanitize-html";
import { kindOf } from "../common/catalogue";
import { type Data, asList, getProperty, setProperty } from "../common/objects";
import type { Manifest } from "../common/protocol";

const words = (list: string): string[] => list.split(/\s+/);

/** Foundry's `ALLOWED_HTML_TAGS` and `ALLOWED_HTML_ATTRIBUTES`, less embedded frames and its custom form elements. */
const ALLOWED: sanitizeHtml.IOptions = {
  allowedTags: words(`header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote
    summary details span code pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup strong em b i
    u s del ins ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button
    datalist fieldset legend meter optgroup progress textarea output figure figcaption caption img video map area track
    picture source audio`),
  allowedAttributes: {
    "*": words("class data-* id title style draggable aria-* tabindex dir hidden inert role is lang popover translate"),
    a: words("href name target rel"),
    blockquote: ["cite"],
    button: words("disabled name type value"),
    col: ["span"],
    colgroup: ["span"],
    details: words("name open"),
    fieldset: ["disabled"],
    form: ["name"],
    img: words("height src width usemap sizes srcset alt"),
    input: words(
      "checked disabled name value placeholder type alt height list max min readonly size src step width required",
    ),
    label: ["for"],
    li: ["value"],
    meter: words("value min max low high optimum"),
    ol: words("reversed start type"),
    optgroup: words("disabled label"),
    option: words("disabled selected label value"),
    progress: words("max value"),
    select: words("name disabled multiple size required"),
    td: words("colspan headers rowspan"),
    textarea: words("rows cols disabled name readonly wrap required"),
    th: words("abbr colspan headers rowspan scope sorted"),
    time: ["datetime"],
  },
  allowedSchemes: words("http https data mailto"),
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
