import { hasMark } from "../marks";
import { defineCondition } from "../kinds";
import * as parameter from "../parameters";

/** The user bears a mark of this name. */
export const selfMarked = defineCondition({
  id: "selfMarked",
  parameter: parameter.text(),
  holds: (label, { me }) => hasMark(me, label),
});
