import type { Hold } from "../rules/character/types";
import { readStored } from "../engine/workflow/read-stored";
import { getPath, isRecord } from "../engine/workflow/paths";
import { CLOCK, type ActorSnapshot, type DocumentSnapshot, type GameSnapshot } from "../engine/workflow/snapshot";
import { SYSTEM_ID } from "../foundry/system";
import { snapshotCombatant } from "./combatant-snapshots";
import { readRuleSetSettings } from "./rule-sets";
import { findActor, snapshotActor, listActorsInPlay } from "./actor-snapshots";
import { LEVEL_MARK, snapshotScene, snapshotToken } from "./scene-snapshots";
import { parseItemPath } from "../engine/workflow/item-changes";
import { readCampaignChanges } from "../data/campaign";
import { readItemSource } from "./item-sources";

/** Null for a uuid that is malformed or gone, and for anything in a compendium, which no action may change. */
export function findDocument(uuid: string): foundry.abstract.Document.Any | null {
  try {
    const found: unknown = foundry.utils.fromUuidSync(uuid);
    return found instanceof foundry.abstract.Document && !found.pack ? found : null;
  } catch {
    return null;
  }
}

const cache = new Map<string, unknown>();
/** These cost the most to make, so each is kept until its actor changes. */
let actorSnapshots = new WeakMap<Actor.Implementation, ActorSnapshot>();
let revision = 0;

/** The rules ask for the same snapshots many times in a row, so each is cached until the next microtask. */
function getCached<T>(name: string, make: () => T): T {
  if (cache.size === 0) queueMicrotask(() => cache.clear());
  if (!cache.has(name)) cache.set(name, make());
  return cache.get(name) as T;
}

/** Call when anything that the rules can read has changed. */
export function clearSnapshotCache(): void {
  revision++;
  cache.clear();
}

/** Call when Foundry has prepared an actor's data, as it does after every change to it, its items or its effects. */
export function forgetActorSnapshot(actor: Actor.Implementation): void {
  actorSnapshots.delete(actor);
  clearSnapshotCache();
}

function getActorSnapshot(actor: Actor.Implementation): ActorSnapshot {
  const snapshot = actorSnapshots.get(actor) ?? snapshotActor(actor);
  actorSnapshots.set(actor, snapshot);
  return snapshot;
}

/** An actor's snapshot also says which players own it, and holds some of the campaign's numbers. */
export function registerSnapshotCache(): void {
  const forgetAll = (): void => {
    actorSnapshots = new WeakMap();
    clearSnapshotCache();
  };
  Hooks.once("ready", forgetAll);
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}User`, forgetAll);
    Hooks.on(`${verb}Setting`, forgetAll);
  }
}

function snapshotDocument(uuid: string): DocumentSnapshot | null {
  const found = findDocument(uuid);
  if (!found) return null;
  const system = getPath(found, "system");
  const plain: unknown = system instanceof foundry.abstract.DataModel ? system.toObject(false) : (system ?? {});
  const view = { uuid, type: String(getPath(found, "type") ?? "base"), system: plain };
  if (!(found instanceof Combat)) return view;
  return { ...view, combatants: (found as Combat.Implementation).combatants.map(snapshotCombatant) };
}

/** The world's documents, as the rules read them. */
export const liveDocuments: Omit<GameSnapshot, "actions"> = {
  actor: (uuid) =>
    getCached(`actor ${uuid}`, () => {
      const actor = findActor(uuid);
      return actor && !actor.pack && actor.uuid === uuid ? getActorSnapshot(actor) : null;
    }),

  token(uuid) {
    const token = findDocument(uuid);
    return token instanceof TokenDocument ? snapshotToken(token as TokenDocument.Implementation) : null;
  },

  scene: (name) =>
    getCached(`scene ${name}`, () => {
      const [uuid = "", level = null] = name.split(LEVEL_MARK);
      const scene = findDocument(uuid);
      return scene instanceof Scene ? snapshotScene(scene as Scene.Implementation, level) : null;
    }),

  document: (uuid) => getCached(`document ${uuid}`, () => snapshotDocument(uuid)),

  stored(uuid, path) {
    if (uuid === CLOCK.uuid) return path === CLOCK.path ? game.time.worldTime : undefined;
    const found = findDocument(uuid);
    if (found instanceof TokenDocument && path === "position") return { x: found._source.x, y: found._source.y };
    const itemId = parseItemPath(path);
    if (found instanceof Actor && itemId) {
      const item = (found as Actor.Implementation).items.get(itemId);
      return item ? readItemSource(item) : null;
    }
    const value = readStored(found?._source, path);
    // A copy, since Foundry changes a document's source in place.
    return isRecord(value) ? structuredClone(value) : value;
  },

  heldBy: (uuid) =>
    getCached(`heldBy ${uuid}`, () =>
      listActorsInPlay()
        .filter((actor) => (actor.system as { holds?: Hold[] }).holds?.some(({ by }) => by === uuid))
        .map((actor) => actor.uuid),
    ),

  get revision() {
    return String(revision);
  },

  get time() {
    return game.time.worldTime;
  },

  get rules() {
    return {
      freeCommit: game.settings.get(SYSTEM_ID, "freeCommit"),
      moveTokens: game.settings.get(SYSTEM_ID, "moveTokens"),
      get campaign() {
        return readCampaignChanges();
      },
      get numbers() {
        return readRuleSetSettings();
      },
    };
  },
};
