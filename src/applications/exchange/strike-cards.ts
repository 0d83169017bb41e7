/** A finished exchange's card lists its dice, so the Strike cards that were rolled for it leave the chat log. */
import type { CheckModel } from "../../data/messages/check";
import { openPages } from "../../foundry/compat/pages";
import { getRun, isVisible, onRunChange } from "../../referee";
import { isExchangeOver } from "../../rules/exchange/state";
import { exchangeWorkflow } from "../../rules/exchange/workflow";

function updateStrikeCard(element: HTMLElement): void {
  const run = getRun(element.dataset.ktbAnswers ?? "", exchangeWorkflow);
  const isFolded = run !== null && !run.voided && isVisible(run) && isExchangeOver(run.state);
  element.classList.toggle("ktb-folded-message", isFolded);
}

function updateStrikeCards(selector: string): void {
  for (const page of openPages()) page.querySelectorAll<HTMLElement>(selector).forEach(updateStrikeCard);
}

export function registerStrikeCardFolding(): void {
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const key: unknown = (message.type as string) === "check" && (message.system as unknown as CheckModel).answers?.key;
    if (typeof key !== "string") return;
    element.dataset.ktbAnswers = key;
    if (game.ready) updateStrikeCard(element);
  });
  // The log is first drawn before `ready`, when runs cannot be read yet.
  Hooks.once("ready", () => {
    updateStrikeCards("[data-ktb-answers]");
    onRunChange((key) => updateStrikeCards(`[data-ktb-answers="${CSS.escape(key)}"]`));
  });
}
