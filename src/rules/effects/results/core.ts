import { PASSIVE_TRIGGERS, defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Offers another Core for a Check. */
export const core = defineResult({
  id: "core",
  parameters: { check: parameter.check, core: parameter.core },
  triggers: PASSIVE_TRIGGERS,
  intent: "help",
});
