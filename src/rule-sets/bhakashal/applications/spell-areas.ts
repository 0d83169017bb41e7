/** The area of a spell that lasts stays on the map for as long as the spell does. */
import { hideBlastArea, listAreaKeys, listOpenRuns } from "../../../api/toolkit/applications";
import { actionWorkflow } from "../rules/action";
import { listFightersInPlay } from "./endings";

const PREFIX = "bhakashal-spell-";

/** Not the action's own key, since an area with that key goes when the card is deleted. */
export function getSpellAreaKey(actionKey: string): string {
  return PREFIX + actionKey;
}

/** Those of spells that failed, expired, or were undone or ended. */
export function eraseEndedSpellAreas(): void {
  const drawn = game.user.isActiveGM ? listAreaKeys().filter((key) => key.startsWith(PREFIX)) : [];
  if (drawn.length === 0) return;
  const beingCast = listOpenRuns(actionWorkflow).map(({ key }) => key);
  const lasting = listFightersInPlay().flatMap(({ system }) => system.ongoing.map(({ by }) => by));
  const kept = [...beingCast, ...lasting].map(getSpellAreaKey);
  for (const key of drawn) if (!kept.includes(key)) hideBlastArea(key);
}
