import { getRun } from "../referee";
import { isRecord } from "../engine/workflow/paths";
import { registerPartials } from "../foundry/templates";
import { registerBlasts } from "./blast";
import { registerUnopposedAttacks } from "./unopposed";
import { registerShots } from "./shot";

/** Attacks and exchanges repeat their dice, whose own cards shrink to a line so as not to push theirs out of view. */
function foldStrikeCard(message: ChatMessage.Implementation, html: HTMLElement): void {
  const key = (message.system as { answers?: { key?: unknown } | null }).answers?.key;
  const state = typeof key === "string" ? getRun(key)?.state : null;
  if (isRecord(state) && ("aftermath" in state || "plays" in state))
    html.querySelector(".ktb-strike-card")?.classList.add("is-brief");
}

/** Every attack that is no exchange: shots, Surprise Attacks, unopposed violence and Blasts. */
export function registerAttacks(): void {
  registerPartials({
    "ktb-attack-notice": "attack/notice",
    "ktb-attack-footer": "attack/footer",
    "ktb-attack-target": "attack/target",
  });
  Hooks.on("renderChatMessageHTML", foldStrikeCard);
  registerShots();
  registerUnopposedAttacks();
  registerBlasts();
}
