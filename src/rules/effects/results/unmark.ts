import { hasMark, isMarkNamed, removeMarks } from "../marks";
import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Takes a mark off. */
export const unmark = defineResult({
  id: "unmark",
  parameters: { to: parameter.recipient("foe"), label: parameter.text() },
  intent: "neutral",
  apply({ label }, { batch, target, record }) {
    if (!hasMark(target, label)) return;
    removeMarks(batch, target.uuid, (mark) => isMarkNamed(mark, label));
    record("unmarked", { label });
  },
});
