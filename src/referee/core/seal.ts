import { sha256 } from "@noble/hashes/sha2.js";
import type { Seal } from "../../rules/procedure/procedure";
import type { World } from "../../rules/procedure/world";
import type { Action } from "./action";
import type { MessageOf } from "./protocol";

/** A sealed choice, and all that is needed to check it against its hash. */
export type Secret = Omit<MessageOf<"unseal">, "type">;

/** 128 bits of SHA-256, as 32 hex digits. Foundry is often served over plain HTTP, where `crypto.subtle` is missing. */
export function hashOf({ key, phase, seat, salt, text }: Secret): string {
  const digest = sha256(new TextEncoder().encode(JSON.stringify([key, phase, seat, salt, text])));
  return Array.from(digest.subarray(0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function dueSeals(action: Action, world: World): Seal[] {
  return action.voided || action.landing ? [] : (action.procedure.seals?.due(action.state, world) ?? []);
}
