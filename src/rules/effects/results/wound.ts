import { choosePart } from "../choose-part";
import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Deals Wounds. The Part `same` is that of the Wound which set the art off. */
export const wound = defineResult({
  id: "wound",
  parameters: {
    to: parameter.recipient("foe"),
    severity: parameter.severity,
    part: parameter.part("random", "same"),
    amount: parameter.amount(1, 0, 18),
    ignoreSoak: parameter.boolean(),
  },
  intent: "harm",
  apply({ severity, part, amount, ignoreSoak }, context) {
    const parts = Array.from({ length: amount }, () => choosePart(part, context) ?? []).flat();
    context.wound(parts.map((each) => ({ part: each, severity, ignoresSoak: ignoreSoak })));
  },
});
