import { PASSIVE_TRIGGERS, defineResult } from "../kinds";
import * as parameter from "../parameters";

/** No art can put this condition on the user. */
export const immunity = defineResult({
  id: "immunity",
  parameters: { id: parameter.condition },
  triggers: PASSIVE_TRIGGERS,
  intent: "help",
});
