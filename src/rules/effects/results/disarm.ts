import { loseWeapon } from "../../character/apply-wounds";
import { listReadiedWeapons } from "../../character/weapons";
import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Knocks away the first weapon in someone's hands. */
export const disarm = defineResult({
  id: "disarm",
  parameters: { to: parameter.recipient("foe") },
  intent: "harm",
  apply(_values, { batch, target, record }) {
    const [weapon] = listReadiedWeapons(target);
    if (!weapon) return;
    loseWeapon(batch, weapon);
    record("disarmed", { item: weapon.name });
  },
});
