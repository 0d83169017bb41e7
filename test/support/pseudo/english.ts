/** These run in a page that shows the pseudo-language, which has no unaccented letter. */

/** Text in plain letters that is neither a document's own nor a user's. */
export function findEnglish({ roots, typed }: { roots: string; typed: string[] }): string[] {
  const { listTexts } = (window as any).pseudo;
  /** Dice are written alike everywhere, and Intl supplies the words between the items of a list. */
  const NEUTRAL = /\b\d*d\d+\w*|\b(and|or)\b/g;
  /** Text being edited, keys, code, a link shown as it was mistyped, and a live region, which repeats the overlay. */
  const EXEMPT = "prose-mirror, textarea, kbd, code, .ktb-link.is-broken, p.ktb-unseen[aria-live]";
  const WRITTEN =
    /^(name|label|description|biography|notes|text|style|mantra|mudra|criticals|components|amount|combo)$/;

  const phrases = new Set<string>(typed);
  const collect = (data: unknown, key = "") => {
    if (typeof data === "string" && WRITTEN.test(key)) {
      // It may be shown as it was typed, as HTML, or as that HTML's text.
      const { body } = new DOMParser().parseFromString(data, "text/html");
      for (const text of [data, body.textContent, ...listTexts(body).map(({ nodeValue }) => nodeValue)])
        phrases.add(text.trim().replace(/\.$/, ""));
    } else if (data && typeof data === "object") for (const [name, value] of Object.entries(data)) collect(value, name);
  };
  const packs = [...game.packs];
  const collections = [
    game.actors,
    game.items,
    game.scenes,
    game.users,
    game.combats,
    game.folders,
    ...packs,
    ...packs.map(({ folders }) => folders),
  ];
  for (const collection of collections) for (const document of collection.contents) collect(document._source);
  for (const pack of packs) collect([{ label: pack.metadata.label }, ...pack.index]);
  // A deleted document's name lives on in the cards.
  const seen: Set<string> = ((window as any).pseudo.phrases ??= new Set());
  for (const phrase of phrases) seen.add(phrase);
  const longestFirst = [...seen].filter((phrase) => /[A-Za-z]{2}/.test(phrase)).sort((a, b) => b.length - a.length);
  // An import takes what was pasted apart, and changes its letter case.
  const pasted = typed.join(" ").toLowerCase();

  return [...document.querySelectorAll(roots)].flatMap((root) =>
    listTexts(root).flatMap((node: Attr | Text) => {
      const element = node instanceof Attr ? node.ownerElement : node.parentElement;
      if (!/[A-Za-z]/.test(node.nodeValue) || element.closest(EXEMPT)) return [];
      const rest = longestFirst.reduce((text, phrase) => text.replaceAll(phrase, " "), node.nodeValue);
      const words = rest.replace(NEUTRAL, "").match(/[A-Za-z]+/g) ?? [];
      const isQuoted = (word: string) => element.closest(".ktb-import") && pasted.includes(word.toLowerCase());
      const english = words.filter((word) => !isQuoted(word));
      return english.length > 0 ? `English "${english.join(" ")}" in ${element.localName}.${element.className}` : [];
    }),
  );
}

/** A card is read in each reader's language, so what it is drawn from must hold no translated word. */
export function findStoredTranslations(): string[] {
  const { letter } = (window as any).pseudo;
  // A new document is named in its maker's language.
  const names = game.actors.contents.map(({ name }) => name).filter((name) => letter.test(name));
  return game.messages.contents.flatMap(({ _source: { system, rolls, flags, flavor } }) => {
    // A new Wanderer's story is its player's, even where they rolled it.
    if (flags["kill-the-buddha"]?.proposal) return [];
    const stored = names.reduce(
      (text, name) => text.replaceAll(name, ""),
      JSON.stringify({ system, rolls, flags, flavor }),
    );
    const at = stored.search(letter);
    return at < 0 ? [] : `Stored in the writer's language: ${stored.slice(Math.max(0, at - 30), at + 30)}`;
  });
}
