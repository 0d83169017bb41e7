/** Heavenly Weapons: mass combat in d10s, in which an army is its commander's weapon. */
import { registerTiming } from "../../apps/tracker";
import { registerRuleSet, type StatusRules } from "../../documents/rule-sets";
import type { Status } from "../../rules/character/statuses";
import { registerPartials } from "../../templates";
import { registerActions } from "./apps/cards";
import { registerSheets } from "./apps/sheets";
import { battleTiming } from "./apps/timing";
import { MODELS } from "./data/models";
import { WarRoll } from "./dice/war-roll";
import { healthOf } from "./rules/health";
import { CHAMPION, CHARM, RULE_SET, UNIT, type UnitData } from "./rules/stored";

/** Marks whoever has no health level left. Taking the mark off gives one back. */
function whenOut(status: Status): StatusRules {
  return {
    of: ({ system }) => ({ [status]: healthOf(system as UnitData).out }),
    switched: ({ system }, _status, on) => ({
      "system.damage": healthOf(system as UnitData).levels.length - Number(!on),
    }),
  };
}

export function registerHeavenlyWeapons(): void {
  const isOn = registerRuleSet({
    id: RULE_SET,
    models: MODELS,
    portraits: { [UNIT]: "portraits/minions.svg", [CHAMPION]: "portraits/swordman.svg", [CHARM]: "portraits/aura.svg" },
    statuses: { [UNIT]: whenOut("givenUp"), [CHAMPION]: whenOut("knockedDown") },
  });
  CONFIG.Dice.rolls.push(WarRoll);
  registerPartials({
    "ktb-heavenly-offers": "heavenly-weapons/offers",
    "ktb-heavenly-terms": "heavenly-weapons/terms",
  });
  registerActions();
  registerSheets();
  registerTiming({ ...battleTiming, available: isOn });
}
