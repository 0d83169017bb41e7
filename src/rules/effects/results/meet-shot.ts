import { PASSIVE_TRIGGERS, defineResult } from "../kinds";

/** Turns a shot at the user into an exchange. */
export const meetShot = defineResult({
  id: "meetShot",
  parameters: {},
  triggers: [...PASSIVE_TRIGGERS, "shotAt"],
  intent: "help",
});
