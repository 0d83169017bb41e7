import type { Character } from "../character/character";
import { CORES, type Core, type Cultivation } from "../character/traits";

/** Any Core may go with any Cultivation. These are only where a roll dialog starts, and the rest start at Mind. */
const USUAL: Partial<Record<Core, readonly Cultivation[]>> = {
  physique: ["beastShrine", "manualLabor"],
  motorics: ["handEyeCoordination", "thewsAndSinews", "shadowPraxis"],
  wits: ["espionage", "pavementSutra", "peripheralOracle", "primevalMind"],
  voice: [
    "aestheticGlossolalia",
    "bleedingHeart",
    "cultOfPersonality",
    "mandateOfHeaven",
    "organizing",
    "pulitika",
    "susurration",
  ],
  spirit: ["adamance", "mechanizedSeance", "spitInTheFaceOfGod", "stillness", "wheelCommunion"],
};

/** The Core to offer first with a Cultivation, or with the Sect's that has this item id. */
export function getDefaultCore(character: Character, cultivation: string): Core {
  const id = character.sects.find((sect) => sect.id === cultivation)?.system.standsInFor ?? cultivation;
  return CORES.find((core) => USUAL[core]?.some((each) => each === id)) ?? "mind";
}
