import { PASSIVE_TRIGGERS, defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Adds Strikes to a roll. */
export const extraStrike = defineResult({
  id: "extraStrike",
  parameters: { check: parameter.check, rank: parameter.rank, amount: parameter.amount(1) },
  triggers: [...PASSIVE_TRIGGERS, "beforeRoll", "afterRoll"],
  intent: "help",
});
