import type { Hold } from "../character/stored";
import type { Change } from "./draft";
import { getPath, withPath } from "./paths";
import {
  CLOCK,
  type ActionView,
  type ActorView,
  type DocumentView,
  type HouseRules,
  type SceneView,
  type TokenView,
  type World,
} from "./world";

export interface WorldData {
  actors: ActorView[];
  scenes: SceneView[];
  documents: DocumentView[];
  time: number;
  rules: HouseRules;
}

/** A world of plain data, for everything that plays without Foundry: replays, practice and simulations. */
export class MemoryWorld implements World {
  data: WorldData;
  /** The actions in play, by key. */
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

  actor(uuid: string): ActorView | null {
    return this.data.actors.find((actor) => actor.uuid === uuid) ?? null;
  }

  token(uuid: string): TokenView | null {
    return this.data.scenes.flatMap((scene) => scene.tokens).find((token) => token.uuid === uuid) ?? null;
  }

  scene(uuid: string): SceneView | null {
    return this.data.scenes.find((scene) => scene.uuid === uuid) ?? null;
  }

  document(uuid: string): DocumentView | null {
    return this.data.documents.find((document) => document.uuid === uuid) ?? null;
  }

  stored(uuid: string, path: string): unknown {
    if (uuid === CLOCK.uuid && path === CLOCK.path) return this.time;
    const item = (): unknown => this.data.actors.flatMap((actor) => actor.items).find((item) => item.uuid === uuid);
    return getPath(this.actor(uuid) ?? item() ?? this.token(uuid) ?? this.document(uuid), path);
  }

  heldBy(uuid: string): string[] {
    const holds = (actor: ActorView): Hold[] => (actor.system as { holds?: Hold[] }).holds ?? [];
    return this.data.actors.filter((actor) => holds(actor).some(({ by }) => by === uuid)).map((actor) => actor.uuid);
  }

  actions(kind: string): ActionView[] {
    return [...this.cards].filter(([, card]) => card.kind === kind).map(([key, { state }]) => ({ key, state }));
  }

  /** Replaces `data`, so that an earlier `data` stays as it was. */
  write(uuid: string, path: string, value: unknown): void {
    const put = <T extends { uuid: string }>(each: T): T => (each.uuid === uuid ? withPath(each, path, value) : each);
    const { actors, scenes, documents } = this.data;
    this.data = {
      ...this.data,
      ...(uuid === CLOCK.uuid && { time: Number(value) }),
      actors: actors.map((actor) =>
        actor.items.some((item) => item.uuid === uuid) ? { ...actor, items: actor.items.map(put) } : put(actor),
      ),
      scenes: scenes.map((scene) => ({ ...scene, tokens: scene.tokens.map(put) })),
      documents: documents.map(put),
    };
  }

  apply(changes: readonly Change[]): void {
    for (const { uuid, path, after } of changes) this.write(uuid, path, after);
  }
}
