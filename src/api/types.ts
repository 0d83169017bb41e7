/**
 * The types of `game.system.api` and of the system's hooks. The package ships this file as `kill-the-buddha.d.ts`, so
 * it imports nothing and holds only types.
 */

export type Core = "physique" | "motorics" | "mind" | "wits" | "voice" | "spirit";
/** A humanoid's six, or the id of a Part in another body plan. */
export type Part = "head" | "torso" | "rightArm" | "leftArm" | "rightLeg" | "leftLeg" | (string & {});
export type Severity = "flesh" | "dire" | "mortal";

/** An Actor, a TokenDocument or a Token, or the uuid of an Actor or TokenDocument. */
export type Fighter = string | { readonly uuid: string } | { readonly document: { readonly uuid: string } };
export type Fighters = Fighter | readonly Fighter[];

export interface Options {
  /** By default the selected tokens, or else the user's own character. */
  actors?: Fighters;
}

export interface DialogOptions extends Options {
  /** Go ahead with the options as they are given. */
  skipDialog?: boolean;
}

export interface ExchangeOptions extends DialogOptions {
  /** The other side. By default the user's targets. */
  against?: Fighters;
  how?: string;
  why?: string;
}

export interface WeaponOptions extends DialogOptions {
  /** An item's id or name, or null for Empty Hand. By default, whatever is in hand. */
  weapon?: string | null;
}

export interface ArtOptions extends Options {
  /** The id or name of a Technick or Magick. */
  art: string;
  /** By default the user's targets. If the art needs some and there are none, a dialog asks. */
  targets?: Fighters;
  /** Release it, if it is installed. */
  release?: boolean;
}

export interface RollOptions extends DialogOptions {
  core?: Core;
  /** A Cultivation's id, such as `beastShrine`. `roll` also takes the item id or name of a Sect's. */
  cultivation?: string | null;
  demand?: number | null;
  /** Dice added to the pool, or taken away. */
  modifier?: number;
  /** What the Check is for. */
  reason?: string;
}

export interface RollResult {
  /** The uuid of the actor who rolled. */
  actor: string;
  /** Null when a module stopped the card. */
  messageId: string | null;
  /** Every die rolled, a dropped one too. */
  faces: number[];
  strikes: { minor: number; major: number; critical: number };
  /** Null without a Demand. */
  success: boolean | null;
}

export interface RestOptions extends DialogOptions {
  period?: "day" | "week" | "sixMonths";
  /** How many of that period. */
  count?: number;
  /** Move world time on. Only a GM may. */
  advanceTime?: boolean;
}

export interface WoundOptions extends Options {
  severity: Severity;
  /** By default a random Part for each Wound. */
  part?: Part;
  /** How many Wounds each fighter takes. By default one. */
  count?: number;
  /** Shown on the card. */
  reason?: string;
}

export interface HealOptions extends Options {
  /** Only Wounds of this severity. */
  severity?: Severity;
  /** Only Wounds on this Part. */
  part?: Part;
  /** The most that each fighter loses, worst first. By default all. */
  count?: number;
  /** Shown on the card. */
  reason?: string;
}

export interface FindOptions {
  /** The words to search for. */
  text?: string;
  /** An Actor's or Item's type, such as `goon` or `technick`. */
  type?: string;
}

export interface ImportOptions {
  /** Stat blocks and arts from the book, an export of `10kswordsfoundry`, or a spreadsheet. */
  text: string;
  /** Import every version of a stat block. By default, only the first. */
  allVersions?: boolean;
}

export interface ImportResult {
  /** The Actors and Items that were created or updated, in the order of the text. */
  documents: { readonly uuid: string; readonly name: string; readonly type: string }[];
  /** What was not understood, or why nothing was imported. */
  warnings: string[];
}

/** A bad argument rejects with a TypeError. Whatever the rules refuse is shown to the user, and resolves. */
export interface Api {
  /** Resolves to the key of the exchange once it has begun, or to null. */
  startExchange(options?: ExchangeOptions): Promise<string | null>;
  /** Does what a click on the weapon does, for the first of the actors. */
  useWeapon(options?: WeaponOptions): Promise<void>;
  /** For the first of the actors. Resolves to the key of the action once it is paid for, or to null. */
  useArt(options: ArtOptions): Promise<string | null>;
  /** Rolls a Check for each actor in turn, until the user cancels. */
  roll(options?: RollOptions): Promise<RollResult[]>;
  /** The GM asks for a Check. */
  requestCheck(options?: RollOptions): Promise<void>;
  rest(options?: RestOptions): Promise<void>;
  /** Resolves to the key of the action once the sheets show it, or to null. Soak and Morale apply. */
  wound(options: WoundOptions): Promise<string | null>;
  /** Resolves to the key of the action once the sheets show it, or to null. */
  heal(options?: HealOptions): Promise<string | null>;
  /** For a GM. Imports with no window, and updates what an earlier import made. */
  importText(options: ImportOptions): Promise<ImportResult>;
  /** Opens the Find window. */
  find(options?: FindOptions): Promise<void>;
  /** Opens the GM's dialog for making a goon. */
  quickGoon(): Promise<void>;
  /** Opens a practice exchange, which changes nothing in the world. */
  practice(): Promise<void>;
}

/** One value on one document. */
export interface Change {
  uuid: string;
  path: string;
  before: unknown;
  after: unknown;
}

/** A copy: changing it changes nothing. */
export interface Landing {
  /** The same for every landing of one action. */
  key: string;
  /** The kind of action, such as `exchange`. */
  kind: string;
  /** The id of the action's chat message. */
  messageId: string;
  /** The uuids of the actors in the action. */
  actors: string[];
  changes: Change[];
  /** Whether these changes reverse earlier ones. */
  undo: boolean;
}

export interface ArtUse extends Pick<Landing, "key" | "kind" | "messageId"> {
  /** The uuids of the art's user and of its item. */
  actor: string;
  item: string;
  name: string;
}

/** A Check that counts. */
export interface CheckRoll {
  /** The key and kind of the action that asked for it. Null for a Check on its own. */
  key: string | null;
  kind: string | null;
  /** The id of that action's chat message, or else of the Check's own. */
  messageId: string;
  /** The uuid of the actor who rolled. */
  actor: string;
  /** The dice that count. */
  faces: number[];
  strikes: RollResult["strikes"];
  demand: number | null;
  /** Null without a Demand. */
  success: boolean | null;
}

export interface ExchangeSummary extends Pick<Landing, "key" | "messageId"> {
  /** By the uuids of their actors and tokens. Allies have the same `side`. */
  fighters: { actor: string; token: string | null; side: number }[];
  /** The key of the exchange that this one breaks into. */
  interrupts: string | null;
  /** Whether it was called off or undone before it was over. */
  cancelled: boolean;
}

/** Each fires in one tab only: that of the GM who referees. */
export interface SystemHooks {
  /** Before consequences are written. Return false to let the card go on without them. */
  "kill-the-buddha.preLand": (landing: Landing) => boolean | void;
  /** After consequences, or their undoing, are written. */
  "kill-the-buddha.land": (landing: Landing) => void;
  /** After an art is paid for, as an action or within another. */
  "kill-the-buddha.useArt": (use: ArtUse) => void;
  /** When a Check counts, whoever rolled it. */
  "kill-the-buddha.roll": (roll: CheckRoll) => void;
  /** When an exchange's card is posted. */
  "kill-the-buddha.exchangeStart": (exchange: ExchangeSummary) => void;
  /** When an exchange is over and the sheets show it, or is cancelled. */
  "kill-the-buddha.exchangeEnd": (exchange: ExchangeSummary) => void;
}
