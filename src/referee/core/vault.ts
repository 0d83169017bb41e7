import * as v from "valibot";
import type { Seal } from "../../rules/procedure/procedure";
import type { Action } from "./action";
import type { Desk } from "./office";
import { randomToken } from "./protocol";
import { Resender } from "./resender";
import { dueSeals, hashOf, type Secret } from "./seal";

const SALT_LENGTH = 22;
const Json = v.pipe(v.string(), v.parseJson());
const StoredSecret = v.pipe(
  Json,
  v.strictObject({ key: v.string(), phase: v.string(), seat: v.number(), salt: v.string(), text: v.string() }),
);

const keyIn = (name: string): string => name.slice(name.indexOf(" ") + 1);

/** What must stay on this device until the reveal: sealed choices, and drafts of them. Each is named `<name> <key>`. */
export class Vault {
  readonly #resender: Resender;
  /** The hashes that were due when last looked at. */
  #due = "";
  #closed = false;

  constructor(private readonly desk: Desk) {
    this.#resender = new Resender(desk.host, (gm) => this.#sendDue(gm));
  }

  /** Keeps the text, and returns the hash that stands for it. */
  seal({ key, phase }: Action, seat: number, text: string): string {
    const secret = { key, phase, seat, salt: randomToken(this.desk.host, SALT_LENGTH), text };
    const hash = hashOf(secret);
    this.desk.host.device.set(`seal:${hash} ${key}`, JSON.stringify(secret));
    return hash;
  }

  secret(key: string, hash: string): Secret | null {
    const parsed = v.safeParse(StoredSecret, this.desk.host.device.get(`seal:${hash} ${key}`));
    return parsed.success && hashOf(parsed.output) === hash ? parsed.output : null;
  }

  /** The due seals whose text is not on this device. */
  missing(action: Action): Seal[] {
    return dueSeals(action, this.desk.world).filter(({ hash }) => !this.secret(action.key, hash));
  }

  draft(key: string, name: string): unknown {
    const parsed = v.safeParse(Json, this.desk.host.device.get(`draft:${encodeURIComponent(name)} ${key}`));
    return parsed.success ? parsed.output : undefined;
  }

  saveDraft(key: string, name: string, value: unknown): void {
    const { device } = this.desk.host;
    const item = `draft:${encodeURIComponent(name)} ${key}`;
    if (value === undefined) device.remove(item);
    else device.set(item, JSON.stringify(value));
  }

  /** Sends any text that has newly fallen due. */
  review(): void {
    const due = this.#dueSecrets().map(hashOf).join();
    if (due !== this.#due) this.resend();
    this.#due = due;
  }

  resend(): void {
    if (!this.#closed) this.#resender.restart();
  }

  /** Forgets what belongs to actions that are over or gone: to one of them, or to all. */
  sweep(only?: string): void {
    const { host, ledger } = this.desk;
    for (const name of host.device.names()) {
      const key = keyIn(name);
      if (key === (only ?? key) && !ledger.cardFor(key)?.open) host.device.remove(name);
    }
  }

  close(): void {
    this.#closed = true;
    this.#resender.stop();
  }

  #dueSecrets(): Secret[] {
    const { host, ledger, world } = this.desk;
    const sealed = host.device.names().filter((name) => name.startsWith("seal:"));
    return [...new Set(sealed.map(keyIn))].flatMap((key) => {
      const action = ledger.cardFor(key)?.open && ledger.action(key);
      try {
        return action ? dueSeals(action, world).flatMap(({ hash }) => this.secret(key, hash) ?? []) : [];
      } catch {
        return []; // The referee reports a fault in the rules.
      }
    });
  }

  #sendDue(gm: string): boolean {
    const secrets = this.#dueSecrets();
    for (const secret of secrets) this.desk.post({ type: "unseal", ...secret }, gm);
    return secrets.length > 0;
  }
}
