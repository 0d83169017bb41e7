import { isRefusal, refuse, type Refusal } from "../../rules/procedure/procedure";
import type { Action } from "./action";
import { attempt } from "./attempt";
import type { StoredRoll } from "./host";
import { finishPlan, planLanding } from "./landing";
import { DICE_WAIT } from "./limits";
import { within, type Desk, type Office } from "./office";
import { auditorFor, repairsFor, type Auditor } from "./receipts";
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
    if (action.landing || procedure.landing(state, world) || procedure.advance(state, context).length) return true;
    return judgeRolls(desk, action, context).some(({ decision }) => !isRefusal(decision));
  };
  const damaged = (uuid: string): boolean => repairsFor(host, uuid, Infinity).length > 0;
  // Where the rules throw, a referee could do no better.
  return (
    ledger.surplus.length > 0 ||
    ledger.open.some((action) => attempt(() => owes(action))) ||
    [...suspects].some(damaged)
  );
}

/** Finds what the referee must do unasked, most urgent first. */
export interface Settler {
  auditor: Auditor;
  rolled(roll: StoredRoll): void;
  unsealed(secret: Secret): void;
  next(setAside: ReadonlySet<string>): Chore | null;
}

export function settlerFor(
  office: Office,
  wake: () => void,
  failed: (subject: string, error: unknown) => void,
): Settler {
  const { host, world, ledger } = office.desk;
  const auditor = auditorFor(office);
  /** Rolls made during this term, whose authors have heard nothing yet. */
  const fresh = new Map<string, StoredRoll>();
  const refused = new Set<string>();
  /** By hash. */
  const held = new Map<string, Secret>();
  /** By action. */
  const pauses = new Map<string, { key: string; landing: string; over: boolean }>();
  /** The rolls whose dice are still moving, with the action of each. */
  const tumbling = new Map<string, string>();

  /** Texts stay in memory until all can be published at once. Only a text that was sealed can match a due hash. */
  function unsealed(secret: Secret): void {
    const action = ledger.action(secret.key);
    const hash = hashOf(secret);
    if (!action || !dueSeals(action, world).some((seal) => seal.seat === secret.seat && seal.hash === hash)) return;
    held.set(hash, secret);
  }

  function next(setAside: ReadonlySet<string>): Chore | null {
    const uuid = auditor.next();
    if (uuid && !setAside.has(uuid)) return { subject: uuid, run: () => auditor.repair(uuid) };
    const surplus = ledger.surplus.find(({ messageId }) => !setAside.has(messageId));
    if (surplus) return { subject: surplus.messageId, run: () => discard(surplus) };

    const { open } = ledger;
    for (const step of [fence, finish, takeRoll, reveal, advance, plan]) {
      for (const action of open) {
        if (setAside.has(action.messageId) || (action.voided && !action.landing)) continue;
        try {
          const run = step(action);
          if (run) return { subject: action.messageId, run };
        } catch (error) {
          failed(action.messageId, error);
        }
      }
    }
    tidy(open);
    return null;
  }

  /** The last referee may have been planning this landing, from values that this one is about to change. */
  const fence: Step = (action) => {
    if (office.isFenced(action)) return null;
    return action.landing || action.procedure.landing(action.state, world) ? () => office.fence(action) : null;
  };

  const finish: Step = (action) => {
    const plan = action.landing;
    return plan && (() => finishPlan(office, auditor, action, plan));
  };

  const takeRoll: Step = (action) => {
    for (const { roll, decision } of judgeRolls(office.desk, action, office.context, refused)) {
      if (isRefusal(decision)) {
        refused.add(roll.id);
        tell(roll, decision);
        continue;
      }
      const events = office.advanced(action, decision);
      return () => {
        if (fresh.delete(roll.id)) awaitDice(action.key, roll.id);
        return office.append(action, { id: roll.id, events });
      };
    }
    return null;
  };

  const reveal: Step = (action) => {
    const { seals } = action.procedure;
    if (!seals) return null;
    const due = dueSeals(action, world);
    const secrets = due.flatMap(({ seat, hash }) => {
      const secret = held.get(hash);
      return secret?.key === action.key && secret.seat === seat ? secret : [];
    });
    if (due.length === 0 || secrets.length < due.length) return null;
    const texts = new Map(secrets.map(({ seat, text }) => [seat, text]));
    const events = office.advanced(action, seals.reveal(action.state, texts, office.context));
    return events.length > 0 ? () => office.append(action, { events }) : null;
  };

  const advance: Step = (action) => {
    const events = office.advanced(action, []);
    return events.length > 0 || office.widerWhisper(action) ? () => office.append(action, { events }) : null;
  };

  const plan: Step = (action) => {
    const due = action.procedure.landing(action.state, world);
    if (!due || (due === "afterPause" && !paused(action)) || [...tumbling.values()].includes(action.key)) return null;
    return () => planLanding(office, action);
  };

  /** Starts the pause before this landing, and says whether it has ended. */
  function paused({ key, epoch, landings, phase }: Action): boolean {
    const landing = `${epoch} ${landings.length} ${phase}`;
    const known = pauses.get(key);
    if (known?.landing === landing) return known.over;
    const pause = { key, landing, over: host.revealPause() <= 0 };
    pauses.set(key, pause);
    if (!pause.over) {
      host.after(host.revealPause(), () => {
        pause.over = true;
        wake();
      });
    }
    return pause.over;
  }

  function awaitDice(key: string, roll: string): void {
    const shown = host.diceShown(roll);
    if (!shown) return;
    tumbling.set(roll, key);
    void within(host, DICE_WAIT, shown).then(() => {
      tumbling.delete(roll);
      wake();
    });
  }

  /** The card that counts is fenced first, so that no late write can make the deleted one the better of the two. */
  async function discard({ key, messageId }: Action): Promise<void> {
    const chosen = ledger.action(key);
    if (chosen && !office.isFenced(chosen)) return office.fence(chosen);
    const gone = (): boolean => !ledger.card(messageId);
    await office.write(() => host.store.deleteCard(messageId), gone);
    if (!gone()) throw new Error("A duplicate card could not be deleted.");
  }

  function tell({ id, author }: StoredRoll, refusal: Refusal): void {
    fresh.delete(id);
    if (author !== null) office.desk.post({ type: "rollRefused", roll: id, user: author, refusal });
  }

  function tidy(open: readonly Action[]): void {
    for (const roll of fresh.values()) {
      const action = ledger.action(roll.answers.key);
      if (!action?.taken.has(roll.id)) tell(roll, refuse(action ? "rollUnwanted" : "cardGone"));
    }
    fresh.clear();
    for (const kept of [held, pauses]) {
      for (const [name, { key }] of kept) if (!open.some((action) => action.key === key)) kept.delete(name);
    }
  }

  return { auditor, rolled: (roll) => fresh.set(roll.id, roll), unsealed, next };
}
