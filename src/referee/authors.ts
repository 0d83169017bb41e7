/**
 * A card counts only if a GM wrote it, and must outlast that GM. So the world keeps a list of its GMs, and nobody
 * leaves it until another GM has taken over their cards.
 */
import { getPath } from "../engine/workflow/paths";
import { SYSTEM_ID } from "../foundry/system";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "kill-the-buddha.cardAuthors": string;
  }
}

export function registerAuthors(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "cardAuthors", {
    scope: "world",
    config: false,
    type: String,
    default: "",
    onChange,
  });
}

/** The stored id: `message.author` is null once that user has been deleted. */
export function getAuthorId(message: ChatMessage.Implementation): string | null {
  const author = getPath(message._source, "author");
  return (typeof author === "string" && author) || null;
}

export function isListedAuthor(user: string | null): boolean {
  return user !== null && game.settings.get(SYSTEM_ID, "cardAuthors").split(" ").includes(user);
}

/** Call whenever the GMs may have changed. Only the active GM does anything. */
export async function inheritCards(): Promise<void> {
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  const list = gms.toSorted().join(" ");
  const isCurrent = list === game.settings.get(SYSTEM_ID, "cardAuthors");
  if (isCurrent || game.users.activeGM !== game.user || !game.user.can("SETTINGS_MODIFY")) return;
  const orphans = (): ChatMessage.Implementation[] =>
    game.messages.filter((each) => each.type === "action" && isListedAuthor(getAuthorId(each)) && !each.author?.isGM);
  const updates = orphans().map(({ id }) => ({ _id: id, author: game.userId }));
  if (updates.length > 0) await ChatMessage.implementation.updateDocuments(updates);
  if (orphans().length === 0) await game.settings.set(SYSTEM_ID, "cardAuthors", list);
}
