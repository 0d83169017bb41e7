import { omit } from "es-toolkit";
import { parseItemPath, withActorValue } from "./item-changes";
import type { Change } from "./update-batch";
import { getPath, withPath } from "./paths";
import { findBlankEntry, readStored } from "./read-stored";
import {
  CLOCK,
  type RunSnapshot,
  type ActorSnapshot,
  type DocumentSnapshot,
  type HouseRules,
  type SceneSnapshot,
  type TokenSnapshot,
  type GameSnapshot,
} from "./snapshot";

export interface WorldData {
  actors: ActorSnapshot[];
  scenes: SceneSnapshot[];
  documents: DocumentSnapshot[];
  time: number;
  rules: HouseRules;
}

function readItemSource(actor: ActorSnapshot | null, id: string): unknown {
  if (!actor) return undefined;
  const item = actor.items.find((each) => each.id === id);
  return item ? omit(item, ["id", "uuid"]) : null;
}

/** A world of plain data, for everything that plays without Foundry: replays, practice and simulations. */
export class MemoryWorld implements GameSnapshot {
  data: WorldData;
  /** The runs in play, by key. */
  readonly cards = new Map<string, { kind: string; state: unknown }>();

  constructor(data: Partial<WorldData> = {}) {
    this.data = {
      actors: [],
      scenes: [],
      documents: [],
      time: 0,
      rules: { freeCommit: false, moveTokens: true },
      ...data,
    };
  }

  get time(): number {
    return this.data.time;
  }

  get rules(): HouseRules {
    return this.data.rules;
  }

  actor(uuid: string): ActorSnapshot | null {
    return this.data.actors.find((actor) => actor.uuid === uuid) ?? null;
  }

  token(uuid: string): TokenSnapshot | null {
    return this.data.scenes.flatMap((scene) => scene.tokens).find((token) => token.uuid === uuid) ?? null;
  }

  scene(uuid: string): SceneSnapshot | null {
    return this.data.scenes.find((scene) => scene.uuid === uuid) ?? null;
  }

  document(uuid: string): DocumentSnapshot | null {
    return this.data.documents.find((document) => document.uuid === uuid) ?? null;
  }

  stored(uuid: string, path: string): unknown {
    if (uuid === CLOCK.uuid && path === CLOCK.path) return this.time;
    const itemId = parseItemPath(path);
    if (itemId) return readItemSource(this.actor(uuid), itemId);
    const item = (): unknown => this.data.actors.flatMap((actor) => actor.items).find((item) => item.uuid === uuid);
    const found = this.actor(uuid) ?? item() ?? this.token(uuid) ?? this.document(uuid);
    // A Combat always stores its round, though a snapshot of one leaves it out.
    const isRound = path === "round" && this.document(uuid)?.combatants;
    return isRound ? (getPath(found, path) ?? 0) : readStored(found, path);
  }

  heldBy(uuid: string): string[] {
    const holds = (actor: ActorSnapshot): { by: string }[] =>
      (actor.system as { holds?: { by: string }[] }).holds ?? [];
    return this.data.actors.filter((actor) => holds(actor).some(({ by }) => by === uuid)).map((actor) => actor.uuid);
  }

  actions(kind: string): RunSnapshot[] {
    return [...this.cards].filter(([, card]) => card.kind === kind).map(([key, { state }]) => ({ key, state }));
  }

  /** Replaces `data`, so that an earlier `data` stays as it was. */
  write(uuid: string, path: string, value: unknown): void {
    const blank = findBlankEntry(path, value);
    const put = <T extends { uuid: string }>(each: T): T => {
      if (each.uuid !== uuid) return each;
      if (!blank) return withPath(each, path, value);
      return withPath(each, blank.group, omit(getPath(each, blank.group) as Record<string, unknown>, [blank.key]));
    };
    const { actors, scenes, documents } = this.data;
    this.data = {
      ...this.data,
      ...(uuid === CLOCK.uuid && { time: Number(value) }),
      actors: actors.map((actor) => {
        if (actor.uuid === uuid) return withActorValue(actor, path, value);
        return actor.items.some((item) => item.uuid === uuid) ? { ...actor, items: actor.items.map(put) } : actor;
      }),
      scenes: scenes.map((scene) => ({ ...scene, tokens: scene.tokens.map(put) })),
      documents: documents.map(put),
    };
  }

  apply(changes: readonly Change[]): void {
    for (const { uuid, path, after } of changes) this.write(uuid, path, after);
  }
}
