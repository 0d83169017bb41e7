import { createGoonData } from "./defaults";
import type { GoonData, WeaponData } from "./types";
import { MAX_CULTIVATION } from "./traits";

export const MAX_QUICK_POOL = 15;
export const MAX_GROUP = 20;

/**
 * A goon who rolls `pool` dice with their weapon and in any melee. They dodge and keep their nerve with half as many,
 * which is our own choice.
 */
export function createGoonWithPool(pool: number, weapon: Pick<WeaponData, "core" | "cultivation"> | null): GoonData {
  const goon = createGoonData();
  const trained = Math.min(MAX_CULTIVATION, Math.floor(pool / 2));
  const half = Math.ceil(pool / 2);
  Object.assign(goon.cores, { motorics: half, wits: half, spirit: half });
  for (const { core, cultivation } of [
    { core: "physique", cultivation: "beastShrine" } as const,
    ...(weapon ? [weapon] : []),
  ]) {
    goon.cores[core] = pool - trained;
    goon.cultivations[cultivation] = trained;
  }
  goon.morale.value = goon.cores.spirit;
  return goon;
}

/** Thug 1 to Thug 5, or on from the highest number in use. One alone of its name needs no number. */
export function numberGroupNames(given: string, count: number, taken: readonly string[]): string[] {
  // A name that ends in a number is counted on from, not numbered again.
  const [, name = given, first = "1"] = /^(.*\S) (\d{1,6})$/.exec(given) ?? [];
  const numbers = taken.flatMap((each) =>
    each.startsWith(`${name} `) ? Number(each.slice(name.length + 1)) || 0 : [],
  );
  const last = Math.floor(Math.max(0, Number(first) - 1, ...numbers));
  if (count === 1 && last === 0 && !taken.includes(given)) return [given];
  return Array.from({ length: count }, (_, index) => `${name} ${last + index + 1}`);
}
