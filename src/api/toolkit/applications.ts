/** The part of the toolkit that needs a running Foundry: documents, dice, the referee, cards, sheets and the tracker. */
export { registerCard } from "../../applications/chat";
export { registerCombatMode } from "../../applications/sidebar";
export { registerRuleSet } from "../../documents/rule-sets";
export { startRun } from "../../referee";
