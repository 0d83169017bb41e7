import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Stops a Wound to the user, or makes it one step milder, which stops a Flesh Wound. */
export const turnAside = defineResult({
  id: "turnAside",
  parameters: { how: parameter.choice("turnAside", ["stop", "lessen"], "stop") },
  triggers: ["wounded"],
  intent: "help",
});
