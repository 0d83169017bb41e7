import { minBy } from "es-toolkit";
import { getSystemPath } from "../../foundry/system";
import type { WeaponData } from "../../rules/character/types";

/** By how a goon is armed. The first of each is kept for a named foe. */
const PORTRAITS = {
  unarmed: ["portraits/monk-face.svg", "portraits/hoodie.svg", "portraits/high-punch.svg", "portraits/strong.svg"],
  blade: [
    "portraits/samurai-helmet.svg",
    "portraits/bandit.svg",
    "portraits/cloak-dagger.svg",
    "portraits/swordman.svg",
  ],
  club: ["portraits/oni.svg", "portraits/brute.svg", "portraits/full-motorcycle-helmet.svg"],
  polearm: ["portraits/samurai-helmet.svg", "portraits/pikeman.svg"],
  gun: ["portraits/fedora.svg", "portraits/robber-mask.svg", "portraits/dead-eye.svg", "portraits/brodie-helmet.svg"],
  bomb: ["portraits/spy.svg", "portraits/gas-mask.svg"],
} as const;

function getArmament(weapon: WeaponData | null): keyof typeof PORTRAITS {
  if (!weapon) return "unarmed";
  if (weapon.blast.shape !== "none") return "bomb";
  if (weapon.tags.includes("polearm")) return "polearm";
  if (weapon.tags.includes("smashing")) return "club";
  return weapon.range.optimal > 0 && !weapon.tags.includes("thrown") ? "gun" : "blade";
}

/** A portrait that fits the weapon: of those, the one that the fewest actors have, so that groups can be told apart. */
export function chooseGoonPortrait(weapon: WeaponData | null, isNamed: boolean, used: readonly unknown[]): string {
  const [leader = "", ...others] = PORTRAITS[getArmament(weapon)].map((path) => getSystemPath(path));
  const fitting = isNamed ? [leader, ...others] : others;
  return minBy(fitting, (path) => used.filter((each) => each === path).length) ?? leader;
}
