/** A Sword as its card and the tracker both show it. */
import { getRun, isVisible, world } from "../../referee";
import { listCombatants } from "../../rules/sword/cut";
import { isSwordOver, type CutDeclaration, type Sword } from "../../rules/sword/state";
import { t } from "../../foundry/text";
import { ownsActor, identify, type RecordedParticipant } from "../chat";

/** Hidden on the map or in the tracker, from this user. */
export function isUnseen(sword: Sword, someone: RecordedParticipant): boolean {
  const combatant = listCombatants(world, sword).find(({ actor }) => actor === someone.actor);
  return combatant ? combatant.hidden && !ownsActor(someone.actor) : identify(someone).unseen;
}

export function getCombatantName(sword: Sword, someone: RecordedParticipant): string {
  return isUnseen(sword, someone) ? t("KTB.cards.unseen") : identify(someone).name;
}

/** Of an action rolled in private, the others learn only that it was taken. */
export function describeDeclaration(sword: Sword, { kind, key, target, text = "" }: CutDeclaration): string {
  const run = key ? getRun(key) : null;
  if (run && !isVisible(run)) return t("KTB.sword.deed.private");
  if (kind === "words") return text;
  return t(`KTB.sword.deed.${kind}`, {
    target: target ? getCombatantName(sword, target) : t("KTB.cards.unseen"),
    text,
  });
}

export function describeProgress(sword: Sword): string {
  const { played, cuts, stage } = sword;
  if (isSwordOver(sword)) return t(stage === "done" ? "KTB.sword.done" : "KTB.sword.sheathed");
  return t("KTB.sword.cutOf", { number: played.length, cuts });
}

export function describeAnchor({ anchor }: Sword): string {
  return anchor ? t("KTB.sword.anchorComes", { anchor }) : t("KTB.sword.lastCut");
}
