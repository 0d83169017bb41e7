import type { PSEUDO } from "./language";

/**
 * Runs in the page before it loads, and sets the user's language to the pseudo-language. Tests find their buttons by
 * English names, so whatever the system draws is at once turned back into English, and the original is kept.
 * `pseudo.reveal()` puts the originals on the screen, and `pseudo.cover()` takes them off again.
 */
export function installOverlay({ code, plain, accented, padding }: typeof PSEUDO) {
  localStorage.setItem("core.language", JSON.stringify(code));
  const attributes = [
    "aria-label",
    "aria-valuetext",
    "placeholder",
    "title",
    "alt",
    "label",
    "data-tooltip",
    "data-tooltip-text",
  ];
  const letters = new RegExp(`[${accented}${padding}]`, "g");
  const toEnglish = (text: string) => text.replace(letters, (letter) => plain[accented.indexOf(letter)] ?? "");
  const originals = new WeakMap<Node, string>();

  /** Every text node and readable attribute under a node. */
  function listTexts(node: Node): Node[] {
    if (node instanceof Text) return [node];
    const own = node instanceof Element ? attributes.flatMap((name) => node.getAttributeNode(name) ?? []) : [];
    return [...own, ...[...node.childNodes].flatMap(listTexts)];
  }

  function coverText(node: Node) {
    const [text, english] = [node.nodeValue, toEnglish(node.nodeValue)];
    if (text === english) return;
    originals.set(node, text);
    node.nodeValue = english;
  }

  function coverChanges(records: MutationRecord[]) {
    const rewritten = records.flatMap(({ type, target, attributeName }): Node | Node[] => {
      if (type === "attributes") return (target as Element).getAttributeNode(attributeName) ?? [];
      return type === "characterData" ? target : [];
    });
    for (const node of rewritten) originals.delete(node);
    for (const node of [...rewritten, ...records.flatMap(({ addedNodes }) => [...addedNodes].flatMap(listTexts))])
      coverText(node);
    observer.takeRecords();
  }

  const observer = new MutationObserver(coverChanges);

  function cover() {
    listTexts(document).forEach(coverText);
    observer.observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: attributes });
  }

  function reveal() {
    coverChanges(observer.takeRecords());
    observer.disconnect();
    for (const node of listTexts(document)) {
      if (originals.has(node)) node.nodeValue = originals.get(node);
      originals.delete(node);
    }
  }

  // What users type or drop is theirs, in whatever language.
  const noteTyped = (...texts: string[]) => (window as any).noteTyped(texts);
  const remember = async ({ target }: Event) => {
    const field = target as HTMLInputElement;
    if (field.matches("textarea, input:not([type]), [type=text], [type=search]")) noteTyped(field.value);
    for (const file of [...(field.files ?? [])]) noteTyped(file.name, await file.text());
  };
  addEventListener("input", remember, true);

  cover();
  Object.assign(window, { pseudo: { cover, reveal, listTexts, letter: new RegExp(letters.source) } });
}
