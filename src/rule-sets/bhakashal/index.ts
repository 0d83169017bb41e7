/** Bhakashal: rounds of ten segments, an Attack Table and luck, with fighters and items of its own. */
import {
  addStatuses,
  listActorsInPlay,
  onGameChange,
  reconcileStatuses,
  registerCard,
  registerCombatMode,
  registerPartials,
  registerRuleSet,
  registerSheet,
  type StatusRules,
} from "../../api/toolkit/applications";
import { ACTION_CARD } from "./applications/card";
import { BhakashalItemSheet, BhakashalSheet } from "./applications/sheets";
import { FIGHT_CARD, segmentsMode } from "./applications/combat-mode";
import { endRides, endRidesAndRopes } from "./applications/endings";
import { eraseEndedSpellAreas } from "./applications/spell-areas";
import { MODELS } from "./data/models";
import { toFighter } from "./rules/fighter";
import { SETTINGS } from "./rules/settings";
import { RULE_SET, FIGHTER, WEAPON, SPELL, GEAR, CRITICAL } from "./rules/shapes";
import { getStatuses, switchStatus } from "./rules/statuses";

const PORTRAITS = {
  [FIGHTER]: "portraits/barbute.svg",
  [WEAPON]: "portraits/halberd.svg",
  [SPELL]: "portraits/spell-book.svg",
  [CRITICAL]: "portraits/claw-slashes.svg",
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
    const fighter = toFighter(actor, game.time.worldTime);
    return fighter ? getStatuses(fighter) : {};
  },
  switched(actor, status, on) {
    const fighter = toFighter(actor, game.time.worldTime);
    return fighter ? switchStatus(fighter, status, on) : {};
  },
};

/** Expiry writes nothing, so the icons and open sheets must be told that the clock has moved. */
function refreshFighters(): void {
  for (const actor of listActorsInPlay().filter(({ type }) => type === FIGHTER)) {
    if (game.user.isActiveGM) void reconcileStatuses(actor);
    if (actor.sheet?.rendered) void actor.sheet.render();
  }
}

export function registerBhakashal(): void {
  const isOn = registerRuleSet({
    id: RULE_SET,
    models: MODELS,
    portraits: PORTRAITS,
    numbers: SETTINGS,
    statuses: { [FIGHTER]: STATUSES },
  });
  addStatuses(MARKS);
  Hooks.on("updateWorldTime", refreshFighters);
  Hooks.on("updateActor", (actor, changes, _options, userId) => endRidesAndRopes(actor, changes, userId));
  Hooks.on("createActiveEffect", ({ target }, _options, userId) => endRides(target, userId));
  Hooks.on("updateActiveEffect", ({ target }, _changes, _options, userId) => endRides(target, userId));
  Hooks.on("createItem", ({ parent }, _options, userId) => endRides(parent, userId));
  onGameChange(eraseEndedSpellAreas);
  Object.assign(CONFIG.Actor.trackableAttributes, { [FIGHTER]: { bar: ["hp"], value: [] } });
  const label = "KTB.ruleSet.bhakashal.name";
  registerSheet(Actor, BhakashalSheet, [FIGHTER], label);
  registerSheet(Item, BhakashalItemSheet, [WEAPON, SPELL, GEAR, CRITICAL], label);
  registerPartials({
    "ktb-bhak-modifiers": "rule-sets/bhakashal/modifiers",
  });
  registerCard(ACTION_CARD);
  registerCard(FIGHT_CARD);
  registerCombatMode({ ...segmentsMode, available: isOn });
}
