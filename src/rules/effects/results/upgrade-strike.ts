import { PASSIVE_TRIGGERS, defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Raises up to `amount` Strikes of a rank by one step. */
export const upgradeStrike = defineResult({
  id: "upgradeStrike",
  parameters: { check: parameter.check, rank: parameter.rank, amount: parameter.amount(1) },
  triggers: [...PASSIVE_TRIGGERS, "beforeRoll", "afterRoll"],
  intent: "help",
});
