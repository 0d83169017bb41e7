/** What XP buys, at what price, and what stands in the way. */
import * as v from "valibot";
import { getItemUuid } from "../../engine/workflow/item-changes";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { getCampaignNumbers, listSidhiThresholds, type CampaignNumbers } from "../campaign/numbers";
import type { Character } from "../character/character";
import { getUntranslatedName, originalName } from "../character/copies";
import { CULTIVATIONS, MAX_CORE, MAX_CULTIVATION } from "../character/traits";
import { CoreSchema, IdSchema, integerSchema } from "../schemas";
import { teaches } from "./catalogue";

/** The rating to reach, so that a second click on one button buys nothing more. */
const rating = integerSchema(1, MAX_CORE + 1);

export const PurchaseSchema = v.variant("kind", [
  v.strictObject({ kind: v.literal("core"), subject: CoreSchema, rating }),
  v.strictObject({ kind: v.literal("cultivation"), subject: v.picklist(CULTIVATIONS), rating }),
  v.strictObject({ kind: v.literal("sect"), subject: IdSchema, rating }),
  v.strictObject({
    kind: v.literal("newSect"),
    source: v.looseObject({
      type: v.literal("cultivation"),
      name: v.string(),
      system: v.looseObject({ key: v.string() }),
    }),
  }),
  v.strictObject({
    kind: v.literal("art"),
    source: v.looseObject({
      type: v.literal("technick"),
      name: v.string(),
      system: v.looseObject({ sect: v.string(), stars: v.number() }),
    }),
  }),
]);
export type Purchase = v.InferOutput<typeof PurchaseSchema>;

export interface Rated {
  kind: "core" | "cultivation" | "sect";
  subject: string;
}

/** Where a rating is stored. */
export function locateRating(actor: string, { kind, subject }: Rated): [uuid: string, path: string] {
  return kind === "sect" ? [getItemUuid(actor, subject), "system.rating"] : [actor, `system.${kind}s.${subject}`];
}

/** Without Active Effects, which make nothing dearer. NaN for a Sect that has gone. */
export function getStoredRating(world: GameSnapshot, actor: string, rated: Rated): number {
  return Number(world.stored(...locateRating(actor, rated)));
}

export function getPrice(purchase: Purchase, numbers: CampaignNumbers): number {
  if (purchase.kind === "art") return numbers.artPrice;
  if (purchase.kind === "newSect") return numbers.cultivationPrice;
  return purchase.rating * (purchase.kind === "core" ? numbers.corePrice : numbers.cultivationPrice);
}

export function getEarnedSidhi(foundation: number, numbers: CampaignNumbers): number {
  return listSidhiThresholds(numbers).filter((threshold) => foundation >= threshold).length;
}

/** A sheet may hold in English what its player's compendia show in translation. */
export function hasNamesake(items: readonly { name: string }[], offered: { name: string }): boolean {
  const names = [offered.name, getUntranslatedName(offered)].map(originalName);
  return items.some((item) => names.includes(originalName(item.name)));
}

function validateSubject(world: GameSnapshot, character: Character, purchase: Purchase): Rejection | null {
  if (purchase.kind === "newSect" || purchase.kind === "art") {
    const known = purchase.kind === "art" ? character.technicks : character.sects;
    if (hasNamesake(known, purchase.source)) return reject("growth.known", { name: purchase.source.name });
    if (purchase.kind === "newSect" || purchase.source.system.sect === "") return null;
    const art = purchase.source.system;
    const sect = character.sects.find((each) => teaches(each, art));
    const isTaught = sect && getStoredRating(world, character.uuid, { kind: "sect", subject: sect.id }) >= art.stars;
    return isTaught ? null : reject("growth.stars", { sect: sect?.name ?? art.sect, stars: Math.max(1, art.stars) });
  }
  const max = purchase.kind === "core" ? MAX_CORE : MAX_CULTIVATION;
  if (purchase.rating > max) return reject("growth.highest", { max });
  return getStoredRating(world, character.uuid, purchase) === purchase.rating - 1 ? null : reject("growth.changed");
}

export function validatePurchase(world: GameSnapshot, character: Character, purchase: Purchase): Rejection | null {
  const short = getPrice(purchase, getCampaignNumbers(world)) - Number(world.stored(character.uuid, "system.xp"));
  return validateSubject(world, character, purchase) ?? (short > 0 ? reject("growth.short", { xp: short }) : null);
}
