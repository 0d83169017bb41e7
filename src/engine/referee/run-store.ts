import { compact, dropWhile } from "es-toolkit";
import type { RunScope, RunSnapshot } from "../workflow/snapshot";
import type { WorkflowRun } from "./run";
import {
  readCard,
  summarizeCard,
  summarizeFinishedCard,
  type CardSummary,
  type ParsedCard,
  type Workflows,
} from "./card";
import type { StoredCard, StoredRoll } from "./host";
import { MAX_ANSWERS } from "./limits";
import type { Claims } from "./leadership/claims";

const getTerm = (card: CardSummary): number => card.read().run?.head.term ?? 0;
const listRunsOn = (cards: readonly CardSummary[]): WorkflowRun[] => cards.flatMap((card) => card.read().run ?? []);

/**
 * Every run card and tagged roll in the chat log. An open card is folded when it arrives, and a finished one when it
 * is first read, so a long log is quick to load. Either way it is folded once, and no rule runs again for an old card.
 */
export class RunStore {
  /** The highest term on any card seen. */
  highestTerm = 0;
  /** Goes up whenever a run begins, changes or is deleted. */
  revision = 0;
  /** The starts whose cards were deleted while this tab watched. */
  readonly deletedStarts = new Set<string>();
  readonly #cards = new Map<string, CardSummary>();
  readonly #cardsByKey = new Map<string, Set<string>>();
  /** Of the cards that share a key, the one that counts. */
  readonly #chosen = new Map<string, CardSummary>();
  readonly #views = new Map<string, RunSnapshot[]>();
  readonly #rolls = new Map<string, StoredRoll>();

  constructor(
    readonly workflows: Workflows,
    private readonly marks: Claims,
    private readonly changed: (key: string) => void,
  ) {}

  knows(messageId: string): boolean {
    return this.#cards.has(messageId) || this.#rolls.has(messageId);
  }

  card(messageId: string): ParsedCard | undefined {
    return this.#cards.get(messageId)?.read();
  }

  cardFor(key: string): ParsedCard | undefined {
    return this.#chosen.get(key)?.read();
  }

  getRun(key: string): WorkflowRun | undefined {
    return this.cardFor(key)?.run;
  }

  /** Oldest first. It folds every card. */
  get runs(): WorkflowRun[] {
    return listRunsOn([...this.#chosen.values()]);
  }

  get open(): WorkflowRun[] {
    return listRunsOn([...this.#chosen.values()].filter(({ open }) => open));
  }

  /** Cards that a stalled referee made, and that do not count. */
  get surplus(): WorkflowRun[] {
    return listRunsOn([...this.#cards.values()].filter((card) => !this.#counts(card)));
  }

  /** The runs of one kind that stand, oldest first. It folds only the cards in `scope`. */
  views(kind: string, scope?: RunScope): RunSnapshot[] {
    const name = JSON.stringify([kind, scope]);
    const views =
      this.#views.get(name) ??
      listRunsOn(this.#listInScope(scope).filter((card) => card.kind === kind))
        .filter(({ voided }) => !voided)
        .map(({ key, state }) => ({ key, state }));
    this.#views.set(name, views);
    return views;
  }

  setCard(stored: StoredCard): void {
    const last = this.#cards.get(stored.id);
    const finished = last?.parsed ? undefined : summarizeFinishedCard(stored, this.workflows);
    // Nothing has read the card, so nothing need be told.
    if (finished && last?.key === finished.key && last.term === finished.term)
      return void Object.assign(last, finished);
    const card = finished ?? summarizeCard(readCard(stored, this.workflows, last?.parsed));
    if (card.parsed && card.parsed === last?.parsed) return;
    if (last && last.key !== card.key) this.#remove(last);
    this.#cards.set(card.id, card);
    this.highestTerm = Math.max(this.highestTerm, card.term);
    if (card.key === null) return;
    this.#cardsByKey.set(card.key, (this.#cardsByKey.get(card.key) ?? new Set<string>()).add(card.id));
    this.#choose(card.key);
  }

  /** The earliest comes first. */
  rollsFor(key: string): StoredRoll[] {
    return [...this.#rolls.values()].filter(({ answers }) => answers.key === key);
  }

  setRoll(roll: StoredRoll): void {
    // A card that is edited to answer another run goes to the back of the line.
    if (this.#rolls.get(roll.id)?.answers.key !== roll.answers.key) this.#rolls.delete(roll.id);
    this.#rolls.set(roll.id, roll);
  }

  deleteMessage(id: string): void {
    this.#rolls.delete(id);
    const card = this.#cards.get(id);
    if (!card) return;
    const start = this.#counts(card) && card.start;
    if (start) this.deletedStarts.add(start);
    const [oldest] = this.deletedStarts;
    if (oldest && this.deletedStarts.size > MAX_ANSWERS) this.deletedStarts.delete(oldest);
    this.#remove(card);
  }

  /** Call when the marks have changed. */
  review(): void {
    for (const key of this.#cardsByKey.keys()) this.#choose(key);
  }

  #counts(card: CardSummary): boolean {
    return card.key !== null && this.#chosen.get(card.key) === card;
  }

  #listInScope(scope?: RunScope): CardSummary[] {
    if (typeof scope === "object" && "key" in scope) return compact([this.#chosen.get(scope.key)]);
    const cards = [...this.#chosen.values()];
    if (scope === "open") return cards.filter(({ open }) => open);
    return scope ? dropWhile(cards, ({ key }) => key !== scope.from) : cards;
  }

  #remove({ id, key }: CardSummary): void {
    this.#cards.delete(id);
    if (key === null) return;
    this.#cardsByKey.get(key)?.delete(id);
    this.#choose(key);
  }

  #choose(key: string): void {
    const cards = [...(this.#cardsByKey.get(key) ?? [])].flatMap((id) => this.#cards.get(id) ?? []);
    if (cards.length === 0) this.#cardsByKey.delete(key);
    const [chosen] = cards
      .filter(({ start, term }) => !this.marks.disowns(start, term))
      .sort((a, b) => getTerm(b) - getTerm(a) || (a.id < b.id ? -1 : 1));
    if (chosen === this.#chosen.get(key)) return;
    if (chosen) this.#chosen.set(key, chosen);
    else this.#chosen.delete(key);
    this.revision++;
    this.#views.clear();
    this.changed(key);
  }
}
