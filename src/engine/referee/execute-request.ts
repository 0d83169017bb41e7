/** What the referee does with a request: one entry, or a rejection. */
import { isEqual } from "es-toolkit";
import * as v from "valibot";
import { isRejection, reject, type Authority, type Rejection, type SenderContext } from "../workflow/workflow";
import type { WorkflowRun } from "./run";
import { carryOutBatch } from "./start-many";
import type { Users } from "./host";
import { getRunStart } from "./card";
import type { LogEntry } from "./log";
import type { Lease } from "./leadership/lease";
import type { RefereeRequest, RefereeRequestOf } from "./protocol";
import { closeEarlierStarts } from "./leadership/late-starts";
import { deleteUnneededCards } from "./retention";
import { buildUndoEntry, findUndoPoint } from "./undo";

export interface ReceivedRequest {
  id: string;
  /** As the server names them. */
  sender: string;
  /** Whether an earlier referee was asked too. */
  again: boolean;
  refereeRequest: RefereeRequest;
}

export function validateAuthority(users: Users, user: string, authority: Authority): Rejection | null {
  if (authority === "anyone" || users.isGM(user)) return null;
  if (authority === "gm") return reject("gmOnly");
  const actors = "owners" in authority ? authority.owners : [authority.owner];
  return actors.every((actor) => users.owns(user, actor)) ? null : reject("notOwner");
}

function createSenderContext(lease: Lease, sender: string, key: string): SenderContext {
  return { ...lease.context, gm: lease.services.host.users.isGM(sender), key };
}

export async function executeRequest(lease: Lease, received: ReceivedRequest): Promise<Rejection | null> {
  const { id, sender, refereeRequest } = received;
  if (refereeRequest.type === "start") return start(lease, received, refereeRequest);
  if (refereeRequest.type === "startMany") return startMany(lease, received, refereeRequest);
  if (refereeRequest.type === "delete") {
    if (!lease.services.host.users.isGM(sender)) return reject("gmOnly");
    await deleteUnneededCards(lease, refereeRequest.cards);
    return null;
  }
  const card = lease.services.runStore.cardFor(refereeRequest.key);
  if (!card?.run) return reject(card ? "damaged" : "cardGone");
  const { run } = card;
  const outcome = run.taken.has(id) ? null : decide(lease, run, sender, refereeRequest);
  if (outcome === null || isRejection(outcome)) {
    // An answer is final, so no late write may contradict it.
    await lease.fence(run);
    return outcome;
  }
  const { workflow, state } = run;
  if (refereeRequest.type === "act" && workflow.orders) {
    const orders = workflow.orders(
      state,
      v.parse(workflow.schemas.command, refereeRequest.command),
      lease.services.world,
    );
    // Other writes come before this entry. An earlier referee's must not slip in under a decision already made.
    if (orders.length > 0) await lease.fence(run);
    // The request is recorded last, so that a referee who takes over half-way does what is left.
    await carryOutBatch(lease, received, orders);
    outcome.events = lease.addFollowingEvents(run, outcome.events ?? []);
  }
  // A card that arrived after this undo was planned would escape it.
  if (outcome.undoSteps) {
    await lease.fence(run);
    await closeEarlierStarts(lease);
  }
  // This card may have been fenced meanwhile, and the entry must follow that one.
  await lease.append(lease.services.runStore.card(run.messageId)?.run ?? run, { ...outcome, id });
  return lease.services.runStore.card(run.messageId) ? null : reject("cardGone");
}

async function start(
  lease: Lease,
  received: ReceivedRequest,
  refereeRequest: RefereeRequestOf<"start">,
): Promise<Rejection | null> {
  const { id, sender, again } = received;
  const { host, runStore, marks } = lease.services;
  await closeEarlierStarts(lease);
  const found = runStore.getRun(refereeRequest.key);
  if (again && !(found && getRunStart(found) === id)) {
    await lease.write(() => host.store.mark(marks.takeOverStart(id, lease.term)));
  }
  // Only after the mark: until then an earlier referee's card counts, and its deletion refuses the start on every tab.
  if (runStore.deletedStarts.has(id)) return reject("cardGone");

  const workflow = runStore.workflows.get(refereeRequest.kind);
  if (!workflow) return reject("unknownKind");
  const parsed = v.safeParse(workflow.schemas.start, refereeRequest.start, { abortEarly: true });
  if (!parsed.success) return reject("malformed");
  const card = runStore.cardFor(refereeRequest.key);
  if (card) {
    if (card.run?.workflow !== workflow) return reject("damaged");
    await lease.fence(card.run);
    return null;
  }
  const decision =
    validateAuthority(host.users, sender, workflow.mayOpen(parsed.output)) ??
    workflow.open(parsed.output, createSenderContext(lease, sender, refereeRequest.key));
  if (isRejection(decision)) return decision;
  const events = lease.addFollowingEvents({ workflow, key: refereeRequest.key, state: workflow.initial }, decision);
  await lease.create(workflow, refereeRequest.key, { id, events }, refereeRequest.private ? sender : null);
  return null;
}

