import { MAX_ID_LENGTH } from "../engine/schemas";

/** Bounds well above real play. Input past them is refused, so that no card or socket message can grow without end. */
export const LIMITS = {
  fighters: 12,
  dice: 40,
  modifiers: 16,
  /** Names and labels, in characters. */
  label: 80,
  /** Narration and free-text actions, in characters. */
  text: 300,
  /** Ids and uuids, in characters. */
  id: MAX_ID_LENGTH,
  metres: 10_000,
} as const;
