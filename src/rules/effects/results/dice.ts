import { PASSIVE_TRIGGERS, defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Adds dice to the user's pool. */
export const dice = defineResult({
  id: "dice",
  parameters: { check: parameter.check, amount: parameter.amount(1, -20) },
  triggers: [...PASSIVE_TRIGGERS, "beforeRoll"],
  intent: "help",
});
