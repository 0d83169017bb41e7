/** Flame is paid once: in each landing, what a fighter burns is what its facts say, and no card pays for its art twice. */
import type { ArtFact } from "../../../src/rules/effects/facts";
import { eventsOf, type CardHistory } from "./history";
import type { Network } from "./network";

const KINDS = ["art", "exchange", "shot", "blow", "blast", "rollArts"];
const BURNT = "system.flame.burnt";

export function listFacts(events: readonly unknown[]): ArtFact[] {
  return events.flatMap((event) => {
    const { facts, arts } = event as { facts?: ArtFact[]; arts?: ArtFact[] };
    return facts ?? arts ?? [];
  });
}

function countBurnt({ key, data = {} }: ArtFact): number {
  if (key === "used") return Number(data.burn);
  if (key === "flameLost") return Number(data.amount);
  return key === "flameGained" ? -Number(data.amount) : 0;
}

function* checkCard(network: Network, card: CardHistory): Generator<string> {
  const payments = eventsOf(card).filter((event) => (event as { type: string }).type === "paid");
  if (payments.length > 1) yield `Flame was paid twice: ${card.id}`;
  for (const { entry } of card.chain.filter((each) => each.entry.u === undefined && each.entry.e)) {
    const facts = listFacts(entry.e ?? []);
    for (const { uuid } of facts.length > 0 ? network.initial.actors : []) {
      const owed = facts.filter(({ actor }) => actor === uuid).reduce((sum, fact) => sum + countBurnt(fact), 0);
      const [, , before = 0, after = 0] = entry.c?.find(([each, path]) => each === uuid && path === BURNT) ?? [];
      if (owed !== 0) network.count("payments of Flame counted");
      if (Number(after) - Number(before) !== owed) yield `Flame does not add up: ${card.id} owed ${owed} of ${uuid}`;
    }
  }
}

export function checkFlame(network: Network, cards: readonly CardHistory[]): string[] {
  return cards.filter(({ kind }) => KINDS.includes(kind)).flatMap((card) => [...checkCard(network, card)]);
}
