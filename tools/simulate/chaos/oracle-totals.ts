/** Ammunition, bombs and time add up: what is there at the end is what was there at first, less what the cards used. */
import type { WeaponData } from "../../../src/rules/character/types";
import { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import { CLOCK } from "../../../src/engine/workflow/snapshot";
import { eventsOf, isVoid, type CardHistory } from "./history";
import type { Network } from "./network";
import { eventsOfType, weaponUses, type Use } from "./records";

const SECONDS_IN_DAY = 86_400;

/** Whether a person had the last word on a document: by an edit, or in a conflict. */
export function wasSetByHand(network: Network, cards: readonly CardHistory[], uuid: string): boolean {
  if (network.journal.some((operation) => operation.type === "edit" && operation.uuid === uuid)) return true;
  return cards.some(({ chain }) =>
    chain.some(({ entry }, index) => {
      const changes = entry.c ?? [];
      const unwritten = chain.slice(index + 1).find((later) => later.entry.l)?.entry.l ?? [];
      const disputed = changes.filter((_, at) => unwritten.includes(at));
      return [...disputed, ...(entry.x ?? [])].some(([each]) => each === uuid);
    }),
  );
}

function roundsIn({ ammo }: WeaponData): number {
  return ammo.value + (ammo.reserve ?? 0);
}

function roundsOf(uses: readonly Use[]): number {
  return uses.reduce((sum, { rounds }) => sum + rounds, 0);
}

function* checkWeapons(network: Network, cards: readonly CardHistory[]): Generator<string> {
  const last = new MemoryWorld(network.world.data);
  const uses = cards.flatMap(weaponUses);
  for (const actor of network.initial.actors) {
    for (const { id, uuid, system } of actor.items.filter(({ type }) => type === "weapon")) {
      const [before, after] = [system as WeaponData, last.stored(uuid, "system") as WeaponData | undefined];
      // A reserve of null never runs out.
      if (!after || (before.ammo.max > 0 && before.ammo.reserve === null) || wasSetByHand(network, cards, uuid))
        continue;
      const own = uses.filter((use) => use.actor === actor.uuid && use.weapon === id);
      const certain = own.filter(({ doubtful }) => !doubtful);
      if (before.ammo.max > 0) {
        const [least, most, spent] = [roundsOf(certain), roundsOf(own), roundsIn(before) - roundsIn(after)];
        if (most > 0) network.count("weapons whose rounds were counted");
        if (spent < least || spent > most) yield `Ammunition does not add up: ${uuid} fired ${most} and spent ${spent}`;
      } else if (own.length === certain.length && own.some(({ thrown }) => thrown)) {
        network.count("bombs counted");
        if (own.length > 1) yield `Bombs do not add up: ${uuid} was thrown ${own.length} times`;
        const isGone = after.ammo.max > 0 ? roundsIn(after) === 0 : after.lost;
        if (!isGone) yield `Bombs do not add up: ${uuid} was thrown, and can be used again`;
      }
    }
  }
}

function secondsPassed(card: CardHistory): number {
  if (card.deleted === "byReferee" || isVoid(card)) return 0;
  const events = eventsOf(card) as { type: string; seconds?: number; days?: number; clock?: boolean }[];
  const { seconds = 0, days = 0, clock = false } = events[0] ?? {};
  if (card.kind === "sword") return seconds * eventsOfType(events, "passed").length;
  return clock ? days * SECONDS_IN_DAY * eventsOfType(events, "landed").length : 0;
}

function* checkTime(network: Network, cards: readonly CardHistory[]): Generator<string> {
  const timed = cards.filter(({ kind }) => kind === "sword" || kind === "care");
  if (timed.length === 0 || wasSetByHand(network, cards, CLOCK.uuid)) return;
  const played = timed.reduce((sum, card) => sum + secondsPassed(card), 0);
  const passed = network.world.data.time - network.initial.time;
  if (played !== passed) yield `Time does not add up: the cards took ${played} s, and the clock moved ${passed} s`;
}

export function checkTotals(network: Network, cards: readonly CardHistory[]): string[] {
  return [...checkWeapons(network, cards), ...checkTime(network, cards)];
}
