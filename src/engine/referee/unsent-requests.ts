/** Requests made while no GM is online. They wait on the device, so that a reload does not drop them. */
import { partition, sortBy } from "es-toolkit";
import * as v from "valibot";
import { reject } from "../workflow/workflow";
import type { Host } from "./host";
import { UNSENT_LIFETIME } from "./limits";
import { RefereeRequestSchema, type RefereeRequest } from "./protocol";
import { parseJson } from "./try";

const UNSENT_PREFIX = "request:";

const UnsentRequestSchema = v.object({
  id: v.string(),
  madeAt: v.number(),
  /** The request as its caller gave it, by which a second click is known. */
  text: v.string(),
  refereeRequest: RefereeRequestSchema,
});
export type UnsentRequest = v.InferOutput<typeof UnsentRequestSchema>;

export function saveUnsentRequest(host: Host, id: string, text: string, refereeRequest: RefereeRequest): void {
  const unsent: UnsentRequest = { id, madeAt: host.now(), text, refereeRequest };
  host.device.set(UNSENT_PREFIX + id, JSON.stringify(unsent));
}

/** Takes a request off the device in order to send it. False if another tab of this user has taken it. */
export function takeUnsentRequest({ device }: Host, id: string): boolean {
  const isThere = device.get(UNSENT_PREFIX + id) !== null;
  device.remove(UNSENT_PREFIX + id);
  return isThere;
}

/** Oldest first. Those that are damaged or too old are removed, and the user is told of the old ones. */
export function loadUnsentRequests(host: Host): UnsentRequest[] {
  const requests: UnsentRequest[] = [];
  for (const name of host.device.names().filter((each) => each.startsWith(UNSENT_PREFIX))) {
    const stored = parseJson(host.device.get(name));
    if (v.is(UnsentRequestSchema, stored)) requests.push(stored);
    else host.device.remove(name);
  }
  const [fresh, expired] = partition(requests, ({ madeAt }) => host.now() - madeAt < UNSENT_LIFETIME);
  for (const { id } of expired) takeUnsentRequest(host, id);
  if (expired.length > 0) host.showRejection(reject("expired"));
  return sortBy(fresh, ["madeAt"]);
}
