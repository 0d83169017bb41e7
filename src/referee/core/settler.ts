import { isRefusal, refuse, type Refusal } from "../../rules/procedure/procedure";
import type { Action } from "./action";
import type { StoredRoll } from "./host";
import { finishPlan, planLanding } from "./landing";
import { DICE_WAIT } from "./limits";
import { within, type Desk, type Office } from "./office";
import { Auditor, repairsFor } from "./receipts";
import { judgeRolls } from "./rolls";
import { dueSeals, hashOf, type Secret } from "./seal";

/** One step of work. `subject` names the card or document that is set aside if it fails. */
export interface Chore {
  subject: string;
  run(): Promise<void>;
}

type Step = (action: Action) => (() => Promise<void>) | null;

/** Whether a referee, if there were one, would have anything to do. */
export function workIsOwed(desk: Desk, suspects: Iterable<string>): boolean {
  const { host, world, ledger } = desk;
  const context = { world, die: (): number => 1 };
  const owes = (action: Action): boolean => {
    const { procedure, state } = action;
    try {
      if (action.landing || procedure.landing(state, world) || procedure.advance(state, context).length) return true;
      return judgeRolls(desk, action, context).some(({ decision }) => !isRefusal(decision));
    } catch {
      return false; // A referee could do no better.
    }
  };
  const damaged = (uuid: string): boolean => repairsFor(host, uuid, Infinity).length > 0;
  return ledger.surplus.length > 0 || ledger.open.some(owes) || [...suspects].some(damaged);
}

/** Finds what the referee must do unasked, most urgent first. */
export class Settler {
  readonly auditor: Auditor;
  /** Rolls made during this term, whose authors have heard nothing yet. */
  readonly #fresh = new Map<string, StoredRoll>();
  readonly #refused = new Set<string>();
  /** By hash. */
  readonly #texts = new Map<string, Secret>();
  /** By action. */
  readonly #pauses = new Map<string, { key: string; landing: string; over: boolean }>();
  /** The rolls whose dice are still moving, with the action of each. */
  readonly #tumbling = new Map<string, string>();

  constructor(
    private readonly office: Office,
    private readonly wake: () => void,
    private readonly failed: (subject: string, error: unknown) => void,
  ) {
    this.auditor = new Auditor(office);
  }

  rolled(roll: StoredRoll): void {
    this.#fresh.set(roll.id, roll);
  }

  /** Texts stay in memory until all can be published at once. Only a text that was sealed can match a due hash. */
  unsealed(secret: Secret): void {
    const { ledger, world } = this.office.desk;
    const action = ledger.action(secret.key);
    const hash = hashOf(secret);
    if (!action || !dueSeals(action, world).some((seal) => seal.seat === secret.seat && seal.hash === hash)) return;
    this.#texts.set(hash, secret);
  }

  next(setAside: ReadonlySet<string>): Chore | null {
    const { ledger } = this.office.desk;
    const uuid = this.auditor.next();
    if (uuid && !setAside.has(uuid)) return { subject: uuid, run: () => this.auditor.repair(uuid) };
    const surplus = ledger.surplus.find(({ messageId }) => !setAside.has(messageId));
    if (surplus) return { subject: surplus.messageId, run: () => this.#discard(surplus) };

    const { open } = ledger;
    for (const step of [this.#fence, this.#finish, this.#takeRoll, this.#reveal, this.#advance, this.#plan]) {
      for (const action of open) {
        if (setAside.has(action.messageId) || (action.voided && !action.landing)) continue;
        try {
          const run = step(action);
          if (run) return { subject: action.messageId, run };
        } catch (error) {
          this.failed(action.messageId, error);
        }
      }
    }
    this.#tidy(open);
    return null;
  }

  /** The last referee may have been planning this landing, from values that this one is about to change. */
  readonly #fence: Step = (action) => {
    const { office } = this;
    if (office.isFenced(action)) return null;
    return action.landing || action.procedure.landing(action.state, office.desk.world)
      ? () => office.fence(action)
      : null;
  };

  readonly #finish: Step = (action) => {
    const plan = action.landing;
    return plan && (() => finishPlan(this.office, this.auditor, action, plan));
  };

