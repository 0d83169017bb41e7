/** Bhakashal: rounds of ten segments, an Attack Table and luck, with fighters and items of its own. */
import {
  addStatuses,
  registerCard,
  registerCombatMode,
  registerPartials,
  registerRuleSet,
  registerSheet,
  registerWorkflow,
  type StatusRules,
} from "../../api/toolkit/applications";
import { t } from "../../api/toolkit/data";
import { DEED_CARD } from "./applications/card";
import { getDeedTitle } from "./applications/lines";
import { BhakashalItemSheet, BhakashalSheet } from "./applications/sheets";
import { FIGHT_CARD, segmentsMode } from "./applications/combat-mode";
import { MODELS } from "./data/models";
import { deedWorkflow } from "./rules/deed";
import { fightWorkflow } from "./rules/fight";
import {
  CARDS,
  FIGHTER,
  GEAR,
  NUMBERS,
  RULE_SET,
  SPELL,
  WEAPON,
  countExhaustionCards,
  type BhakashalFighterData,
} from "./rules/fighter";

const PORTRAITS = {
  [FIGHTER]: "portraits/barbute.svg",
  [WEAPON]: "portraits/halberd.svg",
  [SPELL]: "portraits/spell-book.svg",
  [GEAR]: "portraits/breastplate.svg",
};

/** A token shows one of these at most. */
const MARKS = {
  jack: "portraits/card-jack-spades.svg",
  queen: "portraits/card-queen-spades.svg",
  king: "portraits/card-king-spades.svg",
  ace: "portraits/card-ace-spades.svg",
  down: "portraits/broken-bone.svg",
};

const STATUSES: StatusRules = {
  of(actor) {
    const system = actor.system as BhakashalFighterData;
    const { dead, hp, rope } = system;
    const shown = dead ? null : hp.value > 0 ? CARDS[countExhaustionCards(system) - 1] : "down";
    return { ...Object.fromEntries(Object.keys(MARKS).map((id) => [id, id === shown])), dead, held: !dead && rope > 0 };
  },
  // The others follow from numbers on the sheet, and have no switch on the token.
  switched: (_, status, on) => (status === "dead" ? { "system.dead": on } : {}),
};

export function registerBhakashal(): void {
  const isOn = registerRuleSet({
    id: RULE_SET,
    models: MODELS,
    portraits: PORTRAITS,
    numbers: NUMBERS,
    statuses: { [FIGHTER]: STATUSES },
  });
  addStatuses(MARKS);
  Object.assign(CONFIG.Actor.trackableAttributes, { [FIGHTER]: { bar: ["hp"], value: [] } });
  const label = "KTB.ruleSet.bhakashal.name";
  registerSheet(Actor, BhakashalSheet, [FIGHTER], label);
  registerSheet(Item, BhakashalItemSheet, [WEAPON, SPELL, GEAR], label);
  registerPartials({
    "ktb-bhak-modifiers": "rule-sets/bhakashal/modifiers",
    "ktb-bhak-encounter": "rule-sets/bhakashal/encounter",
  });
  registerWorkflow(deedWorkflow, getDeedTitle);
  registerWorkflow(fightWorkflow, () => t("KTB.bhakashal.encounter"));
  registerCard(DEED_CARD);
  registerCard(FIGHT_CARD);
  registerCombatMode({ ...segmentsMode, available: isOn });
}
