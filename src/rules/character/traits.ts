export const CORES = ["physique", "motorics", "mind", "wits", "voice", "spirit"] as const;
export type Core = (typeof CORES)[number];

export const MAX_CORE = 20;

/** What a new Wanderer spreads over the six Cores. */
export const CORE_SPREAD = [3, 3, 2, 2, 1, 1] as const;

export const MAX_CULTIVATION = 5;
export const CULTIVATIONS = [
  "adamance",
  "aestheticGlossolalia",
  "beastShrine",
  "bleedingHeart",
  "chronicle",
  "concreteAnalysis",
  "cultOfPersonality",
  "cyberneticHaruspex",
  "dialectics",
  "espionage",
  "handEyeCoordination",
  "machinePhysics",
  "mandateOfHeaven",
  "manualLabor",
  "materialGnosis",
  "mechanizedSeance",
  "organizing",
  "pavementSutra",
  "peripheralOracle",
  "plutomancy",
  "primevalMind",
  "pulitika",
  "shadowPraxis",
  "spitInTheFaceOfGod",
  "stillness",
  "succorAndTriage",
  "susurration",
  "thewsAndSinews",
  "weaponOfCritique",
  "wheelCommunion",
] as const;
export type Cultivation = (typeof CULTIVATIONS)[number];

/** The Cultivations for which a Sect's own may stand in. */
export const MARTIAL_CULTIVATIONS = ["beastShrine", "handEyeCoordination"] as const;

export function isCultivation(id: string): id is Cultivation {
  return (CULTIVATIONS as readonly string[]).includes(id);
}
