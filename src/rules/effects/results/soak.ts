import { PASSIVE_TRIGGERS, defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Points of Soak on one Part, or on every Part. */
export const soak = defineResult({
  id: "soak",
  parameters: { part: parameter.part("all"), amount: parameter.amount(1) },
  triggers: PASSIVE_TRIGGERS,
  intent: "help",
});
