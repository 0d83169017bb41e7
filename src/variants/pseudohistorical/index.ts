/** Pseudo-pseudohistorical Violence: opposed d12s and injury tables, with fighters and items of its own. */
import { whoIs } from "../../apps/attack/people";
import { registerCard } from "../../apps/cards";
import { registerTiming } from "../../apps/tracker";
import { registerRuleSet, type StatusRules } from "../../documents/rule-sets";
import { registerProcedure } from "../../referee";
import { refuse } from "../../rules/procedure/procedure";
import { SYSTEM_ID } from "../../system";
import { t, warn } from "../../text";
import { rollCharacter } from "./apps/backgrounds";
import { BOUT_CARD, boutTitle } from "./apps/card";
import { PseudoItemSheet } from "./apps/item-sheet";
import { startBout } from "./apps/rolls";
import { PseudoSheet } from "./apps/sheet";
import { roundsTiming } from "./apps/timing";
import { MODELS } from "./data/models";
import { boutProcedure } from "./rules/bout";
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

function addCharacterButton(_directory: unknown, element: HTMLElement): void {
  if (!game.user.can("ACTOR_CREATE") || element.querySelector(".ktb-pseudo-new")) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "ktb-pseudo-new",
    textContent: t("KTB.pseudo.rollCharacter"),
    onclick: () => rollCharacter(),
  });
  element.querySelector(".header-actions")?.append(button);
}

export function registerPseudohistorical(): void {
  const isOn = registerRuleSet({
    id: RULE_SET,
    models: MODELS,
    portraits: PORTRAITS,
    numbers: NUMBERS,
    statuses: { [FIGHTER]: STATUSES },
  });
  const { DocumentSheetConfig } = foundry.applications.apps;
  const options = { makeDefault: true, label: "KTB.ruleSet.pseudohistorical.name" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, PseudoSheet, { ...options, types: [FIGHTER] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, PseudoItemSheet, { ...options, types: [WEAPON, ARMOR] });
  registerProcedure(boutProcedure, boutTitle);
  registerCard(BOUT_CARD);
  registerTiming({ ...roundsTiming, available: isOn });
  Hooks.on("renderChatMessageHTML", bindResults);
  if (isOn()) Hooks.on("renderActorDirectory", addCharacterButton);
}
