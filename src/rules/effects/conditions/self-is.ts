import { STATUSES, listStatuses } from "../../character/statuses";
import { defineCondition } from "../kinds";
import * as parameter from "../parameters";

/** The user has this status. */
export const selfIs = defineCondition({
  id: "selfIs",
  parameter: parameter.choice("status", STATUSES, "bleeding"),
  holds: (status, { me }) => listStatuses(me).includes(status),
});
