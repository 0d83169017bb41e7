import { hasMark } from "../marks";
import { defineCondition } from "../kinds";
import * as parameter from "../parameters";

/** The foe bears a mark of this name. */
export const foeMarked = defineCondition({
  id: "foeMarked",
  parameter: parameter.text(),
  needs: "foe",
  holds: (label, { foe }) => foe !== null && hasMark(foe, label),
});
