import type { RunSnapshot } from "../workflow/snapshot";
import type { WorkflowRun } from "./run";
import { readCard, type ParsedCard, type Workflows } from "./card";
import type { StoredCard, StoredRoll } from "./host";
import { MAX_ANSWERS } from "./limits";
import type { Claims } from "./leadership/claims";

const getTerm = (card: ParsedCard): number => card.run?.head.term ?? 0;
export const getRunStart = (run: WorkflowRun): string | undefined => run.taken.keys().next().value;

/** Every run card and tagged roll in the chat log, folded once, so that no rule runs again for an old card. */
export class RunStore {
  /** The highest term on any card seen. */
  highestTerm = 0;
  /** The starts whose cards were deleted while this tab watched. */
  readonly deletedStarts = new Set<string>();
  readonly #cards = new Map<string, ParsedCard>();
  readonly #cardsByKey = new Map<string, Set<string>>();
  /** Of the cards that share a key, the one that counts. */
  readonly #chosen = new Map<string, ParsedCard>();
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
    return this.#cards.get(messageId);
  }

  cardFor(key: string): ParsedCard | undefined {
    return this.#chosen.get(key);
  }

  getRun(key: string): WorkflowRun | undefined {
    return this.#chosen.get(key)?.run;
  }

  /** Oldest first. */
  get runs(): WorkflowRun[] {
    return [...this.#chosen.values()].flatMap(({ run }) => run ?? []);
  }

  get open(): WorkflowRun[] {
    return [...this.#chosen.values()].flatMap((card) => (card.open ? card.run : []));
  }

  /** Cards that a stalled referee made, and that do not count. */
  get surplus(): WorkflowRun[] {
    return [...this.#cards.values()].flatMap(({ run }) => (run && !this.#counts(run) ? run : []));
  }

  /** The runs of one kind that stand, oldest first. */
  views(kind: string): RunSnapshot[] {
    const views =
      this.#views.get(kind) ??
      [...this.#chosen.values()].flatMap(({ run }) =>
        run?.workflow.kind === kind && !run.voided ? { key: run.key, state: run.state } : [],
      );
    this.#views.set(kind, views);
    return views;
  }

  setCard(stored: StoredCard): void {
    const last = this.#cards.get(stored.id);
    const card = readCard(stored, this.workflows, last);
    if (card === last) return;
    if (last && last.key !== card.key) this.#remove(last);
    this.#cards.set(card.id, card);
    this.highestTerm = Math.max(this.highestTerm, getTerm(card));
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
    const start = card.run && this.#counts(card.run) && getRunStart(card.run);
    if (start) this.deletedStarts.add(start);
    const [oldest] = this.deletedStarts;
    if (oldest && this.deletedStarts.size > MAX_ANSWERS) this.deletedStarts.delete(oldest);
    this.#remove(card);
  }

  /** Call when the marks have changed. */
  review(): void {
    for (const key of this.#cardsByKey.keys()) this.#choose(key);
  }

  #counts(run: WorkflowRun): boolean {
    return this.getRun(run.key) === run;
  }

  #remove({ id, key }: ParsedCard): void {
    this.#cards.delete(id);
    if (key === null) return;
    this.#cardsByKey.get(key)?.delete(id);
    this.#choose(key);
  }

  #choose(key: string): void {
    const cards = [...(this.#cardsByKey.get(key) ?? [])].flatMap((id) => this.#cards.get(id) ?? []);
    if (cards.length === 0) this.#cardsByKey.delete(key);
    const [chosen] = cards
      .filter(({ run }) => !run || !this.marks.disowns(getRunStart(run), run.head.term))
      .sort((a, b) => getTerm(b) - getTerm(a) || (a.id < b.id ? -1 : 1));
    if (chosen === this.#chosen.get(key)) return;
    if (chosen) this.#chosen.set(key, chosen);
    else this.#chosen.delete(key);
    this.#views.clear();
    this.changed(key);
  }
}
