import { defineCondition } from "../kinds";
import * as parameter from "../parameters";

/** The user has a hold on the foe, or has none. */
export const holding = defineCondition({
  id: "holding",
  parameter: parameter.boolean(true),
  needs: "foe",
  holds: (wanted, { me, foe }) => foe !== null && foe.system.holds.some(({ by }) => by === me.uuid) === wanted,
});
