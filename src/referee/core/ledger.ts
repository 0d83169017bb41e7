import type { ActionView } from "../../rules/procedure/world";
import type { Action } from "./action";
import { readCard, type Card, type Procedures } from "./card";
import type { StoredCard, StoredRoll } from "./host";
import type { Marks } from "./marks";

const termOf = (card: Card): number => card.action?.head.term ?? 0;
export const startOf = (action: Action): string | undefined => action.taken.keys().next().value;

/** Every action card and tagged roll in the chat log, folded once and indexed, so that old cards cost nothing. */
export class Ledger {
  /** The highest term on any card seen. */
  highestTerm = 0;
  /** The starts whose cards were deleted while this tab watched. */
  readonly buried = new Set<string>();
  readonly #cards = new Map<string, Card>();
  readonly #rivals = new Map<string, Set<string>>();
  /** Of the cards that share a key, the one that counts. */
  readonly #chosen = new Map<string, Card>();
  readonly #open = new Map<string, Action>();
  readonly #surplus = new Map<string, Action>();
  readonly #views = new Map<string, ActionView[]>();
  readonly #rolls = new Map<string, StoredRoll>();
  readonly #rollsByKey = new Map<string, Map<string, StoredRoll>>();

  constructor(
    readonly procedures: Procedures,
    private readonly marks: Marks,
    private readonly changed: (key: string) => void,
  ) {}

  knows(messageId: string): boolean {
    return this.#cards.has(messageId) || this.#rolls.has(messageId);
  }

  card(messageId: string): Card | undefined {
    return this.#cards.get(messageId);
  }

  cardFor(key: string): Card | undefined {
    return this.#chosen.get(key);
  }

  action(key: string): Action | undefined {
    return this.#chosen.get(key)?.action;
  }

  get open(): Action[] {
    return [...this.#open.values()];
  }

  /** Cards that a stalled referee made, and that do not count. */
  get surplus(): Action[] {
    return [...this.#surplus.values()];
  }

  /** The actions of one kind that stand, oldest first. Each view's `state` stays current. */
  views(kind: string): ActionView[] {
    let views = this.#views.get(kind);
    if (!views) {
      const chosen = this.#chosen;
      views = [];
      for (const [key, { action }] of chosen) {
        if (action?.procedure.kind !== kind || action.voided) continue;
        views.push({
          key,
          get state() {
            return (chosen.get(key)?.action ?? action).state;
          },
        });
      }
      this.#views.set(kind, views);
    }
    return views;
  }

  setCard(stored: StoredCard): void {
    const last = this.#cards.get(stored.id);
    const card = readCard(stored, this.procedures, last);
    if (card === last) return;
    if (last && last.key !== card.key) this.#remove(last);
    this.#cards.set(card.id, card);
    this.highestTerm = Math.max(this.highestTerm, termOf(card));
    if (card.key === null) return;
    this.#rivals.set(card.key, (this.#rivals.get(card.key) ?? new Set<string>()).add(card.id));
    this.#choose(card.key);
  }

  /** The earliest comes first. */
  rollsFor(key: string): StoredRoll[] {
    return [...(this.#rollsByKey.get(key)?.values() ?? [])];
  }

  setRoll(roll: StoredRoll): void {
    const { key } = roll.answers;
    if (this.#rolls.get(roll.id)?.answers.key !== key) this.#removeRoll(roll.id);
    this.#rolls.set(roll.id, roll);
    this.#rollsByKey.set(key, (this.#rollsByKey.get(key) ?? new Map<string, StoredRoll>()).set(roll.id, roll));
  }

  deleteMessage(id: string): void {
    this.#removeRoll(id);
    const card = this.#cards.get(id);
    if (!card) return;
    const start = card.action && !this.#surplus.has(id) && startOf(card.action);
    if (start) this.buried.add(start);
    this.#remove(card);
  }

  /** Call when the marks have changed. */
  review(): void {
    for (const key of this.#rivals.keys()) this.#choose(key);
  }

  #removeRoll(id: string): void {
    const key = this.#rolls.get(id)?.answers.key;
    if (key === undefined) return;
    this.#rolls.delete(id);
    this.#rollsByKey.get(key)?.delete(id);
    if (this.#rollsByKey.get(key)?.size === 0) this.#rollsByKey.delete(key);
  }

  #remove({ id, key }: Card): void {
    this.#cards.delete(id);
    this.#surplus.delete(id);
    if (key === null) return;
    this.#rivals.get(key)?.delete(id);
    this.#choose(key);
  }

  #choose(key: string): void {
    const rivals = [...(this.#rivals.get(key) ?? [])].flatMap((id) => this.#cards.get(id) ?? []);
    if (rivals.length === 0) this.#rivals.delete(key);
    const [chosen] = rivals
      .filter(({ action }) => !action || !this.marks.disowns(startOf(action), action.head.term))
      .sort((a, b) => termOf(b) - termOf(a) || (a.id < b.id ? -1 : 1));
    for (const card of rivals) {
      if (card !== chosen && card.action) this.#surplus.set(card.id, card.action);
      else this.#surplus.delete(card.id);
    }

    const last = this.#chosen.get(key);
    if (chosen === last) return;
    if (chosen) this.#chosen.set(key, chosen);
    else this.#chosen.delete(key);
    if (chosen?.open) this.#open.set(key, chosen.action);
    else this.#open.delete(key);
    const [was, is] = [last?.action, chosen?.action];
    if (was?.procedure !== is?.procedure || was?.voided !== is?.voided) this.#views.clear();
    this.changed(key);
  }
}
