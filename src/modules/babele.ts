/** Tells Babele where our documents keep their words. Its own paths are those of another system. */
import type { StoredResult } from "../rules/character/art-shape";

interface Babele {
  registerConverters(converters: Record<string, unknown>): void;
  registerMapping(mapping: Record<string, Record<string, string | { path: string; converter: string }>>): void;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "babele.init": (babele: Babele) => void;
    }
  }
}

/** Translations by their English text. */
type Texts = Record<string, unknown>;

const CONVERTER = "killTheBuddhaResults";

function isText(result: StoredResult): result is StoredResult & { text: string } {
  return result.type === "text" && typeof result.text === "string";
}

/** The name of a mark is left as it is, because other arts ask for the mark by that name. */
function translateResults(results: StoredResult[], texts?: Texts): StoredResult[] {
  return results.map((result) => {
    const text = isText(result) && texts?.[result.text];
    return typeof text === "string" && text !== "" ? { ...result, text } : result;
  });
}

/** What Babele writes to the file that a translator starts from. */
function extractTexts(results: StoredResult[] = []): Texts | undefined {
  const texts = results.filter(isText).map(({ text }) => [text, text] as const);
  return texts.length > 0 ? Object.fromEntries(texts) : undefined;
}

/** Call before `init`: Babele fires its hook during its own, which may come first. */
export function registerBabele(): void {
  Hooks.once("babele.init", (babele) => {
    babele.registerConverters({ [CONVERTER]: Object.assign(translateResults, { extract: extractTexts }) });
    babele.registerMapping({
      Actor: { description: "system.biography", notes: "system.notes", style: "system.style" },
      Item: {
        description: "system.description",
        mantra: "system.magick.mantra",
        mudra: "system.magick.mudra",
        components: "system.components",
        results: { path: "system.then", converter: CONVERTER },
        releaseResults: { path: "system.release", converter: CONVERTER },
      },
    });
  });
}
