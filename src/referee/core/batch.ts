/** The orders that one intent gives to other cards. One that the rules refuse is left out, and the rest go ahead. */
import * as v from "valibot";
import { isRefusal, type BatchOrder, type SenderContext } from "../../rules/procedure/procedure";
import type { Received } from "./commands";
import type { NewCard } from "./host";
import type { Office } from "./office";
import { worldWith } from "./world";

export async function carryOutBatch(office: Office, received: Received, orders: readonly BatchOrder[]): Promise<void> {
  const { host, ledger } = office.desk;
  const context = { ...office.context, gm: host.users.isGM(received.sender) };
  const cards: NewCard[] = [];
  for (const order of orders) {
    if (!("start" in order)) continue;
    // A card from a stalled referee has the same key, so only one of the two counts.
    const key = `${received.id}o${order.id}`;
    const procedure = ledger.procedures.get(order.kind);
    if (!procedure || ledger.cardFor(key) || ledger.buried.has(key)) continue;
    const decision = procedure.open(v.parse(procedure.schemas.start, order.start), { ...context, key });
    if (isRefusal(decision)) continue;
    const events = office.advanced({ procedure, key, state: procedure.initial }, decision);
    const card = office.newCard(procedure, key, { id: key, events }, order.private ? received.sender : null);
    cards.push(card);
    context.world = worldWith(context.world, procedure.kind, key, card.state);
  }
  if (cards.length > 0) await office.write(() => host.store.createCards(cards));
  for (const order of orders) {
    if ("intents" in order) await actOn(office, order.intents, { ...office.context, gm: context.gm, key: order.key });
  }
}

/** All the intents for one card go into one entry. */
async function actOn(office: Office, intents: readonly unknown[], context: SenderContext): Promise<void> {
  const action = office.desk.ledger.action(context.key);
  if (!action || action.voided || action.landing) return;
  const { procedure } = action;
  let { state } = action;
  const events: unknown[] = [];
  for (const intent of intents) {
    const decision = procedure.decide(state, v.parse(procedure.schemas.intent, intent), context);
    if (isRefusal(decision)) continue;
    for (const event of decision) state = procedure.evolve(state, event);
    events.push(...decision);
  }
  if (events.length > 0) await office.append(action, { events: office.advanced(action, events) });
}
