/** A Sword as its card and the tracker both show it. */
import { actionOf, isVisible, world } from "../../referee";
import { combatantsOf } from "../../rules/swords/cut";
import { isOver, type Deed, type Sword } from "../../rules/swords/state";
import { t } from "../../text";
import { ownsActor, personOf, type Someone } from "../cards";

/** Hidden on the map or in the tracker, from this user. */
export function isUnseen(sword: Sword, someone: Someone): boolean {
  const combatant = combatantsOf(world, sword).find(({ actor }) => actor === someone.actor);
  return combatant ? combatant.hidden && !ownsActor(someone.actor) : personOf(someone).unseen;
}

export function nameIn(sword: Sword, someone: Someone): string {
  return isUnseen(sword, someone) ? t("KTB.cards.unseen") : personOf(someone).name;
}

/** Of an action rolled in private, the others learn only that it was taken. */
export function deedText(sword: Sword, { kind, key, target, text = "" }: Deed): string {
  const action = key ? actionOf(key) : null;
  if (action && !isVisible(action)) return t("KTB.sword.deed.private");
  if (kind === "words") return text;
  return t(`KTB.sword.deed.${kind}`, { target: target ? nameIn(sword, target) : t("KTB.cards.unseen"), text });
}

export function progressText(sword: Sword): string {
  const { played, cuts, stage } = sword;
  if (isOver(sword)) return t(stage === "done" ? "KTB.sword.done" : "KTB.sword.sheathed");
  return t("KTB.sword.cutOf", { number: played.length, cuts });
}

export function anchorText({ anchor }: Sword): string {
  return anchor ? t("KTB.sword.anchorComes", { anchor }) : t("KTB.sword.lastCut");
}
