import { rollCheck } from "../../dice/roll-check";
import { findActor, snapshotCharacter } from "../../documents/actor-snapshots";
import { getRun, createRollRequestRef, hasUntakenRoll, getPresence, world, type WorkflowRun } from "../../referee";
import type { RollConfig } from "../../rules/checks/pool";
import type { CheckRequest } from "../../rules/checks/request";
import { reject, type RollRequest } from "../../engine/workflow/workflow";
import { inform, t, warn } from "../../foundry/text";
import { configureCheck } from "../checks/dialog";
import { scheduleRedraw } from "./changes";
import { getCardDefinition } from "./card-definitions";
import { identify, type Identity } from "../targeting";

/** How long a roll that has been made waits for the referee, who waits for 3D dice, before it may be made again. */
const SETTLING_MS = 6000;

const rolling = new Set<string>();
const settling = new Set<string>();

function nameOf({ key, epoch }: WorkflowRun, { id }: RollRequest): string {
  return `${key} ${epoch} ${id}`;
}

export function isCheck(request: RollRequest): request is CheckRequest {
  return "choice" in request && "imposed" in request;
}

export function listRollRequests({ workflow, state, voided }: WorkflowRun): RollRequest[] {
  return voided ? [] : (workflow.rolls?.wanted(state, world) ?? []);
}

export function identifyRoller(run: WorkflowRun, { actor }: RollRequest): Identity {
  return identify(getCardDefinition(run)?.who?.(run, actor) ?? { actor });
}

/** Whether this tab is making that roll, or its dice are posted and wait for the referee. */
export function isRolling(run: WorkflowRun, request: RollRequest): boolean {
  const name = nameOf(run, request);
  if (rolling.has(name)) return true;
  // Dice that a referee has had time to take, and has not, were refused.
  return (getPresence() !== "present" || settling.has(name)) && hasUntakenRoll(run, request);
}

function isStillWanted(run: WorkflowRun, request: RollRequest): boolean {
  const now = getRun(run.key);
  return now?.epoch === run.epoch && listRollRequests(now).some(({ id }) => id === request.id);
}

function declined(why: string): false {
  warn(reject(why));
  return false;
}

/** Resolves to whether a Strike card was posted. */
async function rollFor(run: WorkflowRun, request: CheckRequest, choice: RollConfig, adjust: boolean): Promise<boolean> {
  const actor = findActor(request.actor);
  const character = snapshotCharacter(actor);
  if (!actor || !character) return declined("exchange.noFighter");
  const { hidden, publicName } = identifyRoller(run, request);
  const insiders = game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map(({ id }) => id);
  const { kind, imposed, demand } = request;
  const readers = hidden ? insiders : run.whisper;
  const whisper = request.blind ? undefined : readers;
  const asked = { actor, kind, choice, imposed, demand, whisper, answers: createRollRequestRef(run, request) };
  const settled = adjust ? await configureCheck(asked) : asked;
  if (!settled) return false;
  if (!isStillWanted(run, request)) return declined("cards.rolled");
  const { message } = await rollCheck({
    ...settled,
    ...(request.blind && { mode: "blind" }),
    // A card that names its actor would let the log, or a module, show who is behind a disguise.
    actor: publicName === actor.name ? actor : character,
    alias: publicName,
    answers: createRollRequestRef(run, request, settled.choice),
  });
  return message !== null;
}

/** Makes a roll that an action waits for, on this client: with `choice` or the prefilled one, or through the dialog. */
export async function rollRequest(
  run: WorkflowRun,
  request: RollRequest,
  { adjust = false, choice }: { adjust?: boolean; choice?: RollConfig } = {},
): Promise<void> {
  const name = nameOf(run, request);
  if (isRolling(run, request)) {
    if (getPresence() === "noGM") inform(t("KTB.referee.presence.noGM"));
    return;
  }
  rolling.add(name);
  let posted = false;
  try {
    if (isCheck(request)) posted = await rollFor(run, request, choice ?? request.choice, adjust);
    else {
      await getCardDefinition(run)?.roll?.(run, request, { adjust });
      posted = hasUntakenRoll(run, request);
    }
  } finally {
    rolling.delete(name);
    if (posted) {
      settling.add(name);
      setTimeout(() => settling.delete(name) && scheduleRedraw(), SETTLING_MS);
    }
    scheduleRedraw();
  }
}
