import { isEqual, omitBy } from "es-toolkit";
import { buildKeyDeletions } from "../foundry/compat/keys";
import { RECEIPTS } from "../documents/edit-receipt";
import { findDocument } from "../documents/live-documents";
import { buildChanges, updateDocument, type Changes } from "../documents/write";
import { getPath, isRecord } from "../engine/workflow/paths";
import { CLOCK, type Point } from "../engine/workflow/snapshot";
import { SYSTEM_ID } from "../foundry/system";
import { t } from "../foundry/text";
import type { KeyPatch, NewCard, DocumentStore } from "../engine/referee/host";
import type { CardData, StoredEntry } from "../engine/referee/log";
import { planPacking } from "../engine/referee/packing";
import { readClockReceipts, writeClock } from "./clock";
import { titles } from "./workflows";
import { writeItem } from "../documents/item-sources";
import { parseItemPath, type ItemSource } from "../engine/workflow/item-changes";

const MARKS = `flags.${SYSTEM_ID}.referee`;

/** The option by which the referee's own deletions pass the guard in `chat-message.ts`. */
export const BY_REFEREE = "ktbByReferee";

function buildPatch(path: string, { set, drop }: KeyPatch, present: object): Changes {
  const added = Object.fromEntries(Object.entries(set).map(([key, value]) => [`${path}.${key}`, value]));
  const dropped = drop.filter((key) => key in present);
  return { ...added, ...buildKeyDeletions(path, dropped) };
}

function readObject(data: unknown, path: string): Record<string, unknown> {
  const found = getPath(data, path);
  return isRecord(found) ? found : {};
}

/** A token is placed, not walked: the rules have already stopped it at the walls. Returns whether it is there. */
async function placeToken(token: TokenDocument.Implementation, { x, y }: Point): Promise<boolean> {
  const there = (): boolean => isEqual({ x, y }, { x: token._source.x, y: token._source.y });
  return there() || (await token.move({ x, y, action: "displace" })) || there();
}

/** Creates and deletes the items among these values. Returns whether all are as they should be. */
async function writeItems(actor: Actor.Implementation, values: Record<string, unknown>): Promise<boolean> {
  for (const [path, source] of Object.entries(values)) {
    const id = parseItemPath(path);
    if (id && !(await writeItem(actor, id, source as ItemSource | null))) return false;
  }
  return true;
}

/** An unlinked token's actor is costly to build, so look in its delta first. */
function deltaHasReceipts(token: TokenDocument.Implementation): boolean {
  const delta = getPath(token._source, "delta");
  const items = getPath(delta, "items");
  return [delta, ...(Array.isArray(items) ? (items as unknown[]) : [])].some((data) => getPath(data, RECEIPTS));
}

function buildMessageData({ data, whisper, state }: NewCard): ChatMessage.CreateData {
  const title = titles.get(data.kind)?.(state) ?? t("KTB.referee.card");
  return { type: "action", content: `<p>${foundry.utils.escapeHTML(title)}</p>`, whisper, system: data };
}

function buildPacking(card: CardData, position: string, entry: StoredEntry): Changes | null {
  const packing = planPacking(card, entry);
  if (!packing) return null;
  const { pack, positions, start } = packing;
  return {
    [`system.packs.${position}`]: pack,
    "system.start": start,
    ...buildKeyDeletions("system.events", positions),
  };
}

export const store: DocumentStore = {
  createCard: async (data, whisper, state) =>
    ChatMessage.implementation.create(buildMessageData({ data, whisper, state })),

  createCards: async (cards) => ChatMessage.implementation.createDocuments(cards.map(buildMessageData)),

  async appendEntry(card, position, entry, whisper) {
    const message = game.messages.get(card);
    if (!message) return;
    const path = `system.events.${position}`;
    const changes = { [path]: entry, ...(whisper && { whisper }) };
    const packing = buildPacking(message._source.system as CardData, position, entry);
    // Foundry's issue 13466 reports that V14 can fail to delete such keys. The run then finishes unpacked.
    if (packing) await updateDocument(message, { ...changes, ...packing }).catch(console.warn);
    if (!packing || !getPath(message._source, path)) await updateDocument(message, changes);
  },

  deleteCards: async (cards) =>
    ChatMessage.implementation.deleteDocuments([...cards], { [BY_REFEREE]: true } as object),

  marks: () => game.users.filter((user) => user.isGM).flatMap((user) => Object.keys(readObject(user, MARKS))),

  mark: (patch) => updateDocument(game.user, buildPatch(MARKS, patch, readObject(game.user, MARKS))),

  async write(uuid, values, receipts) {
    if (uuid === CLOCK.uuid) return writeClock(Number(values[CLOCK.path]), receipts);
    const target = findDocument(uuid);
    if (!target) return;
    if (target instanceof Actor && !(await writeItems(target as Actor.Implementation, values))) return;
    const fields = omitBy(values, (_value, path) => parseItemPath(path) !== undefined);
    const { position, ...others } = fields;
    const moves = target instanceof TokenDocument && position !== undefined;
    if (moves && !(await placeToken(target as TokenDocument.Implementation, position as Point))) return;
    const changes = {
      ...buildChanges(target._source, moves ? others : fields),
      ...buildPatch(RECEIPTS, receipts, readObject(target, RECEIPTS)),
    };
    // Without `diff: false`, a value that looks right here would be left out, though a late write may precede this one.
    await target.update(changes as never, { diff: false } as never);
  },

  receipts: (uuid) => (uuid === CLOCK.uuid ? readClockReceipts() : readObject(findDocument(uuid), RECEIPTS)),

  receipted() {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    const unlinked = tokens.filter((token) => !token.actorLink && deltaHasReceipts(token));
    const actors = [...game.actors.contents, ...unlinked.flatMap((token) => token.actor ?? [])];
    const combats = game.combats.contents;
    const embedded = [
      ...actors.flatMap((actor) => actor.items.contents),
      ...combats.flatMap((combat) => combat.combatants.contents),
    ];
    return [...actors, ...tokens, ...combats, ...embedded]
      .filter((each) => getPath(each, RECEIPTS))
      .map((each) => each.uuid);
  },
};
