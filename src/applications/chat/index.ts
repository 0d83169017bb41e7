/**
 * The chat card of an action. During `init`, beside `registerWorkflow`, say how your kind is drawn:
 *
 *   registerCard({
 *     procedure: fall,
 *     template: "hazards/fall",
 *     view: ({ state }) => ({ title: t("KTB.fall.title"), context: { harm: { name, ...state.harmed } } }),
 *     clicks: { skip: ({ action }) => act(action, { type: "skip" }) }, // <button type="button" data-action="skip">
 *   });
 *
 * The frame round your template has the title, a Roll button for each request that the viewer may answer, whom the
 * table waits for, the no-GM notice, Undo and conflicts. `act` from the referee shows a refusal by itself. A card is
 * drawn many times, for the log and for pop-outs: keep `view` free of side effects, and use no ids or radio groups.
 * Name fighters with `identify`, which keeps hidden tokens hidden, and draw Wounds with `{{> ktb-harm harm}}`.
 */
export { onGameChange } from "./changes";
export { postDice } from "./dice";
export { getPresenceNotice } from "./frame";
export { describeWoundResult, describeWound, type WoundSummary } from "./wound-text";
export { registerCard, type CardClick, type CardDefinition, type CardContent } from "./card-definitions";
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
export { isRolling, rollRequest, listRollRequests } from "./rolls";
