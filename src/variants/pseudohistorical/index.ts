/** Pseudo-pseudohistorical Violence: opposed d12s and injury tables, with fighters and items of its own. */
import { whoIs } from "../../apps/targeting";
import { registerAction } from "../../apps/shared/action";
import { addDirectoryButton, registerSheet } from "../../apps/sheets/offer";
import { registerTiming } from "../../apps/tracker";
import { registerRuleSet, type StatusRules } from "../../documents/rule-sets";
import { refuse } from "../../rules/procedure/procedure";
import { registerPartials } from "../../templates";
import { warn } from "../../text";
import { rollCharacter } from "./apps/backgrounds";
import { BOUT_CARD } from "./apps/card";
import { PseudoItemSheet } from "./apps/item-sheet";
import { startBout } from "./apps/rolls";
import { PseudoSheet } from "./apps/sheet";
import { roundsTiming } from "./apps/timing";
import { MODELS } from "./data/models";
import { ARMOR, FIGHTER, WEAPON, bleeds, isBleeding, newInjury, type Fighter, type FighterData } from "./rules/fighter";
import { NUMBERS, RULE_SET } from "./rules/tables";

const PORTRAITS = {
  [FIGHTER]: "portraits/visored-helm.svg",
  [WEAPON]: "portraits/broadsword.svg",
  [ARMOR]: "portraits/breastplate.svg",
};

const STATUSES: StatusRules = {
  of(actor) {
    const { state } = actor.system as FighterData;
    return { dead: state === "dead", knockedDown: state === "down", bleeding: isBleeding(actor as Fighter) };
  },
  switched({ system }, status, on) {
    if (status !== "bleeding") return { "system.state": !on ? "standing" : status === "dead" ? "dead" : "down" };
    const { injuries } = system as FighterData;
    const bandaged = injuries.map((injury) => (bleeds(injury) ? { ...injury, bandaged: true } : injury));
    return { "system.injuries": on ? [...injuries, newInjury("bleedingOut")] : bandaged };
  },
};

/** Each result of the two RollTables has a button, which applies it to the selected token or the user's character. */
function bindResults(_message: unknown, element: HTMLElement): void {
  for (const button of element.querySelectorAll<HTMLElement>(".ktb-pseudo-apply")) {
    button.addEventListener("click", () => {
      const actor = (canvas.ready && canvas.tokens?.controlled[0]?.actor) || game.user.character;
      const mode = button.dataset.table === "goDown" ? "goDown" : "injury";
      if (actor) void startBout({ mode, who: whoIs(actor), row: Number(button.dataset.row) });
      else warn(refuse("pseudo.selectToken"));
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
  const label = "KTB.ruleSet.pseudohistorical.name";
  registerSheet(Actor, PseudoSheet, [FIGHTER], label);
  registerSheet(Item, PseudoItemSheet, [WEAPON, ARMOR], label);
  registerPartials({ "ktb-pseudo-modifiers": "pseudohistorical/modifiers" });
  registerAction(BOUT_CARD);
  registerTiming({ ...roundsTiming, available: isOn });
  Hooks.on("renderChatMessageHTML", bindResults);
  addDirectoryButton(
    "ktb-pseudo-new",
    "KTB.pseudo.rollCharacter",
    () => isOn() && game.user.can("ACTOR_CREATE"),
    rollCharacter,
  );
}
