import { createRollRequestRef, type WorkflowRun } from "../../referee";
import type { RollRequest } from "../../engine/workflow/workflow";
import { identifyRoller } from "./rolls";

/**
 * Answers a request with any formula, for a card kind's `roll`. It rolls on this client, so that manual and 3D dice
 * work. The roll's own message stays out of sight: show the faces on the action's card. In place of a
 * formula it takes a Roll, which draws its own message.
 */
export async function postDice(
  run: WorkflowRun,
  request: RollRequest,
  dice: string | Roll,
  claim: unknown = null,
): Promise<void> {
  const roll = await (typeof dice === "string" ? new Roll(dice) : dice).evaluate();
  await ChatMessage.create({
    type: "check",
    speaker: { alias: identifyRoller(run, request).publicName },
    // A bare number, as Foundry's own rolls have, makes it draw the roll in the message's place.
    content: roll === dice ? String(roll.total) : `<p class="ktb-folded-roll">${roll.formula}: ${roll.total}</p>`,
    rolls: [roll],
    sound: CONFIG.sounds.dice,
    whisper: run.whisper,
    system: { answers: createRollRequestRef(run, request, claim) },
  });
}
