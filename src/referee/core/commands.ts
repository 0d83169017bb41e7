/** What the referee does with an intent: one entry, or a refusal. */
import * as v from "valibot";
import { sameValue } from "../../rules/procedure/paths";
import { isRefusal, refuse, type Authority, type Refusal, type SenderContext } from "../../rules/procedure/procedure";
import type { Action } from "./action";
import { carryOutBatch } from "./batch";
import type { Users } from "./host";
import { startOf } from "./ledger";
import type { Entry } from "./log";
import type { Office } from "./office";
import type { Command, CommandOf } from "./protocol";
import { undoEntry, undoPoint } from "./undo";

export interface Received {
  id: string;
  /** As the server names them. */
  sender: string;
  /** Whether an earlier referee was asked too. */
  again: boolean;
  command: Command;
}

export function forbids(users: Users, user: string, authority: Authority): Refusal | null {
  if (authority === "anyone" || users.isGM(user)) return null;
  if (authority === "gm") return refuse("gmOnly");
  return users.owns(user, authority.owner) ? null : refuse("notOwner");
}

function contextFor(office: Office, sender: string, key: string): SenderContext {
  return { ...office.context, gm: office.desk.host.users.isGM(sender), key };
}

export async function carryOut(office: Office, received: Received): Promise<Refusal | null> {
  const { id, sender, command } = received;
  if (command.type === "start") return start(office, received, command);
  const card = office.desk.ledger.cardFor(command.key);
  if (!card?.action) return refuse(card ? "damaged" : "cardGone");
  const { action } = card;
  const outcome = action.taken.has(id) ? null : decide(office, action, sender, command);
  if (outcome === null || isRefusal(outcome)) {
    // An answer is final, so no late write may contradict it.
    await office.fence(action);
    return outcome;
  }
  const { procedure, state } = action;
  if (command.type === "act" && procedure.orders) {
    const orders = procedure.orders(state, v.parse(procedure.schemas.intent, command.intent), office.desk.world);
    // The intent is recorded last, so that a referee who takes over half-way does what is left.
    await carryOutBatch(office, received, orders);
    outcome.events = office.advanced(action, outcome.events ?? []);
  }
  await office.append(action, { ...outcome, id });
  return office.desk.ledger.card(action.messageId) ? null : refuse("cardGone");
}

async function start(office: Office, received: Received, command: CommandOf<"start">): Promise<Refusal | null> {
  const { id, sender, again } = received;
  const { host, ledger, marks } = office.desk;
  const found = ledger.action(command.key);
  if (again && !(found && startOf(found) === id)) {
    await office.write(() => host.store.mark(marks.takeOverStart(id, office.term)));
  }
  // Only after the mark: until then an earlier referee's card counts, and its deletion refuses the start on every tab.
  if (ledger.buried.has(id)) return refuse("cardGone");

  const procedure = ledger.procedures.get(command.kind);
  if (!procedure) return refuse("unknownKind");
  const parsed = v.safeParse(procedure.schemas.start, command.start, { abortEarly: true });
  if (!parsed.success) return refuse("malformed");
  const card = ledger.cardFor(command.key);
  if (card) {
    if (card.action?.procedure !== procedure) return refuse("damaged");
    await office.fence(card.action);
    return null;
  }
  const decision =
    forbids(host.users, sender, procedure.mayOpen(parsed.output)) ??
    procedure.open(parsed.output, contextFor(office, sender, command.key));
  if (isRefusal(decision)) return decision;
  const events = office.advanced({ procedure, key: command.key, state: procedure.initial }, decision);
  await office.create(procedure, command.key, { id, events }, command.private ? sender : null);
  return null;
}

function decide(
  office: Office,
  action: Action,
  sender: string,
  command: Exclude<Command, { type: "start" }>,
): Entry | Refusal {
  if (command.type !== "act" && !office.desk.host.users.isGM(sender)) return refuse("gmOnly");
  // Only a plan that could not be finished is still open here.
  if (action.landing) return refuse("refereeFault");
  if (command.type === "act") return act(office, action, sender, command);
  return command.type === "undo" ? undo(office, action, command) : resolve(office, action, command);
}

function act(office: Office, action: Action, sender: string, command: CommandOf<"act">): Entry | Refusal {
  const { users } = office.desk.host;
  const { procedure, state } = action;
  const parsed = v.safeParse(procedure.schemas.intent, command.intent, { abortEarly: true });
  if (!parsed.success) return refuse("malformed");
  const intent = parsed.output;
  if (action.voided) return refuse("voided");
  if (command.epoch !== action.epoch) return refuse("late");
  if (command.phase !== action.phase && !procedure.timeless?.(intent)) return refuse("late");
  const decision =
    forbids(users, sender, procedure.mayAct(state, intent)) ??
    procedure.decide(state, intent, contextFor(office, sender, action.key));
  return isRefusal(decision) ? decision : { events: office.advanced(action, decision) };
}

function undo(office: Office, action: Action, { epoch, scope, landings }: CommandOf<"undo">): Entry | Refusal {
  if (epoch !== action.epoch || (scope === "last" && landings !== action.landings.length)) return refuse("late");
  const point = undoPoint(action, scope);
  return point === null ? refuse("nothingToUndo") : undoEntry(office, action, point);
}

function resolve(office: Office, action: Action, command: CommandOf<"resolve">): Entry | Refusal {
  const conflict = action.conflicts.find(({ id }) => id === command.conflict);
  if (!conflict) return refuse("late");
  const { id, uuid, path, after } = conflict;
  const before = office.desk.world.stored(uuid, path);
  if (!command.apply || before === undefined || sameValue(before, after)) return { resolves: id };
  return { resolves: id, changes: [{ uuid, path, before, after }] };
}
