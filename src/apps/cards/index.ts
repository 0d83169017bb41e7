/**
 * The chat card of an action. During `init`, beside `registerProcedure`, say how your kind is drawn:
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
 * Name fighters with `personOf`, which keeps hidden tokens hidden, and draw Wounds with `{{> ktb-harm harm}}`.
 */
export { onTableChange } from "./changes";
export { postDice } from "./dice";
export { presenceNotice } from "./frame";
export { tollLines, woundText, type Toll } from "./harm";
export { registerCard, type CardClick, type CardKind, type CardView } from "./kinds";
export { answersForActor, joinNames, ownsActor, personOf, tokenAt, type Person, type Someone } from "../targeting";
export { redrawCards, registerCards } from "./register";
export { isRolling, rollRequest, wantedRolls } from "./rolls";
