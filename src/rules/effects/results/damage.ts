import { listReadiedWeapons } from "../../character/weapons";
import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Takes Durability from a weapon in someone's hands, or else from their gear. */
export const damage = defineResult({
  id: "damage",
  parameters: { to: parameter.recipient("foe"), amount: parameter.amount(1) },
  intent: "harm",
  apply({ amount }, { batch, target, record }) {
    const thing = [...listReadiedWeapons(target), ...target.gear].find(({ system }) => system.durability.value > 0);
    if (!thing) return;
    batch.add(thing.uuid, "system.durability.value", -amount);
    record("damaged", { item: thing.name, amount: Math.min(amount, thing.system.durability.value) });
  },
});
