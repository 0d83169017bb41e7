import { STATUSES, listStatuses } from "../../character/statuses";
import { defineCondition } from "../kinds";
import * as parameter from "../parameters";

/** The foe has this status. */
export const foeIs = defineCondition({
  id: "foeIs",
  parameter: parameter.choice("status", STATUSES, "bleeding"),
  needs: "foe",
  holds: (status, { foe }) => foe !== null && listStatuses(foe).includes(status),
});
