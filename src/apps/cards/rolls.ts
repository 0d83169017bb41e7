import { rollCheck } from "../../dice/roll-check";
import { actorAt, characterView } from "../../documents/views";
import { actionOf, answersFor, hasUntakenRoll, presence, world, type Action } from "../../referee";
import type { Choice } from "../../rules/checks/pool";
import type { CheckRequest } from "../../rules/checks/request";
import { refuse, type RollRequest } from "../../rules/procedure/procedure";
import { inform, t, warn } from "../../text";
import { settleCheck } from "../roll/dialog";
import { tableChanged } from "./changes";
import { kindOf } from "./kinds";
import { personOf, type Person } from "../targeting";

/** How long a roll that has been made waits for the referee, who waits for 3D dice, before it may be made again. */
const SETTLING_MS = 6000;

const rolling = new Set<string>();
const settling = new Set<string>();

function nameOf({ key, epoch }: Action, { id }: RollRequest): string {
  return `${key} ${epoch} ${id}`;
}

export function isCheck(request: RollRequest): request is CheckRequest {
  return "choice" in request && "imposed" in request;
}

export function wantedRolls({ procedure, state, voided }: Action): RollRequest[] {
  return voided ? [] : (procedure.rolls?.wanted(state, world) ?? []);
}

export function rollerOf(action: Action, { actor }: RollRequest): Person {
  return personOf(kindOf(action)?.who?.(action, actor) ?? { actor });
}

/** Whether this tab is making that roll, or its dice are posted and wait for the referee. */
export function isRolling(action: Action, request: RollRequest): boolean {
  const name = nameOf(action, request);
  if (rolling.has(name)) return true;
  // Dice that a referee has had time to take, and has not, were refused.
  return (presence() !== "present" || settling.has(name)) && hasUntakenRoll(action, request);
}

function isStillWanted(action: Action, request: RollRequest): boolean {
  const now = actionOf(action.key);
  return now?.epoch === action.epoch && wantedRolls(now).some(({ id }) => id === request.id);
}

function declined(why: string): false {
  warn(refuse(why));
  return false;
}

/** Resolves to whether a Strike card was posted. */
async function rollFor(action: Action, request: CheckRequest, choice: Choice, adjust: boolean): Promise<boolean> {
  const actor = actorAt(request.actor);
  const character = characterView(actor);
  if (!actor || !character) return declined("exchange.noFighter");
  const { hidden, publicName } = rollerOf(action, request);
  const insiders = game.users.filter((user) => actor.testUserPermission(user, "OWNER")).map(({ id }) => id);
  const { kind, imposed, demand } = request;
  const readers = hidden ? insiders : action.whisper;
  const whisper = request.blind ? undefined : readers;
  const asked = { actor, kind, choice, imposed, demand, whisper, answers: answersFor(action, request) };
  const settled = adjust ? await settleCheck(asked) : asked;
  if (!settled) return false;
  if (!isStillWanted(action, request)) return declined("cards.rolled");
  const { message } = await rollCheck({
    ...settled,
    ...(request.blind && { mode: "blind" }),
    // A card that names its actor would let the log, or a module, show who is behind a disguise.
    actor: publicName === actor.name ? actor : character,
    alias: publicName,
    answers: answersFor(action, request, settled.choice),
  });
  return message !== null;
}

/** Makes a roll that an action waits for, on this client: with `choice` or the prefilled one, or through the dialog. */
export async function rollRequest(
  action: Action,
  request: RollRequest,
  { adjust = false, choice }: { adjust?: boolean; choice?: Choice } = {},
): Promise<void> {
  const name = nameOf(action, request);
  if (isRolling(action, request)) {
    if (presence() === "noGM") inform(t("KTB.referee.presence.noGM"));
    return;
  }
  rolling.add(name);
  let posted = false;
  try {
    if (isCheck(request)) posted = await rollFor(action, request, choice ?? request.choice, adjust);
    else {
      await kindOf(action)?.roll?.(action, request, { adjust });
      posted = hasUntakenRoll(action, request);
    }
  } finally {
    rolling.delete(name);
    if (posted) {
      settling.add(name);
      setTimeout(() => settling.delete(name) && tableChanged(), SETTLING_MS);
    }
    tableChanged();
  }
}
