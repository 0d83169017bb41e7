import { addMark } from "../marks";
import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Leaves a named mark, which other arts can ask about and which may add dice to its bearer's Checks or take them. */
export const mark = defineResult({
  id: "mark",
  parameters: {
    to: parameter.recipient("foe"),
    label: parameter.text(),
    until: parameter.duration,
    dice: parameter.amount(0, -20),
    check: { ...parameter.check, initial: "any" as const },
  },
  intent: "neutral",
  apply({ label, until, dice, check }, context) {
    addMark(context, { label, until, dice, check });
    context.record("mark", { label, until });
  },
});
