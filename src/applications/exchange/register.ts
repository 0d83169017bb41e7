import { registerWorkflow } from "../../referee";
import { exchangeWorkflow } from "../../rules/exchange/workflow";
import { SYSTEM_ID } from "../../foundry/system";
import { registerPartials } from "../../foundry/templates";
import { t } from "../../foundry/text";
import { registerWeaponHandler } from "../api/sheet-extensions";
import { onGameChange, registerCard } from "../chat";
import { scheduleRedraw } from "../chat/changes";
import { EXCHANGE_CARD } from "./card";
import { reviewExchanges } from "./opener";
import { attackWith, startExchange } from "./start";
import { formatMetres } from "./labels";

const PARTIALS = [
  "composer",
  "fates",
  "fighter",
  "flurry",
  "gap",
  "improvise",
  "line",
  "notices",
  "rank",
  "said",
  "side",
];

/** The selected tokens fall upon the targeted ones. */
function rush(): boolean {
  void startExchange({ skipDialog: true });
  return true;
}

function registerRush(): void {
  const title = "KTB.exchange.rush";
  game.keybindings.register(SYSTEM_ID, "rush", { name: title, editable: [{ key: "KeyK" }], onDown: rush });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    const order = Object.keys(tokens.tools).length + 1;
    tokens.tools.ktbRush = {
      name: "ktbRush",
      title,
      icon: "fa-solid fa-hand-fist",
      order,
      button: true,
      onChange: rush,
    };
  });
}

export function registerExchange(): void {
  registerPartials(Object.fromEntries(PARTIALS.map((name) => [`ktb-${name}`, `exchange/${name}`])));
  Handlebars.registerHelper({
    ktbJson: (value: unknown) => JSON.stringify(value),
    ktbLength: formatMetres,
  });
  registerWorkflow(exchangeWorkflow, () => t("KTB.check.melee"));
  registerCard(EXCHANGE_CARD);
  registerWeaponHandler(attackWith);
  registerRush();

  Hooks.once("ready", () => {
    // An interrupter may strike at anyone whom they target.
    Hooks.on("targetToken", (user) => user.isSelf && scheduleRedraw());
    onGameChange(reviewExchanges);
    reviewExchanges();
  });
}
