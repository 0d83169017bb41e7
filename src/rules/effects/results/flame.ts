import { clamp } from "es-toolkit";
import { getFlame } from "../../character/flame";
import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Restores burnt Flame, or with a negative amount burns what is free. */
export const flame = defineResult({
  id: "flame",
  parameters: { to: parameter.recipient("self"), amount: parameter.amount(1, -20) },
  intent: "neutral",
  apply({ amount }, { batch, target, record }) {
    const { value, burnt } = getFlame(target);
    const change = clamp(amount, -value, burnt);
    if (change === 0) return;
    batch.add(target.uuid, "system.flame.burnt", -change);
    record(change > 0 ? "flameGained" : "flameLost", { amount: Math.abs(change) });
  },
});
