import { defineCondition } from "../kinds";
import * as parameter from "../parameters";

/** The user has an art installed, or has none. */
export const inStance = defineCondition({
  id: "inStance",
  parameter: parameter.boolean(true),
  holds: (wanted, { me }) => me.technicks.some(({ system }) => system.installed) === wanted,
});
