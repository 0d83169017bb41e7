import { clamp } from "es-toolkit";
import { getMaxMorale } from "../../character/character";
import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Restores Morale, or with a negative amount takes it. */
export const morale = defineResult({
  id: "morale",
  parameters: { to: parameter.recipient("self"), amount: parameter.amount(1, -20) },
  intent: "neutral",
  apply({ amount }, { batch, target, record }) {
    const { value } = target.system.morale;
    const change = clamp(amount, -value, Math.max(0, getMaxMorale(target) - value));
    if (change === 0) return;
    batch.add(target.uuid, "system.morale.value", change);
    record(change > 0 ? "moraleGained" : "moraleLost", { amount: Math.abs(change) });
  },
});
