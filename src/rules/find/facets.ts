/** What Find files an actor or item under. */
import { compact, uniq } from "es-toolkit";
import type { ArtData } from "../character/art-shape";
import { originalName } from "../character/copies";
import type { ActorData } from "../character/types";

const ART_COSTS = ["burn", "install", "morale", "strike"] as const;
/** In Mag. */
const PRICE_LIMITS = [5, 20, 100, 500] as const;

/** In the order of a menu. A number stands for the prices up to it. */
export const COSTS: readonly string[] = ["free", ...ART_COSTS, ...PRICE_LIMITS.map(String), "dear"];

export const THREATS = ["low", "fair", "high", "deadly"] as const;
export type Threat = (typeof THREATS)[number];

export function listArtCosts({ cost }: Pick<ArtData, "cost">): string[] {
  const costs = ART_COSTS.filter((kind) => cost[kind]);
  return costs.length > 0 ? costs : ["free"];
}

/** What has no price is not for sale, so it is under none. */
export function listPriceBands(price: number): string[] {
  if (price === 0) return [];
  const limits = PRICE_LIMITS.filter((limit) => price <= limit);
  return limits.length > 0 ? limits.map(String) : ["dear"];
}

/** A rough guide of our own. An index has no items, so Sidhi stands in for a fighter's Sects and arts. */
export function rateThreat({
  cores,
  cultivations,
  sidhi,
}: Pick<ActorData, "cores" | "cultivations" | "sidhi">): Threat {
  const { beastShrine, handEyeCoordination, adamance, thewsAndSinews } = cultivations;
  const training = Math.max(beastShrine, handEyeCoordination, adamance, thewsAndSinews);
  const score = Math.max(cores.physique, cores.motorics) + training + sidhi;
  if (score <= 4) return "low";
  if (score <= 7) return "fair";
  return score <= 12 ? "high" : "deadly";
}

export interface SectLinks {
  uuid: string;
  name: string;
  /** On a Sect: what its arts call it, and the uuids of the weapons that it teaches. */
  teaches?: { key: string; weapons: readonly string[] };
  /** On an art: the key or name of its Sect. */
  taughtBy?: string;
}

/** Returns a function that names the Sects of an entry. A Sect that is not among `entries` goes by its key. */
export function indexSects(entries: readonly SectLinks[]): (entry: SectLinks) => string[] {
  const names = new Map<string, string>();
  const teachers = new Map<string, string[]>();
  const resolve = (key: string, name = key.trim()): string => {
    if (!names.has(originalName(key))) names.set(originalName(key), name);
    return names.get(originalName(key)) ?? name;
  };
  for (const { name, teaches } of entries) {
    if (!teaches) continue;
    const sect = resolve(name, resolve(teaches.key || name, name));
    for (const uuid of teaches.weapons) teachers.set(uuid, uniq([...(teachers.get(uuid) ?? []), sect]));
  }
  return ({ uuid, name, teaches, taughtBy }) => {
    if (teaches) return [resolve(name)];
    return taughtBy ? compact([resolve(taughtBy)]) : (teachers.get(uuid) ?? []);
  };
}
