/** The server's journal, read without any of the referee's code, so that a fault there cannot hide itself. */
import type { StoredEntry } from "../../../src/engine/referee/log";
import type { Operation } from "./server";

export interface Written {
  seq: number;
  term: number;
  entry: StoredEntry;
  /** Its place in the journal. */
  time: number;
  /** No higher term had been claimed when it arrived. */
  timely: boolean;
}

export interface CardHistory {
  id: string;
  key: string;
  kind: string;
  entries: Written[];
  /** The entries that count, oldest first. */
  chain: Written[];
  deleted: "byHand" | "byReferee" | null;
}

function chainOf(entries: readonly Written[]): Written[] {
  const chain: Written[] = [];
  let link = entries.toSorted((a, b) => a.term - b.term || a.seq - b.seq).at(-1);
  while (link) {
    chain.unshift(link);
    const { seq, entry } = link;
    const term = entry.p ? Number.parseInt(entry.p, 36) : link.term;
    link = entries.find((each) => each.seq === seq - 1 && each.term === term);
  }
  return chain;
}

/** The events that a card's chain leaves standing. */
export function eventsOf({ chain }: CardHistory): unknown[] {
  return chain.reduce<unknown[]>(
    (events, { entry }) => [...(typeof entry.u === "number" ? events.slice(0, entry.u) : events), ...(entry.e ?? [])],
    [],
  );
}

/** Whether it was undone with no checkpoint to return to. */
export function isVoid({ chain }: CardHistory): boolean {
  return chain.some(({ entry }) => entry.u === "void");
}

export function cardHistories(journal: readonly Operation[]): CardHistory[] {
  const cards = new Map<string, CardHistory>();
  let claimed = 0;
  journal.forEach((operation, time) => {
    const add = (id: string, position: string, entry: unknown): void => {
      const [seq = "", name = ""] = position.split("_");
      const term = Number.parseInt(name, 36);
      const written = { seq: Number(seq), term, entry: entry as StoredEntry, time, timely: term >= claimed };
      cards.get(id)?.entries.push(written);
    };
    if (operation.type === "mark") {
      const claims = Object.entries(operation.patch.set).filter(([, meaning]) => meaning === "claim");
      claimed = Math.max(claimed, ...claims.map(([name]) => Number.parseInt(name, 36)));
    } else if (operation.type === "createCard") {
      const { id, system } = operation.card;
      cards.set(id, { id, key: system.key, kind: system.kind, entries: [], chain: [], deleted: null });
      for (const [position, entry] of Object.entries(system.events)) add(id, position, entry);
    } else if (operation.type === "append") add(operation.id, operation.position, operation.entry);
    else if (operation.type === "deleteMessages") {
      for (const card of operation.ids.flatMap((id) => cards.get(id) ?? [])) {
        card.deleted ??= operation.byHand ? "byHand" : "byReferee";
      }
    }
  });
  return [...cards.values()].map((card) => ({ ...card, chain: chainOf(card.entries) }));
}
