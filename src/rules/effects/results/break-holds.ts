import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Breaks every hold on someone. */
export const breakHolds = defineResult({
  id: "breakHolds",
  parameters: { to: parameter.recipient("self") },
  intent: "help",
  apply(_values, { batch, target, record }) {
    if (target.system.holds.length === 0) return;
    batch.set(target.uuid, "system.holds", []);
    record("freed");
  },
});
