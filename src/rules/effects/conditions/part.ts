import { defineCondition } from "../kinds";
import * as parameter from "../parameters";

/** The Wound is to this Part. */
export const part = defineCondition({
  id: "part",
  parameter: parameter.part(),
  needs: "part",
  holds: (wanted, { part }) => part === wanted,
});
