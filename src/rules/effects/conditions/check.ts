import { defineCondition } from "../kinds";
import * as parameter from "../parameters";

/** The Check is of this kind. */
export const check = defineCondition({
  id: "check",
  parameter: parameter.check,
  needs: "check",
  holds: (wanted, { check }) => check !== undefined && (wanted === "any" || wanted === check),
});
