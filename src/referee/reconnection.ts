/**
 * Foundry never sends a tab the updates that it missed, and has no public way to fetch them. So a tab that reconnects
 * compares its world with that of a tab that stayed connected. If they agree it plays on. If not it reloads, and opens
 * its sheets again. Unsent choices are on the device, and outlast either.
 */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { isPlainObject, sortBy } from "es-toolkit";
import * as v from "valibot";
import { createRandomToken } from "../engine/referee/protocol";
import { parseJson, tryOrUndefined } from "../engine/referee/try";
import { openPages } from "../foundry/compat/pages";
import { SYSTEM_ID } from "../foundry/system";
import { t } from "../foundry/text";
import { SOCKET, host } from "./host";
import { tab } from "./tab";

/** In milliseconds: how long another tab has to answer, and the least time between two hashes of the world. */
const ANSWER_WAIT = 3000;
const HASH_INTERVAL = 250;
const OPEN_SHEETS = `${SYSTEM_ID} open sheets`;

const WorldCheckSchema = v.variant("type", [
  v.object({ type: v.literal("askWorldHash"), id: v.string() }),
  v.object({ type: v.literal("worldHash"), id: v.string(), hash: v.string() }),
]);

/** The world as this tab knew it when its connection dropped. */
let hashAtDrop = "";
let question: { id: string; cancelTimeout(): void } | null = null;
let lastAnswerAt = 0;

/** A tab that merged an update and a tab that loaded its result can hold the same keys in different orders. */
function sortKeys(_key: string, value: unknown): unknown {
  return isPlainObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}

function hashWorld(): string {
  const collections: Iterable<{ uuid: string | null; _source: object }>[] = [...game.collections.values()];
  const documents = collections.flatMap((collection) => [...collection]);
  const world = {
    documents: sortBy(documents, ["uuid"]).map(({ _source }) => _source),
    online: game.users
      .filter(({ active }) => active)
      .map(({ id }) => id)
      .toSorted(),
    paused: game.paused,
    time: game.time.worldTime,
  };
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(world, sortKeys))));
}

function isTyping(page: Document): boolean {
  const focused = page.activeElement;
  if (focused?.matches("textarea, input:is(:not([type]), [type=text], [type=number])")) {
    return (focused as HTMLInputElement).value !== "";
  }
  // An open editor holds unsaved text whether or not it has the focus.
  return [...page.querySelectorAll("[contenteditable=true]")].some(({ textContent }) => textContent.trim() !== "");
}

function rememberOpenSheets(): void {
  const uuids = [...foundry.applications.instances.values()].flatMap((app) =>
    app instanceof foundry.applications.api.DocumentSheetV2 && app.document.sheet === app ? [app.document.uuid] : [],
  );
  // Storage may be full or switched off.
  tryOrUndefined(() => sessionStorage.setItem(OPEN_SHEETS, JSON.stringify(uuids)));
}

async function reopenSheets(): Promise<void> {
  const uuids = parseJson(tryOrUndefined(() => sessionStorage.getItem(OPEN_SHEETS)));
  if (!v.is(v.array(v.string()), uuids)) return;
  sessionStorage.removeItem(OPEN_SHEETS);
  for (const uuid of uuids) {
    const document = await fromUuid(uuid);
    const sheet: unknown = document && "sheet" in document && document.sheet;
    if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
  }
}

function reload(): void {
  endQuestion();
  if (openPages().some(isTyping)) return void ui.notifications.warn(t("KTB.referee.reload"), { permanent: true });
  rememberOpenSheets();
  window.location.reload();
}

function endQuestion(): void {
  question?.cancelTimeout();
  question = null;
}

function onDisconnect(): void {
  endQuestion();
  if (tab.presence !== "stale" && game.ready) hashAtDrop = hashWorld();
  tab.disconnected();
}

function onConnect(): void {
  if (tab.presence !== "stale") return;
  endQuestion();
  question = { id: createRandomToken(host, 16), cancelTimeout: host.after(ANSWER_WAIT, reload) };
  game.socket.emit(SOCKET, { type: "askWorldHash", id: question.id });
}

function onSocketMessage(message: unknown, sender: string): void {
  if (!v.is(WorldCheckSchema, message) || !game.ready) return;
  if (message.type === "askWorldHash") {
    if (tab.presence === "stale") return;
    // Hashing a large world is slow. A question that comes too soon gets an answer that matches nothing.
    const hash = host.now() - lastAnswerAt < HASH_INTERVAL ? "" : hashWorld();
    if (hash) lastAnswerAt = host.now();
    game.socket.emit(SOCKET, { type: "worldHash", id: message.id, hash }, { recipients: [sender] });
  } else if (message.id === question?.id) {
    if (message.hash !== hashAtDrop || hashWorld() !== hashAtDrop || !hashAtDrop) return reload();
    endQuestion();
    tab.resume();
  }
}

export function registerReconnection(): void {
  game.socket.on("disconnect", onDisconnect);
  game.socket.on("connect", onConnect);
  game.socket.on(SOCKET, onSocketMessage);
  Hooks.once("ready", reopenSheets);
}
