/** Finds where each stat block and art starts in text from the book. */
import { isCapitals, joinLines, type Line } from "./lines";

export interface Block {
  kind: "creature" | "technick" | "magick";
  name: string;
  number: number;
  /** What follows the name. */
  lines: Line[];
}

export const HEADING =
  /^(armou?rs?|weapons|cores(?: (?:&|and) cultivations)?|cultivations|licen[sc]es|assets|traits|drops)\b/i;
export const LICENSE = /^licen[sc]e\b/i;

const CREATURE_TITLE = /^([^✦·—[\]]{0,80})✦ ?([^✦·—[\]]{0,90})$/;
const ART_TITLE = /^(?:([^✦·—:[\]]{1,80}) )?(technick|magick)$/i;
const PAGE_TITLE = /^(?:the )?(?:bestiary|world beings|sects?|technicks|magicks|chapter\b.*)$/i;
/** How many lines of lore or flavour are searched for the line that follows them. */
const LOOKAROUND = 14;

function peek(lines: readonly Line[], index: number, count: number): string {
  const next = lines.slice(index, index + count);
  return next.map(({ text }) => text.slice(0, 120)).join(" ");
}

/** Whether the numbers of a stat block start on this line. */
export function startsNumbers(lines: readonly Line[], index: number): boolean {
  if (!/^move\b/i.test(lines[index]?.text ?? "")) return false;
  return /^move:? [\d/]+ ?m?[ ·,|]*(?:dash|step|speed)/i.test(peek(lines, index, 4));
}

function isNameLine(text: string): boolean {
  const isHeading =
    HEADING.exec(text)?.[0] === text || PAGE_TITLE.test(text) || /^(?:licen[sc]e|needs|check)\b/i.test(text);
  return text.length <= 60 && isCapitals(text) && !/[\d✦✹❂·—:;[\]]|[.!?]$/.test(text) && !isHeading;
}

/** Takes off the end of `above` the lines from which a name wrapped. A blank line ends the search. */
function takeWrappedName(above: Line[], last: Line): Line {
  const name = [last];
  for (let line = above.at(-1); line && name.length < 4; line = above.at(-1)) {
    const isNext = line.number === (name[0]?.number ?? 0) - 1 || (name.length === 1 && !last.text);
    if (!isNext || !isNameLine(line.text)) break;
    name.unshift(line);
    above.pop();
  }
  return joinLines(name);
}

function isCreatureTitle(lines: readonly Line[], index: number, name: string, genus: string): boolean {
  if (LICENSE.test(name)) return false;
  if (/^[\p{L} ?,'’()-]{0,60}\bsidhi:? \d/iu.test(`${genus} ${peek(lines, index + 1, 3)}`)) return true;
  return isCapitals(name) && /^\p{Ll}[\p{Ll} ?-]*$/u.test(genus);
}

function isFollowedByLicense(lines: readonly Line[], index: number): boolean {
  const next = lines.slice(index + 1, index + LOOKAROUND);
  return LICENSE.test(next.find(({ text }) => LICENSE.test(text) || ART_TITLE.test(text))?.text ?? "");
}

/** `stray` is whatever comes before the first block. */
export function splitBlocks(lines: readonly Line[]): { blocks: Block[]; stray: Line[] } {
  const blocks: Block[] = [];
  const stray: Line[] = [];
  /** The open block is still in its lore or flavour. */
  let isInProse = false;

  for (const [index, line] of lines.entries()) {
    const { number, text } = line;
    const above = blocks.at(-1)?.lines ?? stray;
    const open = (kind: Block["kind"], lastOfName: Line, rest: Line[]): void => {
      const name = takeWrappedName(above, lastOfName);
      blocks.push({ kind, name: name.text, number: name.number, lines: rest });
    };
    const hasName = (name: string): boolean => !!name.trim() || isNameLine(above.at(-1)?.text ?? "");
    const [creature, name = "", genus = ""] = CREATURE_TITLE.exec(text) ?? [];
    const [art, title = "", label = ""] = ART_TITLE.exec(text) ?? [];
    const isArt =
      art && hasName(title) && (!title || isCapitals(title) || (!isInProse && isFollowedByLicense(lines, index)));

    if (creature && hasName(name) && isCreatureTitle(lines, index, name, genus)) {
      open("creature", { number, text: name.trim() }, [{ number, text: `✦ ${genus}`.trim() }]);
      isInProse = true;
    } else if (isArt && !LICENSE.test(title)) {
      open(/magick/i.test(label) ? "magick" : "technick", { number, text: title }, []);
      isInProse = true;
    } else if (startsNumbers(lines, index) && !isInProse) {
      // The short form has no genus: its name is the last line in capitals.
      const near = above.slice(-LOOKAROUND);
      const at = near.findLastIndex((each) => isNameLine(each.text));
      const [lastOfName, ...lore] = at < 0 ? [] : above.splice(at - near.length);
      if (lastOfName) open("creature", lastOfName, [...lore, line]);
      else above.push(line);
    } else {
      above.push(line);
      if (startsNumbers(lines, index) || LICENSE.test(text) || HEADING.exec(text)?.[0] === text) isInProse = false;
    }
  }
  return { blocks, stray };
}