/** The sender must be allowed every start. It is rejected by the rules only if they reject every one. */
async function startMany(
  lease: Lease,
  received: ReceivedRequest,
  { kind, starts }: RefereeRequestOf<"startMany">,
): Promise<Rejection | null> {
  const { host, runStore } = lease.services;
  const workflow = runStore.workflows.get(kind);
  if (!workflow) return reject("unknownKind");
  for (const order of starts) {
    const parsed = v.safeParse(workflow.schemas.start, order.start, { abortEarly: true });
    if (!parsed.success) return reject("malformed");
    const rejection = validateAuthority(host.users, received.sender, workflow.mayOpen(parsed.output));
    if (rejection) return rejection;
  }
  const orders = starts.map((order, index) => ({ ...order, kind, id: String(index) }));
  const rejections = await carryOutBatch(lease, received, orders);
  return rejections.length === orders.length ? (rejections[0] ?? null) : null;
}

function decide(
  lease: Lease,
  run: WorkflowRun,
  sender: string,
  refereeRequest: Exclude<RefereeRequest, { type: "start" | "startMany" | "delete" }>,
): LogEntry | Rejection {
  if (refereeRequest.type !== "act" && !lease.services.host.users.isGM(sender)) return reject("gmOnly");
  // Only a plan that could not be finished is still open here.
  if (run.landing) return reject("refereeFault");
  if (refereeRequest.type === "act") return act(lease, run, sender, refereeRequest);
  return refereeRequest.type === "undo" ? undo(lease, run, refereeRequest) : resolve(lease, run, refereeRequest);
}

function act(
  lease: Lease,
  run: WorkflowRun,
  sender: string,
  refereeRequest: RefereeRequestOf<"act">,
): LogEntry | Rejection {
  const { users } = lease.services.host;
  const { workflow, state } = run;
  const parsed = v.safeParse(workflow.schemas.command, refereeRequest.command, { abortEarly: true });
  if (!parsed.success) return reject("malformed");
  const command = parsed.output;
  if (run.voided) return reject("voided");
  if (refereeRequest.epoch !== run.epoch) return reject("late");
  if (refereeRequest.phase !== run.phase && !workflow.timeless?.(command)) return reject("late");
  const decision =
    validateAuthority(users, sender, workflow.mayAct(state, command)) ??
    workflow.decide(state, command, createSenderContext(lease, sender, run.key));
  if (isRejection(decision)) return decision;
  const undoSteps = workflow.undoSteps?.(run, command, lease.services.world) ?? [];
  return { events: lease.addFollowingEvents(run, decision), ...(undoSteps.length > 0 && { undoSteps }) };
}

function undo(
  lease: Lease,
  run: WorkflowRun,
  { epoch, scope, landings }: RefereeRequestOf<"undo">,
): LogEntry | Rejection {
  if (epoch !== run.epoch || (scope === "last" && landings !== run.landings.length)) return reject("late");
  const point = findUndoPoint(run, scope);
  if (point === null) return reject("nothingToUndo");
  const made = run.consequences.filter(({ at }) => at >= (point === "void" ? 0 : point));
  const { world } = lease.services;
  const rejection = run.workflow.validateUndo?.(made, world, run.state);
  if (rejection) return rejection;
  const others = run.workflow.undoneWith?.(run.state, world) ?? [];
  return { ...buildUndoEntry(lease, run, point), ...(others.length > 0 && { undoSteps: [others] }) };
}

function resolve(lease: Lease, run: WorkflowRun, refereeRequest: RefereeRequestOf<"resolve">): LogEntry | Rejection {
  const conflict = run.conflicts.find(({ id }) => id === refereeRequest.conflict);
  if (!conflict) return reject("late");
  const { id, uuid, path, after } = conflict;
  const before = lease.services.world.stored(uuid, path);
  if (!refereeRequest.apply || before === undefined || isEqual(before, after)) return { resolves: id };
  return { resolves: id, changes: [{ uuid, path, before, after }] };
}
