import { registerOptionSketch } from "../../canvas/option-sketch";
import { SYSTEM_ID } from "../../foundry/system";
import { registerPartials } from "../../foundry/templates";
import { registerWeaponHandler } from "../api/sheet-extensions";
import { onGameChange, registerCard } from "../chat";
import { scheduleRedraw } from "../chat/changes";
import { EXCHANGE_CARD } from "./card";
import { registerLayoutSetting } from "./layout";
import { openDueExchanges } from "./opener";
import { attackWith, startExchange } from "./start";
import { registerStrikeCardFolding } from "./strike-cards";

const PARTIALS = [
  "composer",
  "fates",
  "fighter",
  "fighter-portrait",
  "flurry",
  "improvise",
  "line",
  "notices",
  "rank",
  "selection",
  "side",
  "suggestions",
];

/** The selected tokens attack the targeted ones, with no dialog. */
function attackTargets(): boolean {
  void startExchange({ skipDialog: true });
  return true;
}

function registerAttackShortcut(): void {
  const title = "KTB.exchange.rush";
  game.keybindings.register(SYSTEM_ID, "rush", { name: title, editable: [{ key: "KeyK" }], onDown: attackTargets });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    const order = Object.keys(tokens.tools).length + 1;
    tokens.tools.ktbRush = {
      name: "ktbRush",
      title,
      icon: "fa-solid fa-hand-fist",
      order,
      button: true,
      onChange: attackTargets,
    };
  });
}

export function registerExchange(): void {
  registerPartials(Object.fromEntries(PARTIALS.map((name) => [`ktb-${name}`, `exchange/${name}`])));
  registerCard(EXCHANGE_CARD);
  registerWeaponHandler(attackWith);
  registerAttackShortcut();
  registerLayoutSetting();
  registerOptionSketch();
  registerStrikeCardFolding();

  Hooks.once("ready", () => {
    // An interrupter may strike at anyone whom they target.
    Hooks.on("targetToken", (user) => user.isSelf && scheduleRedraw());
    onGameChange(openDueExchanges);
    openDueExchanges();
  });
}
