/** The documents, as plain data that the rules may read. Nothing here may be changed: write to an `UpdateBatch`. */

export interface ItemSnapshot<System = unknown> {
  id: string;
  uuid: string;
  type: string;
  name: string;
  img?: string | null;
  system: System;
}

export interface ActorSnapshot<System = unknown> {
  uuid: string;
  type: string;
  name: string;
  /** As prepared, with Active Effects. */
  system: System;
  items: readonly ItemSnapshot[];
  /** The ids of the players who own it. */
  players?: readonly string[];
  /** The numbers by which its load is judged. Absent in a world that does not count load. */
  loadNumbers?: Readonly<Record<string, number>>;
}

export interface Point {
  x: number;
  y: number;
}

export interface TokenSnapshot {
  uuid: string;
  scene: string;
  actor: string | null;
  name: string;
  hidden: boolean;
  /** As for a combatant. */
  friendly?: boolean;
  /** In the scene's own units. 0 if absent. */
  elevation?: number;
  /** The top left corner, in pixels. An `UpdateBatch` moves a token by writing the path `position`. */
  position: Point;
  /** In pixels. */
  width: number;
  height: number;
}

export interface SceneSnapshot {
  uuid: string;
  grid: {
    /** Hex rows have a point at the top; hex columns are flat there. */
    shape: "square" | "hexRows" | "hexColumns" | "gridless";
    /** Pixels from the centre of one space to the centre of the next. */
    size: number;
    /** The same distance in the scene's own units. */
    distance: number;
    units: string;
    /** How the ruler counts a diagonal step between squares. Equidistant if absent. */
    diagonals?: "equidistant" | "exact" | "approximate" | "rectilinear" | "alternating1" | "alternating2";
  };
  /** The map, and the map with its padding, by their top left and bottom right corners. No move leaves one. */
  bounds?: readonly (readonly [Point, Point])[];
  /** The walls that stop movement now: an open door is none. */
  walls: readonly (readonly [Point, Point])[];
  /** Those of them that nobody sees or shoots through: a window or a railing is none. All of them if absent. */
  solidWalls?: readonly (readonly [Point, Point])[];
  tokens: readonly TokenSnapshot[];
}

export interface CombatantSnapshot {
  id: string;
  /** The uuids of the actor and of the token. */
  actor: string | null;
  token: string | null;
  name: string;
  /** From the players, in the tracker or on the map. */
  hidden: boolean;
  defeated: boolean;
  /** A player owns them, or their token is friendly. */
  friendly: boolean;
  /** The wave in which they wait, while they are in reserve. */
  wave?: { id: string; cut: number | null; telegraph: string };
}

/** Any other document, such as a Combat. */
export interface DocumentSnapshot<System = unknown> {
  uuid: string;
  type: string;
  system: System;
  /** Of a Combat. */
  combatants?: readonly CombatantSnapshot[];
}

/**
 * The runs that a rule needs: the open ones, one, or one and all that began after it. Finished cards outside the scope
 * stay unfolded. A snapshot may return more than was asked for, so the rule still filters what it gets.
 */
export type RunScope = "open" | { key: string } | { from: string };

/** Another card's run, for rules that span cards. Undone runs are left out. */
export interface RunSnapshot<State = unknown> {
  key: string;
  state: State;
}

/** The world settings that the rules read. */
export interface HouseRules {
  /** Anyone may commit a held Strike, even with nothing selected or Countered. */
  freeCommit: boolean;
  moveTokens: boolean;
  /** The campaign's numbers that the GM has changed, by name. */
  readonly campaign?: Record<string, number>;
  /** The numbers of the optional rule sets, by rule set and name. Absent, they are at their defaults. */
  readonly numbers?: Record<string, Record<string, number>>;
}

/** World time is no document, but an `UpdateBatch` moves it as if it were one, so that an undo turns the clock back. */
export const CLOCK = { uuid: "Clock", path: "system.time" } as const;

export interface GameSnapshot {
  /** Each of these is null for a document that is gone. */
  actor(uuid: string): ActorSnapshot | null;
  token(uuid: string): TokenSnapshot | null;
  scene(uuid: string): SceneSnapshot | null;
  document(uuid: string): DocumentSnapshot | null;
  /** A value as stored, before Active Effects; undefined when the document or path is gone. */
  stored(uuid: string, path: string): unknown;
  /** The uuids of the actors whose `system.holds` name this one. */
  heldBy(uuid: string): readonly string[];
  /** The runs of one kind, oldest first. Rules call `listRuns`, which types them. */
  actions(kind: string, scope?: RunScope): readonly RunSnapshot[];
  /** World time, in seconds. */
  readonly time: number;
  readonly rules: HouseRules;
  /** Changes whenever anything else here does. Where it is absent, nothing that depends on the world is cached. */
  readonly revision?: string;
}
