import { requestDeletion } from "../engine/referee/requests";
import { listNeededRolls } from "../engine/referee/retention";
import { inform, t, warn } from "../foundry/text";
import { BY_REFEREE } from "./document-store";
import { tab } from "./tab";

type DeleteOperation = Parameters<typeof ChatMessage.deleteDocuments>[1];
type DeletedMessages = Awaited<ReturnType<typeof ChatMessage.deleteDocuments>>;

/** Hands the cards to the referee, and returns those that it deleted. */
async function deleteCards(ids: readonly string[]): Promise<DeletedMessages> {
  const cards = ids.flatMap((id) => game.messages.get(id) ?? []);
  const rejection = await requestDeletion(tab, ids);
  const deleted = cards.filter(({ id }) => !game.messages.has(id));
  if (rejection) warn(rejection);
  else if (deleted.length < cards.length) inform(t("KTB.referee.kept.cards"));
  return deleted;
}

/**
 * Keeps the messages that play still needs. Every deletion passes through `deleteDocuments`, Clear Chat Log too. A
 * `preDeleteChatMessage` hook would not do, since it can neither see nor stop `deleteAll`.
 */
export function registerChatMessage(): void {
  class SystemChatMessage extends CONFIG.ChatMessage.documentClass {
    static override async deleteDocuments(
      ids: readonly string[] = [],
      operation: DeleteOperation = {},
    ): Promise<DeletedMessages> {
      if (BY_REFEREE in operation || operation.pack) return super.deleteDocuments(ids, operation);
      const asked = operation.deleteAll ? game.messages.map(({ id }) => id) : ids;
      const cards = asked.filter((id) => tab.runStore.card(id)?.run);
      const neededRolls = listNeededRolls(tab);
      if (asked.some((id) => neededRolls.has(id))) inform(t("KTB.referee.kept.rolls"));
      const others = asked.filter((id) => !tab.runStore.card(id)?.run && !neededRolls.has(id));
      const deleted = others.length > 0 ? await super.deleteDocuments(others, { ...operation, deleteAll: false }) : [];
      return [...deleted, ...(await deleteCards(cards))];
    }
  }
  CONFIG.ChatMessage.documentClass = SystemChatMessage as typeof ChatMessage;
}
