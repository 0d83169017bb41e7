/** The pure part of the toolkit: the workflow engine and the main game's rules. */
export { combatWorkflow } from "../../engine/workflow/combat-workflow";
export { instantWorkflow } from "../../engine/workflow/instant-workflow";
export { findRunState, listRunStates, listRuns, type RunKind } from "../../engine/workflow/runs";
export { type CombatantSnapshot, type GameSnapshot, type Point } from "../../engine/workflow/snapshot";
export { type UpdateBatch } from "../../engine/workflow/update-batch";
export {
  isRejection,
  reject,
  type Authority,
  type Decision,
  type Die,
  type Rejection,
  type RollRequest,
  type SenderContext,
} from "../../engine/workflow/workflow";
export { listRemainingParts, rollRandomPart } from "../../rules/attack/aim";
export { readRollCard } from "../../rules/attack/checks";
export { type PlannedAttack } from "../../rules/attack/gm-approval";
export { type Wound } from "../../rules/body/body";
export { getPendingCharacter } from "../../rules/character/apply-wounds";
export { getMovement, toCharacter, type Character } from "../../rules/character/character";
export { readNumber } from "../../rules/character/read-number";
export { type Core, type Cultivation } from "../../rules/character/traits";
export {
  canShoot,
  findUnusableReason,
  findWeapon,
  listReadiedWeapons,
  listWeapons,
  type Weapon,
} from "../../rules/character/weapons";
export { chooseBestRollConfig, getRating, type RollConfig } from "../../rules/checks/pool";
export { RollResultSchema, type CheckRequest, type RollResult } from "../../rules/checks/request";
export { countStrikes } from "../../rules/strikes/strikes";
export { LIMITS } from "../../rules/limits";
export { addMoraleChecks, type WithMorale } from "../../rules/morale/add-morale-checks";
export { landCheck } from "../../rules/morale/roll";
export { dealWounds, type WoundedEvent } from "../../rules/morale/state";
export { passTime } from "../../rules/rest/clock";
export { IdSchema, LabelSchema, TextSchema, integerSchema } from "../../rules/schemas";
export { isRanged, planShot, type ShotPlan, type ShotStart } from "../../rules/shot/plan";
export { findPlacedToken } from "../../rules/space/tokens";
export { getPixelsPerMetre } from "../../rules/space/units";
export { getLength, subtract } from "../../rules/space/vectors";
export { listCombatants, listStillFighting, toParticipant, type ActiveCombatant } from "../../rules/sword/roster";
export { ParticipantSchema, type ActorRef, type Participant } from "../../rules/targeting/actor-ref";
export { type RollCard } from "../../engine/workflow/workflow";
export { type Workflow } from "../../engine/workflow/workflow";
export { ActorRefSchema } from "../../rules/targeting/actor-ref";
export { createParticipant } from "../../rules/targeting/participant";
export { type WorkflowContext } from "../../engine/workflow/workflow";
export { type ActorSnapshot } from "../../engine/workflow/snapshot";
export { type ItemSnapshot } from "../../engine/workflow/snapshot";
export { measureMetresBetween } from "../../rules/space/tokens";
export { AimSchema } from "../../rules/blast/area";
export { arraySchema } from "../../rules/schemas";
export { formatShape } from "../../rules/character/types";
export { findZone } from "../../rules/blast/area";
export { type Aim } from "../../rules/blast/area";
export { type Extent } from "../../rules/blast/area";
export { metresAlong } from "../../rules/space/ruler";
export { getPath } from "../../engine/workflow/paths";
export { sameValue } from "../../engine/workflow/paths";
export * as shape from "../../rules/shapes";
