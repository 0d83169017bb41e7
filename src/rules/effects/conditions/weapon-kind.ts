import { WEAPON_TAGS } from "../../character/types";
import { canShoot, listReadiedWeapons, listWeapons } from "../../character/weapons";
import { defineCondition } from "../kinds";
import * as parameter from "../parameters";

/** The weapon in use is of this kind. */
export const weaponKind = defineCondition({
  id: "weaponKind",
  parameter: parameter.choice("weaponKind", ["melee", "ranged", "twoHanded", ...WEAPON_TAGS], "melee"),
  holds: (kind, { me, weapon }) => {
    const inUse = weapon === undefined ? listReadiedWeapons(me) : listWeapons(me).filter(({ id }) => id === weapon);
    return inUse.some((each) => {
      if (kind === "melee") return !canShoot(each);
      if (kind === "ranged") return canShoot(each);
      return kind === "twoHanded" ? each.system.hands > 1 : each.system.tags.includes(kind);
    });
  },
});
