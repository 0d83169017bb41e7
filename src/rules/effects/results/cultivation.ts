import { PASSIVE_TRIGGERS, defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Offers another Cultivation for a Check. */
export const cultivation = defineResult({
  id: "cultivation",
  parameters: { check: parameter.check, cultivation: parameter.cultivation },
  triggers: PASSIVE_TRIGGERS,
  intent: "help",
});
