/**
 * What must stay on this device until the reveal: sealed choices, and unsent form state. Each is named `<name> <key>`.
 */
import * as v from "valibot";
import type { WorkflowRun } from "./run";
import { tryOrUndefined, parseJson } from "./try";
import type { Host } from "./host";
import type { TabServices } from "./leadership/lease";
import { createRandomToken } from "./protocol";
import { listDueSeals, hashSecret, type Secret } from "./seal";

const SALT_LENGTH = 22;
const SecretSchema = v.strictObject({
  key: v.string(),
  phase: v.string(),
  seat: v.number(),
  salt: v.string(),
  text: v.string(),
});

const parseRunKey = (name: string): string => name.slice(name.indexOf(" ") + 1);
const formatSealName = (key: string, hash: string): string => `seal:${hash} ${key}`;
const formatFormStateName = (key: string, name: string): string => `draft:${encodeURIComponent(name)} ${key}`;

/** Returns the hash that stands for the text. */
export function storeSecret(host: Host, { key, phase }: WorkflowRun, seat: number, text: string): string {
  const secret = { key, phase, seat, salt: createRandomToken(host, SALT_LENGTH), text };
  const hash = hashSecret(secret);
  host.device.set(formatSealName(key, hash), JSON.stringify(secret));
  return hash;
}

export function readSecret({ device }: Host, key: string, hash: string): Secret | null {
  const secret = parseJson(device.get(formatSealName(key, hash)));
  return v.is(SecretSchema, secret) && hashSecret(secret) === hash ? secret : null;
}

export function storeFormState({ device }: Host, key: string, name: string, value: unknown): void {
  if (value === undefined) device.remove(formatFormStateName(key, name));
  else device.set(formatFormStateName(key, name), JSON.stringify(value));
}

export function readStoredFormState({ device }: Host, key: string, name: string): unknown {
  return parseJson(device.get(formatFormStateName(key, name)));
}

/** The secrets on this device that are now called for. */
export function listDueSecrets({ host, runStore, world }: TabServices): Secret[] {
  const sealed = host.device.names().filter((name) => name.startsWith("seal:"));
  return [...new Set(sealed.map(parseRunKey))].flatMap((key) => {
    const card = runStore.cardFor(key);
    // The referee reports a fault in the rules.
    const due = card?.open ? tryOrUndefined(() => listDueSeals(card.run, world)) : undefined;
    return due?.flatMap(({ hash }) => readSecret(host, key, hash) ?? []) ?? [];
  });
}

/** Forgets what belongs to runs that are over or gone: to one of them, or to all. */
export function pruneSecrets({ host, runStore }: TabServices, only?: string): void {
  for (const name of host.device.names()) {
    if (!/^(seal|draft):/.test(name)) continue;
    const key = parseRunKey(name);
    if (key === (only ?? key) && !runStore.cardFor(key)?.open) host.device.remove(name);
  }
}
