import type { SceneSnapshot } from "../../engine/workflow/snapshot";

/** Imperial lengths are the gaming table's round ones, so that a 5 ft square is 1.5 m and a 3 m move is two squares. */
const METRES_IN: readonly [RegExp, number][] = [
  [/^(ft|foot|feet|['′’]|pieds?|pies?|pés?|fuß|fuss)$/, 0.3],
  [/^(yds?|yards?)$/, 0.9],
  [/^(in|inch|inches|["″”])$/, 0.025],
  [/^(mi|miles?)$/, 1600],
  [/^(kms?|kil[oó]m[eè]t(er|re|ro)s?)$/, 1000],
  [/^(cms?|cent[ií]m[eè]t(er|re|ro)s?)$/, 0.01],
];

/** Units that are blank or not known count as metres, the game's own. */
export function getMetresPerUnit(units: string): number {
  const name = units.trim().toLowerCase().replace(/\.$/, "");
  return METRES_IN.find(([spelling]) => spelling.test(name))?.[1] ?? 1;
}

export function getPixelsPerMetre({ size, distance, units }: SceneSnapshot["grid"]): number {
  return size / (distance * getMetresPerUnit(units));
}

/** To the centimetre, so that a gap compares cleanly with a reach. */
export function roundMetres(metres: number): number {
  return Math.max(0, Math.round(metres * 100) / 100);
}
