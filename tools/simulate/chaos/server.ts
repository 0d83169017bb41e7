/** What Foundry's server does for the referee: it merges writes, and tells every tab of them in one order. */
import { isEqual, omit } from "es-toolkit";
import type { RollRequestRef, KeyPatch } from "../../../src/engine/referee/host";
import { EDITS, formatEdits } from "../../../src/engine/referee/leadership/receipts";
import type { CardData, StoredEntry } from "../../../src/engine/referee/log";
import type { Packing } from "../../../src/engine/referee/packing";
import { MemoryWorld, type WorldData } from "../../../src/engine/workflow/memory-world";

export interface CardMessage {
  id: string;
  author: string;
  whisper: readonly string[];
  system: CardData;
}

export interface RollMessage {
  id: string;
  author: string;
  answers: RollRequestRef;
  faces: number[];
}

type Keys = Readonly<Record<string, string>>;

/** The whole world at one moment. It never changes, so a tab's replica is simply the last one that it was sent. */
export interface Snapshot {
  data: WorldData;
  cards: ReadonlyMap<string, CardMessage>;
  rolls: ReadonlyMap<string, RollMessage>;
  /** By user. */
  marks: ReadonlyMap<string, Keys>;
  /** By uuid. */
  receipts: ReadonlyMap<string, Keys>;
  online: readonly string[];
}

export type Operation =
  | { type: "createCard"; card: CardMessage }
  | { type: "append"; id: string; position: string; entry: StoredEntry; whisper?: string[]; packing?: Packing | null }
  | { type: "createRoll"; roll: RollMessage }
  | { type: "deleteMessages"; ids: string[]; byHand: boolean }
  | { type: "mark"; user: string; patch: KeyPatch }
  | { type: "write"; uuid: string; values: Record<string, unknown>; receipts: KeyPatch }
  | { type: "edit"; uuid: string; path: string; value: unknown }
  | { type: "deleteDocument"; uuid: string }
  | { type: "online"; users: string[] };

function patched(all: ReadonlyMap<string, Keys>, name: string, { set, drop }: KeyPatch): Map<string, Keys> {
  const kept = Object.entries(all.get(name) ?? {}).filter(([key]) => !drop.includes(key));
  return new Map(all).set(name, { ...Object.fromEntries(kept), ...set });
}

function written(data: WorldData, uuid: string, values: Record<string, unknown>): WorldData | null {
  const world = new MemoryWorld(data);
  for (const [path, value] of Object.entries(values)) {
    if (world.stored(uuid, path) === undefined) return null;
    world.write(uuid, path, value);
  }
  return world.data;
}

/** As the Actor and Item classes do in `_preUpdate`. */
function addEditReceipt(world: Snapshot, edit: Operation & { type: "edit" }): Snapshot["receipts"] {
  const { uuid, path, value } = edit;
  const isChanged = !isEqual(new MemoryWorld(world.data).stored(uuid, path), value);
  if (!isChanged || !leavesReceipt(world.data, uuid, path)) return world.receipts;
  const text = formatEdits(world.receipts.get(uuid) ?? {}, uuid, { [path]: value });
  return text ? patched(world.receipts, uuid, { set: { [EDITS]: text }, drop: [] }) : world.receipts;
}

/** Whether this is a value on a sheet, and not a token's place, say. */
export function leavesReceipt(data: WorldData, uuid: string, path: string): boolean {
  const isOnActor = data.actors.some((actor) => actor.uuid === uuid || actor.items.some((item) => item.uuid === uuid));
  return isOnActor && path.startsWith("system.");
}

export function getCombatantUuid(combat: string, id: string): string {
  return `${combat}.Combatant.${id}`;
}

function without(data: WorldData, uuid: string): WorldData {
  const others = <T extends { uuid: string }>(all: readonly T[]): T[] => all.filter((each) => each.uuid !== uuid);
  return {
    ...data,
    actors: others(data.actors).map((actor) => ({ ...actor, items: others(actor.items) })),
    scenes: data.scenes.map((scene) => ({ ...scene, tokens: others(scene.tokens) })),
    documents: others(data.documents).map((document) => {
      const combatants = document.combatants?.filter(({ id }) => getCombatantUuid(document.uuid, id) !== uuid);
      return combatants ? { ...document, combatants } : document;
    }),
  };
}

/** The card after the update that `appendEntry` makes. */
export function withEntry(card: CardData, position: string, entry: StoredEntry, packing?: Packing | null): CardData {
  if (!packing) return { ...card, events: { ...card.events, [position]: entry } };
  const events = { ...omit(card.events, packing.positions), [position]: entry };
  return { ...card, events, packs: { ...card.packs, [position]: packing.pack }, start: packing.start };
}

/** The world after an operation, or null if its target is gone. */
export function applied(world: Snapshot, operation: Operation): Snapshot | null {
  switch (operation.type) {
    case "createCard":
      return { ...world, cards: new Map(world.cards).set(operation.card.id, operation.card) };
    case "append": {
      const { id, position, entry, whisper, packing } = operation;
      const card = world.cards.get(id);
      if (!card) return null;
      const system = withEntry(card.system, position, entry, packing);
      return { ...world, cards: new Map(world.cards).set(id, { ...card, system, whisper: whisper ?? card.whisper }) };
    }
    case "createRoll":
      return { ...world, rolls: new Map(world.rolls).set(operation.roll.id, operation.roll) };
    case "deleteMessages": {
      const rest = <T>(all: ReadonlyMap<string, T>): Map<string, T> =>
        new Map([...all].filter(([id]) => !operation.ids.includes(id)));
      const [cards, rolls] = [rest(world.cards), rest(world.rolls)];
      return cards.size + rolls.size < world.cards.size + world.rolls.size ? { ...world, cards, rolls } : null;
    }
    case "mark":
      return { ...world, marks: patched(world.marks, operation.user, operation.patch) };
    case "write": {
      const data = written(world.data, operation.uuid, operation.values);
      return data && { ...world, data, receipts: patched(world.receipts, operation.uuid, operation.receipts) };
    }
    case "edit": {
      const data = written(world.data, operation.uuid, { [operation.path]: operation.value });
      return data && { ...world, data, receipts: addEditReceipt(world, operation) };
    }
    case "deleteDocument": {
      const receipts = new Map([...world.receipts].filter(([uuid]) => !uuid.startsWith(`${operation.uuid}.`)));
      receipts.delete(operation.uuid);
      return { ...world, data: without(world.data, operation.uuid), receipts };
    }
    case "online":
      return { ...world, online: operation.users };
  }
}
