import { isV14 } from "./generation";

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

/** The mode that the user has chosen under the chat log. V13 calls them `gmroll` and so on; V14's "ic" is public. */
export function getCurrentRollMode(): RollMode {
  const settings = game.settings as unknown as { get(namespace: string, key: string): string };
  const chosen = settings.get("core", isV14() ? "messageMode" : "rollMode");
  return ROLL_MODES.find((mode) => chosen === mode || chosen === `${mode}roll`) ?? "public";
}

/** The fields of a chat message that say who sees it. These are the same in both versions, unlike their helpers. */
export function getAudience(mode: RollMode): { whisper: string[]; blind: boolean } {
  if (mode === "public") return { whisper: [], blind: false };
  const readers = mode === "self" ? [game.user] : game.users.filter((user) => user.isGM);
  return { whisper: readers.map((user) => user.id), blind: mode === "blind" };
}
