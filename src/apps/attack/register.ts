import { actionOf } from "../../referee";
import { isRecord } from "../../rules/procedure/paths";
import { registerPartials } from "../../templates";
import { registerBlasts } from "../blasts";
import { registerBlows } from "../blows";
import { registerShooting } from "../shooting";

/** Attacks and exchanges repeat their dice, whose own cards shrink to a line so as not to push theirs out of view. */
function foldStrikeCard(message: ChatMessage.Implementation, html: HTMLElement): void {
  const key = (message.system as { answers?: { key?: unknown } | null }).answers?.key;
  const state = typeof key === "string" ? actionOf(key)?.state : null;
  if (isRecord(state) && ("aftermath" in state || "plays" in state))
    html.querySelector(".ktb-strike-card")?.classList.add("is-brief");
}

/** Every attack that is no exchange: shots, Surprise Attacks, unopposed violence and Blasts. */
export function registerAttacks(): void {
  registerPartials({
    "ktb-aftermath": "aftermath/aftermath",
    "ktb-rolled": "aftermath/rolled",
    "ktb-picker": "aftermath/picker",
    "ktb-charge": "blasts/charge",
    "ktb-fight-out": "attack/fight-out",
    "ktb-leave": "attack/leave",
    "ktb-attack-footer": "attack/footer",
    "ktb-attack-target": "attack/target",
  });
  Hooks.on("renderChatMessageHTML", foldStrikeCard);
  registerShooting();
  registerBlows();
  registerBlasts();
}