  readonly #takeRoll: Step = (action) => {
    const { office } = this;
    for (const { roll, decision } of judgeRolls(office.desk, action, office.context, this.#refused)) {
      if (isRefusal(decision)) {
        this.#refused.add(roll.id);
        this.#tell(roll, decision);
        continue;
      }
      const events = office.advanced(action, decision);
      return () => {
        if (this.#fresh.delete(roll.id)) this.#awaitDice(action.key, roll.id);
        return office.append(action, { id: roll.id, events });
      };
    }
    return null;
  };

  readonly #reveal: Step = (action) => {
    const { office } = this;
    const { seals } = action.procedure;
    if (!seals) return null;
    const due = dueSeals(action, office.desk.world);
    const secrets = due.flatMap(({ seat, hash }) => {
      const secret = this.#texts.get(hash);
      return secret?.key === action.key && secret.seat === seat ? secret : [];
    });
    if (due.length === 0 || secrets.length < due.length) return null;
    const texts = new Map(secrets.map(({ seat, text }) => [seat, text]));
    const events = office.advanced(action, seals.reveal(action.state, texts, office.context));
    return events.length > 0 ? () => office.append(action, { events }) : null;
  };

  readonly #advance: Step = (action) => {
    const { office } = this;
    const events = office.advanced(action, []);
    return events.length > 0 || office.widerWhisper(action) ? () => office.append(action, { events }) : null;
  };

  readonly #plan: Step = (action) => {
    const due = action.procedure.landing(action.state, this.office.desk.world);
    if (!due || (due === "afterPause" && !this.#paused(action)) || [...this.#tumbling.values()].includes(action.key))
      return null;
    return () => planLanding(this.office, action);
  };

  /** Starts the pause before this landing, and says whether it has ended. */
  #paused({ key, epoch, landings, phase }: Action): boolean {
    const { host } = this.office.desk;
    const landing = `${epoch} ${landings.length} ${phase}`;
    const known = this.#pauses.get(key);
    if (known?.landing === landing) return known.over;
    const pause = { key, landing, over: host.revealPause() <= 0 };
    this.#pauses.set(key, pause);
    if (!pause.over) {
      host.after(host.revealPause(), () => {
        pause.over = true;
        this.wake();
      });
    }
    return pause.over;
  }

  #awaitDice(key: string, roll: string): void {
    const { host } = this.office.desk;
    const shown = host.diceShown(roll);
    if (!shown) return;
    this.#tumbling.set(roll, key);
    void within(host, DICE_WAIT, shown).then(() => {
      this.#tumbling.delete(roll);
      this.wake();
    });
  }

  /** The card that counts is fenced first, so that no late write can make the deleted one the better of the two. */
  async #discard({ key, messageId }: Action): Promise<void> {
    const { office } = this;
    const { host, ledger } = office.desk;
    const chosen = ledger.action(key);
    if (chosen && !office.isFenced(chosen)) return office.fence(chosen);
    const gone = (): boolean => !ledger.card(messageId);
    await office.write(() => host.store.deleteCard(messageId), gone);
    if (!gone()) throw new Error("A duplicate card could not be deleted.");
  }

  #tell({ id, author }: StoredRoll, refusal: Refusal): void {
    this.#fresh.delete(id);
    if (author !== null) this.office.desk.post({ type: "rollRefused", roll: id, user: author, refusal });
  }

  #tidy(open: readonly Action[]): void {
    const { ledger } = this.office.desk;
    for (const roll of this.#fresh.values()) {
      const action = ledger.action(roll.answers.key);
      if (!action?.taken.has(roll.id)) this.#tell(roll, refuse(action ? "rollUnwanted" : "cardGone"));
    }
    this.#fresh.clear();
    for (const kept of [this.#texts, this.#pauses]) {
      for (const [name, { key }] of kept) if (!open.some((action) => action.key === key)) kept.delete(name);
    }
  }
}
