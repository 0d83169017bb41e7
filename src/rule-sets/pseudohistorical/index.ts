/** Pseudo-pseudohistorical Violence: opposed d12s and injury tables, with fighters and items of its own. */
import {
  addDirectoryButton,
  getActorRef,
  registerCard,
  registerCombatMode,
  registerRuleSet,
  registerSheet,
  type StatusRules,
} from "../../api/toolkit/applications";
import { warn } from "../../api/toolkit/data";
import { reject } from "../../api/toolkit/rules";
import { rollCharacter } from "./applications/backgrounds";
import { BOUT_CARD } from "./applications/card";
import { PseudoItemSheet } from "./applications/item-sheet";
import { startBout } from "./applications/rolls";
import { PseudoSheet } from "./applications/sheet";
import { roundsMode } from "./applications/combat-mode";
import { slowInjuredLegs } from "./canvas/movement";
import { MODELS } from "./data/models";
import {
  ARMOR,
  FIGHTER,
  WEAPON,
  bleeds,
  hasBleedingInjury,
  createInjury,
  type PseudoFighter,
  type PseudoFighterData,
} from "./rules/fighter";
import { NUMBERS, RULE_SET } from "./rules/tables";

const PORTRAITS = {
  [FIGHTER]: "portraits/visored-helm.svg",
  [WEAPON]: "portraits/broadsword.svg",
  [ARMOR]: "portraits/breastplate.svg",
};

const STATUSES: StatusRules = {
  of(actor) {
    const { state } = actor.system as PseudoFighterData;
    return {
      dead: state === "dead",
      knockedDown: state === "down",
      bleeding: hasBleedingInjury(actor as PseudoFighter),
    };
  },
  switched({ system }, status, on) {
    if (status === "dead") return { "system.state": on ? "dead" : "standing" };
    if (status !== "bleeding") return { "system.state": on ? "down" : "standing" };
    const { injuries } = system as PseudoFighterData;
    const bandaged = injuries.map((injury) => (bleeds(injury) ? { ...injury, bandaged: true } : injury));
    return { "system.injuries": on ? [...injuries, createInjury("bleedingOut")] : bandaged };
  },
};

/** Each result of the two RollTables has a button, which applies it to the selected token or the user's character. */
function bindTableResults(_message: unknown, element: HTMLElement): void {
  for (const button of element.querySelectorAll<HTMLElement>(".ktb-pseudo-apply")) {
    button.addEventListener("click", () => {
      const actor = (canvas.ready && canvas.tokens?.controlled[0]?.actor) || game.user.character;
      const mode = button.dataset.table === "goDown" ? "goDown" : "injury";
      if (actor) void startBout({ mode, who: getActorRef(actor), row: Number(button.dataset.row) });
      else warn(reject("pseudo.selectToken"));
    });
  }
}

export function registerPseudohistorical(): void {
  const isOn = registerRuleSet({
    id: RULE_SET,
    models: MODELS,
    portraits: PORTRAITS,
    numbers: NUMBERS,
    statuses: { [FIGHTER]: STATUSES },
  });
  Object.assign(CONFIG.Actor.trackableAttributes, { [FIGHTER]: { bar: [], value: ["opening"] } });
  const label = "KTB.ruleSet.pseudohistorical.name";
  registerSheet(Actor, PseudoSheet, [FIGHTER], label);
  registerSheet(Item, PseudoItemSheet, [WEAPON, ARMOR], label);
  slowInjuredLegs();
  registerCard(BOUT_CARD);
  registerCombatMode({ ...roundsMode, available: isOn });
  Hooks.on("renderChatMessageHTML", bindTableResults);
  addDirectoryButton(
    "ktb-pseudo-new",
    "KTB.pseudo.rollCharacter",
    () => isOn() && game.user.can("ACTOR_CREATE"),
    rollCharacter,
  );
}
