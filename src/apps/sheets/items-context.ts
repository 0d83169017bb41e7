import { SEVERITIES } from "../../rules/body/track";
import type { Character } from "../../rules/character/character";
import { blankWeapon } from "../../rules/character/defaults";
import {
  EMPTY_HAND,
  IMPROVISED,
  reachWith,
  reloaded,
  severityWith,
  shoots,
  weaponsOf,
  whyUnusable,
  type Weapon,
} from "../../rules/character/weapons";
import { bestChoice, poolFor } from "../../rules/checks/pool";
import type { ItemView } from "../../rules/procedure/world";
import { plural, t } from "../../text";
import { optionsOf } from "../shared/options";
import { armorSummary, effectSummary, gearSummary, weaponSummary } from "./summaries";
import { pips } from "./traits-context";

/** The pool, severity and reach as they stand now, with Wounds and Technicks. Null is Empty Hand. */
function attackOf(character: Character, weapon: Weapon | null): object {
  const kind = weapon && shoots(weapon) ? "shoot" : "melee";
  const dice = Math.max(0, poolFor(character, kind, bestChoice(character, kind, weapon?.id)).size);
  const stored = weapon?.system ?? { ...blankWeapon(), ...EMPTY_HAND };
  const severity =
    kind === "shoot" ? stored.severity : severityWith(character, weapon ? "weapon" : "emptyHand", stored.severity);
  const name = weapon ? weapon.name || t("KTB.sheet.improvised") : t("KTB.common.emptyHand");
  const summary = weaponSummary({ ...stored, severity, reach: reachWith(character, weapon) });
  return { id: weapon?.id ?? "", name, dice, summary, label: plural("KTB.sheet.attackWith", dice, { name }) };
}

function weaponState(character: Character, weapon: Weapon): object {
  const { readied, lost, hand, hands, ammo } = weapon.system;
  const why = whyUnusable(character, weapon);
  const inHand = readied && !why;
  return {
    lost,
    inHand,
    state: t(lost ? "KTB.sheet.pickUp" : inHand ? `KTB.sheet.hand.${hands > 1 ? "both" : hand}` : "KTB.sheet.stowed"),
    ammo: ammo.max > 0 && {
      ...ammo,
      counted: ammo.reserve !== null,
      empty: ammo.value === 0,
      full: reloaded(ammo).value === ammo.value,
    },
  };
}

/** The rows of the item lists. */
export function itemsContext(actor: Actor.Implementation, character: Character): object {
  const row = ({ id, name }: ItemView): object => ({ id, name, img: actor.items.get(id)?.img });
  const improvised = weaponsOf(character).find(({ id }) => id === IMPROVISED);
  return {
    weapons: character.weapons.map((each) => ({
      ...row(each),
      ...attackOf(character, each),
      ...weaponState(character, each),
    })),
    emptyHand: attackOf(character, null),
    improvised: improvised && {
      ...attackOf(character, improvised),
      stored: character.system.improvised,
      severities: optionsOf(SEVERITIES, improvised.system.severity, "KTB.severity."),
    },
    armor: character.armor.map((each) => ({
      ...row(each),
      summary: armorSummary(each.system),
      toggle: { path: "system.worn", on: each.system.worn, label: t("KTB.item.field.worn") },
    })),
    technicks: character.technicks.map((each) => ({
      ...row(each),
      summary: each.system.effects.map(effectSummary).join(" "),
      toggle: { path: "system.active", on: each.system.active, label: t("KTB.item.field.active") },
    })),
    gear: character.gear.map((each) => ({
      ...row(each),
      summary: gearSummary(each.system),
      count: `×${each.system.quantity}`,
    })),
    sects: character.sects.map((each) => ({
      ...row(each),
      summary: t("KTB.summary.standsIn", { cultivation: t(`KTB.cultivation.${each.system.standsInFor}`) }),
      rolls: {
        pips: pips(each.system.rating),
        label: t("KTB.sheet.rollTrait", { name: each.name, rating: each.system.rating }),
      },
    })),
  };
}
