import { getSeverityIndex } from "../../body/track";
import { defineCondition } from "../kinds";
import * as parameter from "../parameters";

/** The Wound is this severe or worse. */
export const severity = defineCondition({
  id: "severity",
  parameter: parameter.severity,
  needs: "severity",
  holds: (least, { severity }) => severity !== undefined && getSeverityIndex(severity) >= getSeverityIndex(least),
});
