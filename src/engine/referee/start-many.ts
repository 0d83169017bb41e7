/** The orders that one request gives to other cards. One that the rules refuse is left out, and the rest go ahead. */
import * as v from "valibot";
import { isRejection, type BatchOrder, type Rejection, type SenderContext } from "../workflow/workflow";
import type { ReceivedRequest } from "./execute-request";
import type { NewCard } from "./host";
import { closeEarlierStarts } from "./leadership/late-starts";
import type { Lease } from "./leadership/lease";
import { getBatchKey } from "./protocol";
import { overrideRunState } from "./create-snapshot";

/** Resolves to the rejections of the starts that were left out. */
export async function carryOutBatch(
  lease: Lease,
  received: ReceivedRequest,
  orders: readonly BatchOrder[],
): Promise<Rejection[]> {
  const { host, runStore } = lease.services;
  if (orders.some((order) => "start" in order)) await closeEarlierStarts(lease);
  const context = { ...lease.context, gm: host.users.isGM(received.sender) };
  const cards: NewCard[] = [];
  const rejections: Rejection[] = [];
  for (const order of orders) {
    if (!("start" in order)) continue;
    // A card from a stalled referee has the same key, so only one of the two counts.
    const key = getBatchKey(received.id, order.id);
    const workflow = runStore.workflows.get(order.kind);
    // An earlier referee's card stands for this start, so it must not be disowned as late.
    const found = runStore.getRun(key);
    if (found) await lease.fence(found);
    if (!workflow || runStore.cardFor(key) || runStore.deletedStarts.has(key)) continue;
    const decision = workflow.open(v.parse(workflow.schemas.start, order.start), { ...context, key });
    if (isRejection(decision)) {
      rejections.push(decision);
      continue;
    }
    const events = lease.addFollowingEvents({ workflow, key, state: workflow.initial }, decision);
    const card = lease.buildCard(workflow, key, { id: key, events }, order.private ? received.sender : null);
    cards.push(card);
    context.world = overrideRunState(context.world, workflow.kind, key, card.state);
  }
  if (cards.length > 0) await lease.write(() => host.store.createCards(cards));
  for (const order of orders) {
    if ("commands" in order)
      await applyCommands(lease, order.commands, { ...lease.context, gm: context.gm, key: order.key });
  }
  return rejections;
}

/** All the requests for one card go into one entry. */
async function applyCommands(lease: Lease, commands: readonly unknown[], context: SenderContext): Promise<void> {
  const run = lease.services.runStore.getRun(context.key);
  if (!run || run.voided || run.landing) return;
  const { workflow } = run;
  let { state } = run;
  const events: unknown[] = [];
  for (const command of commands) {
    const decision = workflow.decide(state, v.parse(workflow.schemas.command, command), context);
    if (isRejection(decision)) continue;
    for (const event of decision) state = workflow.evolve(state, event);
    events.push(...decision);
  }
  if (events.length > 0) await lease.append(run, { events: lease.addFollowingEvents(run, events) });
}
