import { isRejection } from "../../../engine/workflow/workflow";
import { switchStatus } from "../../character/statuses";
import { removeMarks } from "../marks";
import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Ends a condition. */
export const cure = defineResult({
  id: "cure",
  parameters: { to: parameter.recipient("self"), id: parameter.condition },
  intent: "help",
  apply({ id }, { batch, target, record }) {
    const changes = switchStatus(target, id, false);
    if (isRejection(changes) || Object.keys(changes).length === 0) return;
    for (const [path, value] of Object.entries(changes)) batch.set(target.uuid, path, value);
    removeMarks(batch, target.uuid, (mark) => mark.condition === id);
    record("cured", { condition: id });
  },
});
