/** An item or coins dropped on someone else's sheet, token or place in the party's window. */
import { findActor } from "../../documents/actor-snapshots";
import { findDocument } from "../../documents/live-documents";
import { getQuantity, isHolder, isThing, type Thing } from "../../rules/character/things";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { getActorRef, getTokenRefs, isSeen, listPrototypeIds } from "../targeting";
import { COINS, GiveDialog } from "./give-dialog";
import { postHandOver } from "./hand-over";

export const COINS_DRAG = "KillTheBuddhaCoins";

interface DropData {
  type?: unknown;
  uuid?: unknown;
  actorUuid?: unknown;
}

/** A compendium's actor or a goon's prototype is a pattern. Things are copied to and from it. */
function isInPlay(actor: Actor.Implementation | null): actor is Actor.Implementation {
  if (!actor || actor.pack || !isHolder(actor)) return false;
  return actor.isToken || !listPrototypeIds().has(actor.id);
}

/** Starts a hand-over, and returns true, if the drop is one. With Shift held it asks how many of a stack. */
export function handOverDropped(data: DropData, to: ActorRef, { shiftKey }: DragEvent): boolean {
  const found = data.type === "Item" ? findDocument(String(data.uuid)) : null;
  const item = found instanceof Item && isThing(found as Item.Implementation) ? (found as Item.Implementation) : null;
  const giver = data.type === COINS_DRAG ? findActor(String(data.actorUuid)) : (item?.actor ?? null);
  if (!isInPlay(giver) || !isInPlay(findActor(to.actor)) || giver.uuid === to.actor) return false;
  const from = getActorRef(giver);
  const id = item?.id ?? COINS;
  const quantity = item ? getQuantity(item._source as Pick<Thing, "system">) : 0;
  if (quantity === 0 || (shiftKey && quantity > 1)) void new GiveDialog(from, { what: id, to }).open();
  else void postHandOver({ how: giver.isOwner ? "give" : "take", from, to, things: [{ id, quantity }], coins: 0 });
  return true;
}

export function readDropData(event: DragEvent): DropData {
  return foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as DropData;
}

function findTokenAt(x: number, y: number): ActorRef | undefined {
  const tokens = (canvas.tokens?.placeables ?? []).map(({ document }) => document);
  const under = tokens.filter((token) => {
    const { width, height } = token.getSize();
    return x >= token.x && x < token.x + width && y >= token.y && y < token.y + height;
  });
  const seen = under.flatMap(getTokenRefs).filter(isSeen);
  // The living stand on top of the dead.
  return seen.findLast(({ actor }) => !findActor(actor)?.statuses.has("dead")) ?? seen.at(-1);
}

let isKeptByModule: (actor: Actor.Implementation) => boolean = () => false;

/** Items that are dropped on the map from or onto these actors, such as merchants, are for a module to move. */
export function leaveDropsToModule(isKept: typeof isKeptByModule): void {
  isKeptByModule = isKept;
}

function isForModule(data: DropData, to: ActorRef): boolean {
  const item = data.type === "Item" ? findDocument(String(data.uuid)) : null;
  if (!(item instanceof Item)) return false;
  return [(item as Item.Implementation).actor, findActor(to.actor)].some((actor) => actor && isKeptByModule(actor));
}

export function registerTokenDrops(): void {
  Hooks.on("dropCanvasData", (_canvas, data, event) => {
    const to = findTokenAt(data.x, data.y);
    return !to || isForModule(data as DropData, to) || !handOverDropped(data as DropData, to, event);
  });
}
