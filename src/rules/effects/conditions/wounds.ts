import { countWounds } from "../../body/body";
import { defineCondition } from "../kinds";
import * as parameter from "../parameters";

/** The user has at least this many Wounds. */
export const wounds = defineCondition({
  id: "wounds",
  parameter: parameter.amount(1, 1),
  holds: (least, { me }) => countWounds(me.body) >= least,
});
