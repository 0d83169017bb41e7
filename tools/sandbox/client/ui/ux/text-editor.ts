import { closest, h, parse } from "../dom";
import { type Data, host } from "../host";
import { getDragEventData, setDragData } from "./drag-drop";

interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray, options: Data): Promise<Node | null> | Node | null;
  replaceParent?: boolean;
  onRender?(element: HTMLElement): void;
}

/** `CONFIG.TextEditor`. */
export const textEditorConfig: { enrichers: Enricher[] } = { enrichers: [] };

const CONTENT_LINKS: Enricher = {
  pattern: /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid = "", label], { relativeTo }) {
    const target = await host.fromUuid(uuid, { relative: relativeTo }).catch(() => null);
    if (!target) return h("a", { class: "content-link broken", "data-uuid": uuid }, label ?? uuid);
    const data = {
      "data-link": true,
      "data-uuid": target.uuid,
      "data-id": target.id,
      "data-type": target.documentName,
    };
    return h("a", { class: "content-link", draggable: "true", ...data }, label ?? target.name);
  },
};

/** Wraps what an enricher with an `id` and `onRender` made, and calls `onRender` whenever it enters a page. */
export class EnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    textEditorConfig.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

function wrap(node: Node, { id, onRender }: Pick<Enricher, "id"> & { onRender?: unknown }): Node {
  if (!id || !onRender) return node;
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", id);
  wrapper.append(node);
  return wrapper;
}

async function apply(root: HTMLElement, enricher: Enricher, options: Data): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    for (const match of [...text.data.matchAll(enricher.pattern)].reverse()) {
      const node = await enricher.enricher(match, options);
      if (!node) continue;
      const matched = text.splitText(match.index);
      matched.splitText(match[0].length);
      const parent = matched.parentElement;
      const whole = enricher.replaceParent && parent && parent !== root && parent.textContent === match[0];
      (whole ? parent : matched).replaceWith(wrap(node, enricher));
    }
  }
}

export const TextEditor = {
  getDragEventData,

  async enrichHTML(content: string | null | undefined, options: Data = {}): Promise<string> {
    const root = h("div", {}, parse(content ?? ""));
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (options.documents !== false) await apply(root, CONTENT_LINKS, options);
    if (options.custom !== false)
      for (const enricher of textEditorConfig.enrichers) await apply(root, enricher, options);
    return root.innerHTML;
  },
};

export async function openDocument(uuid: string): Promise<void> {
  const target = await host.fromUuid(uuid);
  if (target?.documentName === "JournalEntryPage")
    await target.parent?.sheet?.render({ force: true, pageId: target.id });
  else await target?.sheet?.render({ force: true });
}

export function listenForLinks(page: Document): void {
  page.addEventListener("click", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    if (uuid) void openDocument(uuid);
  });
  page.addEventListener("dragstart", (event) => {
    const link = closest(event, "a[data-link]");
    if (link) setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
