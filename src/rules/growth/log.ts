/** A Wanderer's log of XP: each entry is written together with what it awards or buys, and taken back with it. */
import { isSameStored } from "../../engine/workflow/item-changes";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { Change, UpdateBatch } from "../../engine/workflow/update-batch";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { getCampaignNumbers } from "../campaign/numbers";
import type { XpEntry } from "../character/campaign-shape";
import type { Character } from "../character/character";
import { resizeMorale } from "../character/edits";
import type { ActorData } from "../character/types";
import { truncateName } from "../targeting/participant";
import { teaches } from "./catalogue";
import { getEarnedSidhi, getPrice, getStoredRating, locateRating, type Purchase, type Rated } from "./purchases";

const [XP, LOG] = ["system.xp", "system.xpLog"];

function readLog(batch: UpdateBatch, actor: string): XpEntry[] {
  return batch.get(actor, LOG) as XpEntry[];
}

export function addEntry(batch: UpdateBatch, actor: string, entry: XpEntry): void {
  batch.add(actor, XP, entry.xp);
  batch.set(actor, LOG, [...readLog(batch, actor), entry]);
}

/** A Sidhi that was set by hand above the one earned stays. */
function addFoundation(batch: UpdateBatch, actor: string, spent: number): void {
  const getEarned = (): number =>
    getEarnedSidhi(Number(batch.get(actor, "system.foundation")), getCampaignNumbers(batch.world));
  const [sidhi, before] = [Number(batch.get(actor, "system.sidhi")), getEarned()];
  batch.add(actor, "system.foundation", spent);
  if (spent > 0) batch.set(actor, "system.sidhi", Math.max(sidhi, getEarned()));
  else if (sidhi <= before) batch.set(actor, "system.sidhi", Math.min(sidhi, getEarned()));
}

function stepRating(batch: UpdateBatch, actor: string, rated: Rated, step: number): void {
  const { morale, cores, cultivations } = batch.world.stored(actor, "system") as ActorData;
  batch.add(...locateRating(actor, rated), step);
  if (rated.subject !== "spirit" && rated.subject !== "stillness") return;
  const max = Math.max(0, cores.spirit + cultivations.stillness + morale.bonus);
  const { value, uncapped } = resizeMorale(morale, max, Math.max(0, max + step));
  batch.set(actor, "system.morale.value", value);
  batch.set(actor, "system.morale.uncapped", uncapped);
}

function deliver(
  batch: UpdateBatch,
  { uuid, sects }: Character,
  purchase: Purchase,
  seed: string,
): Pick<XpEntry, "label" | "subject" | "rating"> {
  if (purchase.kind === "art" || purchase.kind === "newSect") {
    const { source, kind } = purchase;
    const system = kind === "art" ? source.system : { ...source.system, rating: 1 };
    const subject = batch.createItem(uuid, { ...source, system }, seed);
    return { label: truncateName(source.name), subject, rating: kind === "art" ? 0 : 1 };
  }
  const { subject, rating } = purchase;
  stepRating(batch, uuid, purchase, 1);
  return { label: truncateName(sects.find(({ id }) => id === subject)?.name ?? ""), subject, rating };
}

export function buy(batch: UpdateBatch, character: Character, purchase: Purchase, id: string): XpEntry {
  const price = getPrice(purchase, getCampaignNumbers(batch.world));
  const bought = deliver(batch, character, purchase, id);
  const entry = { ...bought, id, kind: purchase.kind, xp: 0 - price, time: batch.world.time };
  addEntry(batch, character.uuid, entry);
  addFoundation(batch, character.uuid, price);
  return entry;
}

/** An art that was bought, and that needs the rating in its Sect which this entry gave. */
function findDependentArt({ sects, technicks, system }: Character, entry: XpEntry): { name: string } | undefined {
  const sect = sects.find(({ id }) => id === entry.subject);
  const bought = technicks.filter(({ id }) => system.xpLog.some(({ subject }) => subject === id));
  return sect && bought.find(({ system: art }) => teaches(sect, art) && Math.max(1, art.stars) >= entry.rating);
}

export function validateTakeBack(character: Character, entry: XpEntry, gm: boolean): Rejection | null {
  const { xp, xpLog } = character.system;
  if (entry.kind === "award") {
    if (!gm) return reject("gmOnly");
    return xp < entry.xp ? reject("growth.spent", { xp: entry.xp - xp }) : null;
  }
  if (xpLog.some(({ subject, rating }) => subject === entry.subject && rating > entry.rating)) {
    return reject("growth.higherFirst");
  }
  const art = character.technicks.find(({ id }) => id === entry.subject);
  if (art?.system.installed) return reject("growth.installed", { name: art.name });
  const dependent = findDependentArt(character, entry);
  return dependent ? reject("growth.artFirst", { name: dependent.name }) : null;
}

/** What has been lowered or deleted by hand since is refunded all the same. */
export function takeBack(batch: UpdateBatch, actor: string, { id, kind, subject, rating, xp }: XpEntry): void {
  const kept = readLog(batch, actor).filter((entry) => entry.id !== id);
  batch.set(actor, LOG, kept);
  batch.add(actor, XP, -xp);
  if (kind === "award") return;
  addFoundation(batch, actor, xp);
  if (kind === "art" || kind === "newSect") batch.deleteItem(actor, subject);
  else if (getStoredRating(batch.world, actor, { kind, subject }) >= rating) {
    stepRating(batch, actor, { kind, subject }, -1);
  }
}

function isReversible({ uuid, path, before, after }: Change, world: GameSnapshot): boolean {
  const live = world.stored(uuid, path);
  if (live === undefined || path.startsWith("system.morale.")) return true;
  if (path === XP) return Number(live) + Number(before) - Number(after) >= 0;
  if (path !== LOG) return isSameStored(path, live, after);
  const [was = [], left = [], now = []] = [before, after, live].map((log) => (log as XpEntry[]).map(({ id }) => id));
  const touched = [...was, ...left].filter((id) => was.includes(id) !== left.includes(id));
  return touched.every((id) => now.includes(id) === left.includes(id));
}

/** A card's Undo puts values back as they were, so it must wait while a later entry builds on them. */
export function validateGrowthUndo(made: readonly Change[], world: GameSnapshot): Rejection | null {
  return made.every((change) => isReversible(change, world)) ? null : reject("growth.useLog");
}
