import { listTechnickEffects } from "../../character/technicks";
import { addCondition } from "../marks";
import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Puts a condition on someone, for a time or until it is removed. */
export const condition = defineResult({
  id: "condition",
  parameters: { to: parameter.recipient("foe"), id: parameter.condition, until: parameter.duration },
  intent: "harm",
  apply({ id, until }, context) {
    const isImmune = listTechnickEffects(context.target, "immunity").some((effect) => effect.id === id);
    if (isImmune) return context.record("immune", { condition: id });
    addCondition(context, id, until);
    context.record("condition", { condition: id, until });
  },
});
