import { registerProcedure } from "../../referee";
import { decideGm } from "../../rules/exchange/decide-gm";
import { exchange } from "../../rules/exchange/exchange";
import type { GmIntent } from "../../rules/exchange/intents";
import type { Table } from "../../rules/exchange/table";
import { isRefusal } from "../../rules/procedure/procedure";
import { SYSTEM_ID } from "../../system";
import { registerPartials } from "../../templates";
import { t } from "../../text";
import { registerWeaponHandler } from "../actions";
import { onTableChange, registerCard } from "../cards";
import { tableChanged } from "../cards/changes";
import { EXCHANGE_CARD } from "./card";
import { reviewExchanges } from "./opener";
import { attackWith, startExchange } from "./start";
import { metresText } from "./words";

const PARTIALS = [
  "asked",
  "command",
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
    ktbLength: metresText,
    ktbGmMay: (table: Table, intent: GmIntent) => !isRefusal(decideGm(table, intent)),
  });
  registerProcedure(exchange, () => t("KTB.check.melee"));
  registerCard(EXCHANGE_CARD);
  registerWeaponHandler(attackWith);
  registerRush();

  Hooks.once("ready", () => {
    // An interrupter may strike at anyone whom they target.
    Hooks.on("targetToken", (user) => user.isSelf && tableChanged());
    onTableChange(reviewExchanges);
    reviewExchanges();
  });
}
