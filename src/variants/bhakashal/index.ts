/** Bhakashal: rounds of ten segments, an Attack Table and luck, with fighters and items of its own. */
import { registerCard } from "../../apps/cards";
import { registerTiming } from "../../apps/tracker";
import { registerRuleSet, type StatusRules } from "../../documents/rule-sets";
import { addStatuses } from "../../documents/statuses";
import { registerProcedure } from "../../referee";
import { SYSTEM_ID } from "../../system";
import { registerPartials } from "../../templates";
import { t } from "../../text";
import { DEED_CARD } from "./apps/card";
import { deedTitle } from "./apps/lines";
import { BhakashalItemSheet, BhakashalSheet } from "./apps/sheets";
import { FIGHT_CARD, segmentsTiming } from "./apps/timing";
import { MODELS } from "./data/models";
import { deedProcedure } from "./rules/deed";
import { fightProcedure } from "./rules/fight";
import { CARDS, FIGHTER, GEAR, NUMBERS, RULE_SET, SPELL, WEAPON, cardsOf, type FighterData } from "./rules/fighter";

const PORTRAITS = {
  [FIGHTER]: "portraits/barbute.svg",
  [WEAPON]: "portraits/halberd.svg",
  [SPELL]: "portraits/spell-book.svg",
  [GEAR]: "portraits/breastplate.svg",
};

const STATUSES: StatusRules = {
  of(actor) {
    const system = actor.system as FighterData;
    const { dead, hp, rope } = system;
    const cards = Object.fromEntries(CARDS.map((card, index) => [card, !dead && cardsOf(system) === index + 1]));
    return { ...cards, dead, knockedDown: !dead && hp.value <= 0, held: !dead && rope > 0 };
  },
  // The others follow from numbers on the sheet.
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
  addStatuses({
    jack: "portraits/card-jack-spades.svg",
    queen: "portraits/card-queen-spades.svg",
    king: "portraits/card-king-spades.svg",
    ace: "portraits/card-ace-spades.svg",
  });
  Object.assign(CONFIG.Actor.trackableAttributes, { [FIGHTER]: { bar: ["hp"], value: [] } });
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "KTB.ruleSet.bhakashal.name" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, BhakashalSheet, { ...options, types: [FIGHTER] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, BhakashalItemSheet, { ...options, types: [WEAPON, SPELL, GEAR] });
  registerPartials({ "ktb-bhak-modifiers": "bhakashal/modifiers", "ktb-bhak-encounter": "bhakashal/encounter" });
  registerProcedure(deedProcedure, deedTitle);
  registerProcedure(fightProcedure, () => t("KTB.bhakashal.encounter"));
  registerCard(DEED_CARD);
  registerCard(FIGHT_CARD);
  registerTiming({ ...segmentsTiming, available: isOn });
}
