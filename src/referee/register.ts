import { registerSettings } from "../settings";
import * as v from "valibot";
import { RunMessageModel } from "../data/messages/action";
import { migrateIfOwed, registerFormat } from "../documents/migration";
import { clearSnapshotCache } from "../documents/live-documents";
import { getPath } from "../engine/workflow/paths";
import { IdSchema, integerSchema } from "../rules/schemas";
import { getAuthorId, inheritCards, registerAuthors } from "./authors";
import { registerChatMessage } from "./chat-message";
import { registerClock } from "./clock";
import { SOCKET, host } from "./host";
import { trackProgress } from "./progress";
import { registerReconnection } from "./reconnection";
import { tab } from "./tab";
import { registerCampaignSettings } from "../data/campaign";

const AnswersSchema = v.object({
  key: IdSchema,
  request: IdSchema,
  epoch: integerSchema(0, 1_000_000),
  claim: v.optional(v.unknown(), null),
});

/** Whatever the rules can read. */
const WATCHED = ["Actor", "Item", "ActiveEffect", "Token", "Wall", "Scene", "Combat", "Combatant"] as const;

function messageChanged(message: ChatMessage.Implementation, created = false): void {
  const { id } = message;
  if (id === null) return;
  const author = getAuthorId(message);
  const system: unknown = message._source.system;
  if (message.type === "action") {
    return tab.cardChanged({ id, author, whisper: message.whisper.flatMap((user) => user ?? []), system });
  }
  const answers = v.safeParse(AnswersSchema, getPath(system, "answers"));
  if (!answers.success) return tab.runStore.knows(id) ? tab.messageDeleted(id) : undefined;
  const dice = message.rolls.flatMap((roll) => roll.dice);
  const faces = dice.flatMap((die) => die.results.map(({ result }) => result));
  tab.rollChanged({ id, author, answers: structuredClone(answers.output), faces }, created);
}

function readChatLog(): void {
  tab.usersChanged();
  for (const message of game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp)) messageChanged(message);
}

function gmsChanged(): void {
  readChatLog();
  inheritCards().catch((error: unknown) => host.report(error));
}

function worldChanged(uuid?: string): void {
  clearSnapshotCache();
  tab.documentChanged(uuid);
}

/** Call during `init`, before anything that listens for changes to documents. */
export function registerReferee(): void {
  Object.assign(CONFIG.ChatMessage.dataModels, { action: RunMessageModel });
  registerChatMessage();
  registerSettings(worldChanged);
  registerCampaignSettings(() => worldChanged());
  registerClock();
  registerFormat();
  registerAuthors(readChatLog);

  game.socket.on(SOCKET, (data: unknown, sender: string) => tab.receive(data, sender));
  registerReconnection();

  // The chat log is drawn between these two.
  Hooks.once("setup", readChatLog);
  Hooks.once("ready", () => {
    gmsChanged();
    // No consequence may land on data that is still to be migrated.
    const migration = migrateIfOwed();
    if (migration) void migration.finally(() => tab.run());
    else tab.run();
  });
  // `/stream` has neither of those hooks. It shows cards, and never referees.
  Hooks.once("streamReady", readChatLog);
  Hooks.on("createChatMessage", (message) => trackProgress(message, true, () => messageChanged(message, true)));
  Hooks.on("updateChatMessage", (message, changes) => {
    if ("system" in changes) trackProgress(message, false, () => messageChanged(message));
    else messageChanged(message);
  });
  Hooks.on("deleteChatMessage", (message) => tab.messageDeleted(message.id ?? ""));

  Hooks.on("userConnected", () => tab.usersChanged());
  Hooks.on("updateUser", (_user, changes) => ("role" in changes ? gmsChanged() : tab.usersChanged()));
  Hooks.on("createUser", gmsChanged);
  Hooks.on("deleteUser", gmsChanged);

  Hooks.on("updateWorldTime", () => worldChanged());
  for (const name of WATCHED) {
    Hooks.on(`create${name}`, () => worldChanged());
    Hooks.on(`update${name}`, (changed: { uuid: string }) => worldChanged(changed.uuid));
    Hooks.on(`delete${name}`, () => worldChanged());
  }
}
