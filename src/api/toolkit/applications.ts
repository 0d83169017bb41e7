/**
 * The part of the toolkit that needs a running Foundry: documents, dice, the referee, cards, sheets and the tracker.
 */
export { createCommandButton, type ButtonView } from "../../applications/api/buttons";
export { createBlankOption, type CheckboxView, type InputView, type SelectView } from "../../applications/api/fields";
export { buildSelectOptions, type SelectOption } from "../../applications/api/options";
export { registerSheetButton, registerWeaponHandler } from "../../applications/api/sheet-extensions";
export { waitForRun, waitUntil } from "../../applications/api/wait-for-run";
export { AimedDialog, findLikelyTarget, type AimView } from "../../applications/attack/aimed-dialog";
export { AttackDialog, type AttackFooterView } from "../../applications/attack/dialog";
export { startExchangeFromAttack } from "../../applications/attack/launch";
export {
  answersForActor,
  identify,
  isPrivateRollMode,
  joinNames,
  listRollRequests,
  onGameChange,
  ownsActor,
  postDice,
  postRun,
  prepareDiceContext,
  prepareMoraleContext,
  registerCard,
  rollPending,
  rollRequest,
  type CardClick,
  type CardDefinition,
  type DiceView,
  type Identity,
  type MoraleView,
  type RecordedParticipant,
} from "../../applications/chat";
export { isCheck } from "../../applications/chat/rolls";
export { configureCheck } from "../../applications/checks/dialog";
export { preparePoolContext, readPool, type PoolSetup } from "../../applications/checks/pool-editor";
export { FieldSheet } from "../../applications/sheets/field-sheet";
export { findRowItem, openSheet } from "../../applications/sheets/lists";
export { ActorSheetBase, ItemSheetBase, defineSheetParts, enqueueWrite } from "../../applications/sheets/sheet-mixin";
export { addDirectoryButton, registerSheet } from "../../applications/sheets/sheet-registration";
export { fire } from "../../applications/shot";
export {
  prepareCombatantRows,
  redrawTrackers,
  registerCombatMode,
  startIn,
  type CombatMode,
  type CombatantRow,
  type TrackerEvent,
} from "../../applications/sidebar";
export {
  findActingActor,
  findKnownRef,
  getActorRef,
  getRefId,
  isSeen,
  listCandidates,
  listTargets,
  type Candidate,
} from "../../applications/targeting";
export { hideBlastArea, showBlastArea, snapshotViewedScene } from "../../canvas/blast-area";
export { getCultivationLabel, getWeaponLabel } from "../../dice/labels";
export { rollCheckWithArts as rollCheck } from "../../applications/reactions/roll";
export { findActor, listActorsInPlay, snapshotActor, snapshotCharacter } from "../../documents/actor-snapshots";
export { editByRule } from "../../documents/edit";
export { findDocument } from "../../documents/live-documents";
export { registerRuleSet, type StatusRules } from "../../documents/rule-sets";
export { addStatuses, reconcileStatuses } from "../../documents/statuses";
export { updateDocument } from "../../documents/write";
export { listAreaKeys } from "../../foundry/compat/areas";
export { getDialogPlacement } from "../../foundry/compat/detached-windows";
export { getCurrentRollMode } from "../../foundry/compat/roll-modes";
export { registerPartials, render } from "../../foundry/templates";
export {
  canUndo,
  getRun,
  isVisible,
  listOpenRuns,
  registerWorkflow,
  sendCommand,
  startRun,
  undoRun,
  world,
  type StateOf,
  type WorkflowRun,
} from "../../referee";
