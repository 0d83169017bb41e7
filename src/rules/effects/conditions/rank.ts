import { isAtLeast } from "../../strikes/strikes";
import { defineCondition } from "../kinds";
import * as parameter from "../parameters";

/** The Strike is of this rank or higher. */
export const rank = defineCondition({
  id: "rank",
  parameter: parameter.rank,
  needs: "rank",
  holds: (least, { rank }) => rank !== undefined && isAtLeast(rank, least),
});
