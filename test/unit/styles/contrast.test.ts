import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const css = readFileSync(new URL("../../../styles/0-tokens.css", import.meta.url), "utf8");
const TEXTS = "ink muted accent gold good bad hold minor major critical flesh dire mortal".split(" ");
const PAIRS = [
  ...["paper", "raised", "sunken", "wash"].flatMap((ground) => TEXTS.map((text) => [text, ground] as const)),
  ["on-accent", "accent"],
  ["on-band", "band"],
] as const;

function luminance(theme: string, token: string): number {
  const hex = new RegExp(`\\.theme-${theme} \\{[^}]*--ktb-${token}: #(\\w{6})`).exec(css)![1]!;
  const [r, g, b] = [0, 2, 4]
    .map((at) => parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r! + 0.7152 * g! + 0.0722 * b!;
}

test.each(["light", "dark"])("every text colour meets AA on every background of the %s theme", (theme) => {
  const faint = PAIRS.filter((pair) => {
    const [dark, light] = pair.map((token) => luminance(theme, token) + 0.05).sort((a, b) => a - b);
    return light! / dark! < 4.5;
  });
  expect(faint).toEqual([]);
});
