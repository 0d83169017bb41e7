import type { Part } from "../../../rules/body/parts";
import type { CampaignNumbers } from "../../../rules/campaign/numbers";
import type { Character } from "../../../rules/character/character";
import type { ActorData, Hold } from "../../../rules/character/types";

export const TABS = ["violence", "cultivations", "gear", "growth", "effects", "story"] as const;
export type Tab = (typeof TABS)[number];

export interface NamedHold extends Hold {
  /** The uuid of the actor who is held. */
  held: string;
  /** The other fighter's name, as this user may know it. */
  name: string;
}

/** A registered `SheetButton`, ready to show. */
export interface CommandView {
  id: string;
  label: string;
  iconUrl?: string;
}

/** All that a fighter's sheet is drawn from, as plain data. */
export interface FighterSheetState {
  /** With Active Effects. */
  character: Character;
  /** Without them. */
  stored: ActorData;
  editable: boolean;
  /** Edit mode is on. */
  editing: boolean;
  isGM: boolean;
  tab: Tab;
  /** The Part whose Wounds are being edited. */
  openPart: Part | null;
  /** The holds on the fighter, and then theirs on others. */
  holds: NamedHold[];
  commands: CommandView[];
  hasSkippedSpread: boolean;
  hasActiveEffects: boolean;
  worldTime: number;
  /** The book's, if absent. */
  numbers?: CampaignNumbers;
  /** By the id of the art. */
  usesLeft?: Record<string, number>;
  /** By uuid, the names of those who marked the fighter, as this user may know them. */
  markSources?: Record<string, string>;
  /** By weapon id, the rounds fired by shots that still wait for a dodge. They leave the stored count afterwards. */
  firedRounds?: Record<string, number>;
}
