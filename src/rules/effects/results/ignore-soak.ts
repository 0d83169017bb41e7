import { PASSIVE_TRIGGERS, defineResult } from "../kinds";

/** The user's Wounds pass through Soak. */
export const ignoreSoak = defineResult({
  id: "ignoreSoak",
  parameters: {},
  triggers: [...PASSIVE_TRIGGERS, "wounding"],
  intent: "help",
});
