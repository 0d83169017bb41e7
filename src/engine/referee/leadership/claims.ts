import type { Host, KeyPatch } from "../host";
import { formatTerm, parseTerm } from "../log";

const TERM_SPAN = 2 ** 24;
const MARK = /^([0-9a-z]{1,10})(?:_([A-Za-z0-9]+))?$/;
const DELETION = /^delete-([0-9a-z]{1,10})-([A-Za-z0-9]+)$/;
const STARTS_KEPT = 50;
/** Stands in place of a request's id, which is always longer. */
const ALL_STARTS = "all";

/**
 * What referees record outside any card: `term` for a claim, `term_request` for a start that was taken over from an
 * earlier referee, and `delete-term-message` for a card that is being deleted. They are keys of a merged object, so a
 * claim that arrives late cannot lower the term.
 */
export class Claims {
  /** The highest term claimed; 0 before the first. */
  term = 0;
  /** The cards that a referee has set out to delete. */
  deletions: { name: string; id: string; term: number }[] = [];
  #names = "";
  #claims: string[] = [];
  #starts: { name: string; id: string; term: number }[] = [];

  constructor(private readonly host: Host) {}

  /** Returns whether anything changed. */
  refresh(): boolean {
    const names = this.host.store.marks();
    if (names.join() === this.#names) return false;
    this.#names = names.join();
    this.#claims = [];
    this.#starts = [];
    for (const name of names) {
      const [, term, id] = MARK.exec(name) ?? [];
      if (term && id) this.#starts.push({ name, id, term: parseTerm(term) });
      else if (term) this.#claims.push(name);
    }
    this.deletions = names.flatMap((name) => {
      const [, term, id] = DELETION.exec(name) ?? [];
      return term && id ? { name, id, term: parseTerm(term) } : [];
    });
    this.#starts.sort((a, b) => a.term - b.term);
    this.term = Math.max(0, ...this.#claims.map(parseTerm));
    return true;
  }

  /** The random part keeps two tabs that claim at once from sharing a term. */
  termAfter(term: number): number {
    return (Math.floor(term / TERM_SPAN) + 1) * TERM_SPAN + this.host.random(TERM_SPAN);
  }

  claim(term: number): KeyPatch {
    return { set: { [formatTerm(term)]: "claim" }, drop: this.#claims };
  }

  /** An earlier referee's card for this start may still be on its way. This disowns it. */
  takeOverStart(id: string, term: number): KeyPatch {
    const takenOver = this.#starts.filter((start) => start.id !== ALL_STARTS);
    const drop = takenOver.slice(0, -STARTS_KEPT).map(({ name }) => name);
    return { set: { [`${formatTerm(term)}_${id}`]: "start" }, drop };
  }

  /** Records that this term has fenced every new card that came in time. */
  closeStarts(term: number): KeyPatch {
    const drop = this.#starts.filter(({ id }) => id === ALL_STARTS).map(({ name }) => name);
    return { set: { [`${formatTerm(term)}_${ALL_STARTS}`]: "closed" }, drop };
  }

  /** The highest term that has called `closeStarts`; 0 before the first. */
  get startsClosedBefore(): number {
    return this.#starts.findLast(({ id }) => id === ALL_STARTS)?.term ?? 0;
  }

  announceDeletion(messageIds: readonly string[], term: number): KeyPatch {
    return {
      set: Object.fromEntries(messageIds.map((id) => [`delete-${formatTerm(term)}-${id}`, "delete"])),
      drop: [],
    };
  }

  forgetDeletions(): KeyPatch {
    return { set: {}, drop: this.deletions.map(({ name }) => name) };
  }

  disowns(start: string | undefined, headTerm: number): boolean {
    return this.#starts.some(({ id, term }) => id === start && term > headTerm);
  }
}
