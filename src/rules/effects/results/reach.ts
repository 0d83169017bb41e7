import { PASSIVE_TRIGGERS, defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Adds metres of reach. */
export const reach = defineResult({
  id: "reach",
  parameters: { wielding: parameter.wielding, amount: parameter.amount(1) },
  triggers: PASSIVE_TRIGGERS,
  intent: "help",
});
