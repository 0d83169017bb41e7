import { findActor, snapshotCharacter } from "../../documents/actor-snapshots";
import { getRun, createRollRequestRef, hasUntakenRoll, getPresence, world, type WorkflowRun } from "../../referee";
import type { RollConfig } from "../../rules/checks/pool";
import type { CheckRequest } from "../../rules/checks/request";
import { reject, type RollRequest } from "../../engine/workflow/workflow";
import { inform, t, warn } from "../../foundry/text";
import { configureCheck } from "../checks/dialog";
import { scheduleRedraw } from "./changes";
import { getCardDefinition, identifyInRun } from "../runs/card-definitions";
import type { Identity } from "../targeting";
import { rollCheckWithArts } from "../reactions/roll";

/** How long a roll that has been made waits for the referee, who waits for 3D dice, before it may be made again. */
const ACCEPTANCE_WAIT_MS = 6000;

export interface RollOptions {
  /** Open the roll dialog first. */
  adjust?: boolean;
  /** The pool to roll, in place of the one that the request suggests. */
  choice?: RollConfig;
}

const rolling = new Set<string>();
const awaitingReferee = new Set<string>();

function getRollKey({ key, epoch }: WorkflowRun, { id }: RollRequest): string {
  return `${key} ${epoch} ${id}`;
}

export function isCheck(request: RollRequest): request is CheckRequest {
  return "choice" in request && "imposed" in request;
}

export function listRollRequests({ workflow, state, voided }: WorkflowRun): RollRequest[] {
  return voided ? [] : (workflow.rolls?.wanted(state, world) ?? []);
}

export function identifyRoller(run: WorkflowRun, { actor }: RollRequest): Identity {
  return identifyInRun(run, actor);
}

/** Whether this tab is making that roll, or its dice are posted and wait for the referee. */
export function isRolling(run: WorkflowRun, request: RollRequest): boolean {
  const rollKey = getRollKey(run, request);
  if (rolling.has(rollKey)) return true;
  // Dice that a referee has had time to take, and has not, were refused.
  return (getPresence() !== "present" || awaitingReferee.has(rollKey)) && hasUntakenRoll(run, request);
}

function isStillWanted(run: WorkflowRun, request: RollRequest): boolean {
  const now = getRun(run.key);
  return now?.epoch === run.epoch && listRollRequests(now).some(({ id }) => id === request.id);
}

function warnAndCancel(why: string): false {
  warn(reject(why));
  return false;
}

/** Resolves to whether a Strike card was posted. */
async function rollRequestedCheck(
  run: WorkflowRun,
  request: CheckRequest,
  choice: RollConfig,
  adjust: boolean,
): Promise<boolean> {
  const actor = findActor(request.actor);
  const character = snapshotCharacter(actor);
  if (!actor || !character) return warnAndCancel("exchange.noFighter");
  const { hidden, publicName } = identifyRoller(run, request);
  const owners = game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map(({ id }) => id);
  const { kind, imposed, demand, situation } = request;
  const readers = hidden ? owners : run.whisper;
  const whisper = request.blind ? undefined : readers;
  const prompt = {
    actor,
    kind,
    choice,
    imposed,
    demand,
    situation,
    whisper,
    answers: createRollRequestRef(run, request),
  };
  const configured = adjust ? await configureCheck(prompt) : prompt;
  if (!configured) return false;
  if (!isStillWanted(run, request)) return warnAndCancel("cards.rolled");
  const { message } = await rollCheckWithArts({
    ...configured,
    ...(request.blind && { mode: "blind" }),
    // A card that names its actor would let the log, or a module, show who is behind a disguise.
    actor: publicName === actor.name ? actor : character,
    alias: publicName,
    answers: createRollRequestRef(run, request, configured.choice),
  });
  return message !== null;
}

/** Makes a roll that a run waits for, on this client: with `choice` or the prefilled one, or through the dialog. */
export async function rollRequest(
  run: WorkflowRun,
  request: RollRequest,
  { adjust = false, choice }: RollOptions = {},
): Promise<void> {
  const rollKey = getRollKey(run, request);
  if (isRolling(run, request)) {
    if (getPresence() === "noGM") inform(t("KTB.referee.presence.noGM"));
    return;
  }
  rolling.add(rollKey);
  let posted = false;
  try {
    if (isCheck(request)) posted = await rollRequestedCheck(run, request, choice ?? request.choice, adjust);
    else {
      await getCardDefinition(run)?.roll?.(run, request, { adjust });
      posted = hasUntakenRoll(run, request);
    }
  } finally {
    rolling.delete(rollKey);
    if (posted) {
      awaitingReferee.add(rollKey);
      setTimeout(() => {
        awaitingReferee.delete(rollKey);
        scheduleRedraw();
      }, ACCEPTANCE_WAIT_MS);
    }
    scheduleRedraw();
  }
}

/**
 * Finds the first roll that a run waits for with this id or of this actor, and makes it. Without one it does nothing.
 */
export async function rollPending(
  run: WorkflowRun,
  wanted: { id: string | undefined } | { actor: string },
  options?: RollOptions,
): Promise<void> {
  const request = listRollRequests(run).find(({ id, actor }) =>
    "id" in wanted ? id === wanted.id : actor === wanted.actor,
  );
  if (request) await rollRequest(run, request, options);
}
