/** Bhakashal: rounds of ten segments, an Attack Table and luck, with fighters and items of its own. */
import { registerCard } from "../../apps/cards";
import { registerSheet } from "../../apps/sheets/offer";
import { registerTiming } from "../../apps/tracker";
import { registerRuleSet, type StatusRules } from "../../documents/rule-sets";
import { addStatuses } from "../../documents/statuses";
import { registerProcedure } from "../../referee";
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
    const system = actor.system as FighterData;
    const { dead, hp, rope } = system;
    const shown = dead ? null : hp.value > 0 ? CARDS[cardsOf(system) - 1] : "down";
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
  registerPartials({ "ktb-bhak-modifiers": "bhakashal/modifiers", "ktb-bhak-encounter": "bhakashal/encounter" });
  registerProcedure(deedProcedure, deedTitle);
  registerProcedure(fightProcedure, () => t("KTB.bhakashal.encounter"));
  registerCard(DEED_CARD);
  registerCard(FIGHT_CARD);
  registerTiming({ ...segmentsTiming, available: isOn });
}
