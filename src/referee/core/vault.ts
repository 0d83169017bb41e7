/** What must stay on this device until the reveal: sealed choices, and drafts of them. Each is named `<name> <key>`. */
import * as v from "valibot";
import type { Action } from "./action";
import { attempt, parseJson } from "./attempt";
import type { Host } from "./host";
import type { Desk } from "./office";
import { randomToken } from "./protocol";
import { dueSeals, hashOf, type Secret } from "./seal";

const SALT_LENGTH = 22;
const SecretSchema = v.strictObject({
  key: v.string(),
  phase: v.string(),
  seat: v.number(),
  salt: v.string(),
  text: v.string(),
});

const keyIn = (name: string): string => name.slice(name.indexOf(" ") + 1);
const sealName = (key: string, hash: string): string => `seal:${hash} ${key}`;
const draftName = (key: string, name: string): string => `draft:${encodeURIComponent(name)} ${key}`;

/** Returns the hash that stands for the text. */
export function keepSecret(host: Host, { key, phase }: Action, seat: number, text: string): string {
  const secret = { key, phase, seat, salt: randomToken(host, SALT_LENGTH), text };
  const hash = hashOf(secret);
  host.device.set(sealName(key, hash), JSON.stringify(secret));
  return hash;
}

export function keptSecret({ device }: Host, key: string, hash: string): Secret | null {
  const secret = parseJson(device.get(sealName(key, hash)));
  return v.is(SecretSchema, secret) && hashOf(secret) === hash ? secret : null;
}

export function keepDraft({ device }: Host, key: string, name: string, value: unknown): void {
  if (value === undefined) device.remove(draftName(key, name));
  else device.set(draftName(key, name), JSON.stringify(value));
}

export function keptDraft({ device }: Host, key: string, name: string): unknown {
  return parseJson(device.get(draftName(key, name)));
}

/** The secrets on this device that are now called for. */
export function dueSecrets({ host, ledger, world }: Desk): Secret[] {
  const sealed = host.device.names().filter((name) => name.startsWith("seal:"));
  return [...new Set(sealed.map(keyIn))].flatMap((key) => {
    const card = ledger.cardFor(key);
    // The referee reports a fault in the rules.
    const due = card?.open ? attempt(() => dueSeals(card.action, world)) : undefined;
    return due?.flatMap(({ hash }) => keptSecret(host, key, hash) ?? []) ?? [];
  });
}

/** Forgets what belongs to actions that are over or gone: to one of them, or to all. */
export function sweep({ host, ledger }: Desk, only?: string): void {
  for (const name of host.device.names()) {
    const key = keyIn(name);
    if (key === (only ?? key) && !ledger.cardFor(key)?.open) host.device.remove(name);
  }
}
