import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, readJson, ROOT } from "../project";

interface IconSet {
  icons: Record<string, { body: string } | undefined>;
}

const SCANNED = ["src", "templates", "styles", "packs"];
const REFERENCE = /(?<![\w-])(icons|portraits)\/([\w-]+)\.svg/g;

// Foundry draws token images through WebGL, which cannot size an SVG that has no width and height.
function svg(content: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${content}</svg>`;
}

/** Gold on black lacquer: the dark field reads on a light page and the rim on a dark one. */
function portrait(glyph: string): string {
  return svg(
    `<defs><radialGradient id="field" cx=".5" cy=".36" r=".8"><stop stop-color="#5a2018"/>` +
      `<stop offset=".6" stop-color="#271311"/><stop offset="1" stop-color="#120c0b"/></radialGradient>` +
      `<linearGradient id="gold" x2="0" y2="512" gradientUnits="userSpaceOnUse">` +
      `<stop stop-color="#fdf3d7"/><stop offset="1" stop-color="#dcae58"/></linearGradient></defs>` +
      `<rect width="512" height="512" rx="56" fill="url(#field)"/>` +
      `<rect x="16" y="16" width="480" height="480" rx="42" fill="none" stroke="#b98f45" stroke-width="7"/>` +
      `<g transform="translate(66 66) scale(.742)">${glyph.replaceAll("currentColor", "url(#gold)")}</g>`,
  );
}

/** Draws every `icons/NAME.svg` and `portraits/NAME.svg` that the sources name in full. Returns SVG text by path. */
export function drawIcons(root: string): Map<string, string> {
  const { icons } = readJson<IconSet>(join(ROOT, "node_modules/@iconify-json/game-icons/icons.json"));
  const drawn = new Map<string, string>();
  const unknown = new Set<string>();
  for (const file of SCANNED.flatMap((folder) => filesIn(root, folder))) {
    for (const [path, kind, name = ""] of readFileSync(join(root, file), "utf8").matchAll(REFERENCE)) {
      const glyph = icons[name]?.body;
      if (glyph) drawn.set(path, kind === "icons" ? svg(glyph) : portrait(glyph));
      else unknown.add(`${file}: Game Icons has no icon named "${name}".`);
    }
  }
  if (unknown.size > 0) throw new Error([...unknown].join("\n"));
  return drawn;
}
