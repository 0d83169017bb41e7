/** The part of the toolkit that needs a running Foundry: documents, dice, the referee, cards, sheets and the tracker. */
export { createCommandButton, type ButtonView } from "../../applications/api/buttons";
export { buildSelectOptions, type SelectOption } from "../../applications/api/options";
export { registerWeaponHandler } from "../../applications/api/sheet-extensions";
export { AimedDialog, findLikelyTarget } from "../../applications/attack/aimed-dialog";
export { startExchangeFromAttack } from "../../applications/attack/launch";
export {
  answersForActor,
  identify,
  listRollRequests,
  ownsActor,
  postDice,
  registerCard,
  rollRequest,
  type CardClick,
  type CardDefinition,
  type Identity,
  type RecordedParticipant,
} from "../../applications/chat";
export { registerWorkflowCard } from "../../applications/chat/register-workflow-card";
export { isCheck } from "../../applications/chat/rolls";
export { configureCheck } from "../../applications/checks/dialog";
export { preparePoolContext, readPool, type PoolSetup } from "../../applications/checks/pool-editor";
export { registerSheet } from "../../applications/sheets/sheet-registration";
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
export { getActorRef } from "../../applications/targeting";
export { getCultivationLabel, getWeaponLabel } from "../../dice/labels";
export { rollCheck } from "../../dice/roll-check";
export { findActor, snapshotCharacter } from "../../documents/actor-snapshots";
export { findDocument } from "../../documents/live-documents";
export { registerRuleSet, type StatusRules } from "../../documents/rule-sets";
export { addStatuses } from "../../documents/statuses";
export { getCurrentRollMode } from "../../foundry/compat/roll-modes";
export { registerPartials } from "../../foundry/templates";
export {
  canUndo,
  getRun,
  listOpenRuns,
  registerWorkflow,
  sendCommand,
  startRun,
  world,
  type WorkflowRun,
} from "../../referee";
export { listCandidates } from "../../applications/targeting";
export { FieldSheet } from "../../applications/sheets/field-sheet";
export { findRowItem } from "../../applications/sheets/lists";
export { ActorSheetBase } from "../../applications/sheets/sheet-mixin";
export { defineSheetParts } from "../../applications/sheets/sheet-mixin";
export { snapshotActor } from "../../documents/actor-snapshots";
export { updateDocument } from "../../documents/write";
export { hideBlastArea } from "../../canvas/blast-area";
export { showBlastArea } from "../../canvas/blast-area";
export { snapshotViewedScene } from "../../canvas/blast-area";
export { AttackDialog } from "../../applications/attack/dialog";
export { isPrivate } from "../../applications/attack/dialog";
export { startAttack } from "../../applications/attack/launch";
export { rollOwn } from "../../applications/attack/launch";
export { findActingActor } from "../../applications/targeting";
export { isSeen } from "../../applications/targeting";
export { listTargets } from "../../applications/targeting";
export { type Candidate } from "../../applications/targeting";
export { listActorsInPlay } from "../../documents/actor-snapshots";
export { reconcileStatuses } from "../../documents/statuses";
