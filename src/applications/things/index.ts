import { registerPartials } from "../../foundry/templates";
import { registerCard } from "../chat";
import { AFTERMATH_CARD, postAftermathOf } from "./aftermath";
import { HAND_OVER_CARD, USE_GEAR_CARD } from "./cards";
import { registerTokenDrops } from "./drops";

export function registerThings(): void {
  registerPartials({ "ktb-loot": "things/loot" });
  registerCard(HAND_OVER_CARD);
  registerCard(USE_GEAR_CARD);
  registerCard(AFTERMATH_CARD);
  registerTokenDrops();
  Hooks.on("deleteCombat", (combat) => postAftermathOf(combat));
}
