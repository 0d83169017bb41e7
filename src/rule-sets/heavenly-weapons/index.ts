/** Heavenly Weapons: mass combat in d10s, in which an army is its commander's weapon. */
import {
  addStatuses,
  registerCombatMode,
  registerPartials,
  registerRuleSet,
  type StatusRules,
} from "../../api/toolkit/applications";
import { registerWarCards } from "./applications/cards";
import { registerWarSheets } from "./applications/sheets";
import { battleMode } from "./applications/combat-mode";
import { MODELS } from "./data/models";
import { WarRoll } from "./dice/war-roll";
import { getHealth } from "./rules/health";
import { CHAMPION, CHARM, RULE_SET, UNIT, type UnitData } from "./rules/types";

/** Marks whoever has no health level left. Only the sheet's health track changes that. */
function createOutStatus(status: string): StatusRules {
  return { of: ({ system }) => ({ [status]: getHealth(system as UnitData).out }), switched: () => ({}) };
}

export function registerHeavenlyWeapons(): void {
  const isOn = registerRuleSet({
    id: RULE_SET,
    models: MODELS,
    portraits: { [UNIT]: "portraits/minions.svg", [CHAMPION]: "portraits/swordman.svg", [CHARM]: "portraits/aura.svg" },
    statuses: { [UNIT]: createOutStatus("broken"), [CHAMPION]: createOutStatus("incapacitated") },
  });
  addStatuses({ broken: "portraits/broken-shield.svg", incapacitated: "portraits/knockout.svg" });
  Object.assign(CONFIG.Actor.trackableAttributes, {
    [UNIT]: { bar: ["vitality"], value: [] },
    [CHAMPION]: { bar: ["vitality", "motes"], value: [] },
  });
  CONFIG.Dice.rolls.push(WarRoll);
  registerPartials({
    "ktb-heavenly-offers": "rule-sets/heavenly-weapons/offers",
    "ktb-heavenly-modifiers": "rule-sets/heavenly-weapons/modifiers",
    "ktb-heavenly-dice": "rule-sets/heavenly-weapons/dice",
    "ktb-heavenly-clock": "rule-sets/heavenly-weapons/clock",
    "ktb-heavenly-title": "rule-sets/heavenly-weapons/title",
  });
  registerWarCards();
  registerWarSheets();
  registerCombatMode({ ...battleMode, available: isOn });
}
