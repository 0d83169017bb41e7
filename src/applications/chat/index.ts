/**
 * The chat card of a run. During `init`, register a workflow with how it is drawn:
 *
 *   registerCard({
 *     workflow: fallWorkflow,
 *     template: "hazard/card",
 *     title: () => t("KTB.hazard.mode.fall"),
 *     participants: ({ plan }) => [plan?.who],
 *     view: (run) => ({ context: { morale: prepareMoraleContext(run) } }),
 *     clicks: { skip: ({ run }) => sendCommand(run, { type: "skip" }) }, // <button data-action="skip">
 *   });
 *
 * Start it with `postRun`, and make a roll that it waits for with `rollPending`. The frame round the template has the
 * title, a Roll button for each request that the viewer may answer, who is awaited, Undo and conflicts. A card is drawn
 * many times, for the log and for pop-outs: keep `view` free of side effects, and use no ids or radio groups. Name
 * fighters with `identify`, which keeps hidden tokens hidden.
 */
export { onGameChange } from "./changes";
export { postDice } from "./dice";
export { getPresenceNotice } from "./frame";
export { describeWoundResult, describeWound, type WoundSummary } from "./wound-text";
export { registerCard, type CardClick, type CardDefinition, type CardContent } from "../runs/card-definitions";
export {
  answersForActor,
  joinNames,
  ownsActor,
  identify,
  findToken,
  type Identity,
  type RecordedParticipant,
} from "../targeting";
export { redrawCards, registerCards } from "./register";
export { isRolling, rollPending, rollRequest, listRollRequests } from "./rolls";
export { prepareMoraleContext, type MoraleView } from "./morale";
export { preparePickerContext, readPickedActor, type PickerView } from "./picker";
export { hidesResults, prepareDiceContext, type DiceView } from "../runs/roll-result";
export { getBlindOption, isPrivateRollMode, postRun } from "../runs/start";
export { joinParts, listWoundLines, prepareWoundsContext, type WoundLineView, type WoundsView } from "./wounds";
