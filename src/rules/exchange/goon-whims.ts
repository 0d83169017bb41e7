import { sha256 } from "@noble/hashes/sha2.js";
import { utf8ToBytes } from "@noble/hashes/utils.js";
import type { ProjectedFighter } from "./projected-fighter";
import { getOpenRank } from "./state";

/**
 * Numbers from 0 to 1 with which a goon varies their choices. The seed is the exchange as it stands, so a suggestion is
 * what the goon then does, an undo changes nothing, and no die is rolled.
 */
export function createWhims({ context: { exchange }, fighter }: ProjectedFighter): () => number {
  const faces = exchange.fighters.map(({ rolled }) => rolled?.faces);
  const moment = [exchange.plays.length, getOpenRank(exchange)?.declarations.length];
  const bytes = sha256(utf8ToBytes(JSON.stringify([exchange.key, fighter.seat, faces, moment])));
  let drawn = 0;
  return () => (bytes[drawn++ % bytes.length] ?? 0) / 255;
}
