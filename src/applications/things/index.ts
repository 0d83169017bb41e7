import { registerPartials } from "../../foundry/templates";
import { registerCard } from "../chat";
import { AFTER_FIGHT_CARD, postAfterFightOf } from "./after-fight";
import { HAND_OVER_CARD, USE_GEAR_CARD } from "./cards";
import { registerTokenDrops } from "./drops";

export function registerThings(): void {
  registerPartials({ "ktb-loot": "things/loot" });
  registerCard(HAND_OVER_CARD);
  registerCard(USE_GEAR_CARD);
  registerCard(AFTER_FIGHT_CARD);
  registerTokenDrops();
  Hooks.on("deleteCombat", (combat) => postAfterFightOf(combat));
}
