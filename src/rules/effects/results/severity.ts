import { PASSIVE_TRIGGERS, defineResult } from "../kinds";
import * as parameter from "../parameters";

/** The user's Wounds are at least this severe. `wielding` counts only in a passive art. */
export const severity = defineResult({
  id: "severity",
  parameters: { wielding: parameter.wielding, severity: parameter.severity },
  triggers: [...PASSIVE_TRIGGERS, "wounding"],
  intent: "help",
});
