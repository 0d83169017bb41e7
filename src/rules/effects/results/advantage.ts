import { LIMITS } from "../../limits";
import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Gives dice that someone's next roll offers. */
export const advantage = defineResult({
  id: "advantage",
  parameters: { to: parameter.recipient("self"), amount: parameter.amount(1, -20) },
  intent: "help",
  apply({ amount }, { batch, art, target, record }) {
    if (amount === 0 || target.system.advantages.length >= LIMITS.modifiers) return;
    const won = { label: art.name.slice(0, LIMITS.label), dice: amount };
    batch.set(target.uuid, "system.advantages", [...target.system.advantages, won]);
    record("advantage", { dice: amount });
  },
});
