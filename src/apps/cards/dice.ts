import { answersFor, type Action } from "../../referee";
import type { RollRequest } from "../../rules/procedure/procedure";
import { rollerOf } from "./rolls";

/**
 * Answers a request with any formula, for a card kind's `roll`. It rolls on this client, so that manual and 3D dice
 * work. The roll's own message stays out of sight: show the faces on the action's card.
 */
export async function postDice(
  action: Action,
  request: RollRequest,
  formula: string,
  claim: unknown = null,
): Promise<void> {
  const roll = await new Roll(formula).evaluate();
  await ChatMessage.create({
    type: "check",
    speaker: { alias: rollerOf(action, request).publicName },
    content: `<p class="ktb-folded-roll">${roll.formula}: ${roll.total}</p>`,
    rolls: [roll],
    sound: CONFIG.sounds.dice,
    whisper: action.whisper,
    system: { answers: answersFor(action, request, claim) },
  } as never);
}
