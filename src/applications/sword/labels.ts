/** A Sword as its card and the tracker both show it. */
import { getRun, isVisible, world } from "../../referee";
import { listCombatants } from "../../rules/sword/roster";
import { isSwordOver, type CutDeclaration, type Sword, type WaveArrival } from "../../rules/sword-state/state";
import { plural, t } from "../../foundry/text";
import { ownsActor, identify, joinNames, type RecordedParticipant } from "../chat";

/** Hidden on the map or in the tracker, from this user. */
export function isUnseen(sword: Sword, participant: RecordedParticipant): boolean {
  const combatant = listCombatants(world, sword).find(({ actor }) => actor === participant.actor);
  return combatant ? combatant.hidden && !ownsActor(participant.actor) : identify(participant).unseen;
}

export function getCombatantName(sword: Sword, participant: RecordedParticipant): string {
  return isUnseen(sword, participant) ? t("KTB.cards.unseen") : identify(participant).name;
}

/** Of an action rolled in private, the others learn only that it was taken. */
export function describeDeclaration(
  sword: Sword,
  { kind, key, target, text = "" }: CutDeclaration,
  isBlocked = false,
): string {
  const run = key ? getRun(key) : null;
  if (run && !isVisible(run)) return t("KTB.sword.deed.private");
  if (kind === "words") return text;
  return t(`KTB.sword.deed.${kind === "approach" && isBlocked ? "blocked" : kind}`, {
    target: target ? getCombatantName(sword, target) : t("KTB.cards.unseen"),
    text,
  });
}

export function describeArrival({ names, telegraph }: WaveArrival): string {
  return telegraph || plural("KTB.sword.wave.arrived", names.length, { names: joinNames(names) });
}

export function describeProgress(sword: Sword): string {
  const { played, cuts, stage } = sword;
  if (isSwordOver(sword)) return t(stage === "done" ? "KTB.sword.done" : "KTB.sword.sheathed");
  return t("KTB.sword.cutOf", { number: played.length, cuts });
}

export function describeAnchor({ anchor }: Sword): string {
  return anchor ? t("KTB.sword.anchorComes", { anchor }) : t("KTB.sword.lastCut");
}
