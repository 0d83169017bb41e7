/** The pure part of the toolkit: the workflow engine and the main game's rules. */
export * as shape from "../../rules/shapes";
export * as shapes from "../../rules/shapes";
export { combatWorkflow } from "../../engine/workflow/combat-workflow";
export { instantWorkflow } from "../../engine/workflow/instant-workflow";
export { getPath } from "../../engine/workflow/paths";
export { findRunState, listRunStates, listRuns, type RunKind } from "../../engine/workflow/runs";
export {
  type ActorSnapshot,
  type CombatantSnapshot,
  type GameSnapshot,
  type ItemSnapshot,
  type Point,
  type RunSnapshot,
} from "../../engine/workflow/snapshot";
export { type UpdateBatch } from "../../engine/workflow/update-batch";
export {
  NO_COMMANDS,
  isRejection,
  reject,
  type Authority,
  type Decision,
  type Die,
  type Rejection,
  type RollCard,
  type RollRequest,
  type SenderContext,
  type Workflow,
  type WorkflowContext,
} from "../../engine/workflow/workflow";
export { listRemainingParts, rollRandomPart } from "../../rules/character/remaining-parts";
export { ART } from "../../rules/art/state";
export { BLAST } from "../../rules/blast/plan";
export { readRollCard } from "../../rules/attack/checks";
export { type PlannedAttack } from "../../rules/attack/gm-approval";
export { AimSchema, aimBlast, findZone, type Aim, type Extent } from "../../rules/blast/area";
export { type Wound } from "../../rules/body/body";
export { getPendingCharacter } from "../../rules/character/apply-wounds";
export { getMovement, toCharacter, type Character } from "../../rules/character/character";
export { readNumber } from "../../rules/character/read-number";
export { type Core, type Cultivation } from "../../rules/character/traits";
export { formatShape } from "../../rules/character/types";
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
export { applyResults } from "../../rules/effects/apply";
export * as parameter from "../../rules/effects/parameters";
export { LIMITS } from "../../rules/limits";
export { addMoraleChecks, type WithMorale } from "../../rules/morale-checks/add-morale-checks";
export { landCheck } from "../../rules/morale/roll";
export { dealWounds, type WoundedEvent } from "../../rules/morale/state";
export { passTime } from "../../rules/rest/clock";
export { IdSchema, LabelSchema, TextSchema, arraySchema, integerSchema } from "../../rules/schemas";
export { isRanged, planShot, type ShotPlan, type ShotStart } from "../../rules/shot/plan";
export { metresAlong } from "../../rules/space/ruler";
export { findPlacedToken, measureMetresBetween, rangeBetween } from "../../rules/space/tokens";
export { getPixelsPerMetre } from "../../rules/space/units";
export { getLength, subtract } from "../../rules/space/vectors";
export { countStrikes } from "../../rules/strikes/strikes";
export {
  listCombatants,
  listStillFighting,
  toCombatantRef,
  toParticipant,
  type ActiveCombatant,
} from "../../rules/sword/roster";
export {
  ActorRefSchema,
  ParticipantSchema,
  uniqueByActor,
  type ActorRef,
  type Participant,
} from "../../rules/targeting/actor-ref";
export { createParticipant, truncateName } from "../../rules/targeting/participant";
