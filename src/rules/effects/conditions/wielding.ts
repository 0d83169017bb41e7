import { listReadiedWeapons } from "../../character/weapons";
import { defineCondition } from "../kinds";
import * as parameter from "../parameters";

/** The user fights with a weapon, or with Empty Hand. */
export const wielding = defineCondition({
  id: "wielding",
  parameter: parameter.wielding,
  holds: (wanted, { me, weapon }) => {
    const isArmed = weapon === undefined ? listReadiedWeapons(me).length > 0 : weapon !== null;
    return isArmed === (wanted === "weapon");
  },
});
