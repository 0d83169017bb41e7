import { sha256 } from "@noble/hashes/sha2.js";
import type { Seal } from "../workflow/workflow";
import type { GameSnapshot } from "../workflow/snapshot";
import type { WorkflowRun } from "./run";
import type { SocketMessageOf } from "./protocol";

/** A sealed choice, and all that is needed to check it against its hash. */
export type Secret = Omit<SocketMessageOf<"unseal">, "type">;

/** 128 bits of SHA-256, as 32 hex digits. Foundry is often served over plain HTTP, where `crypto.subtle` is missing. */
export function hashSecret({ key, phase, seat, salt, text }: Secret): string {
  const digest = sha256(new TextEncoder().encode(JSON.stringify([key, phase, seat, salt, text])));
  return Array.from(digest.subarray(0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function listDueSeals(run: WorkflowRun, world: GameSnapshot): Seal[] {
  return run.voided || run.landing ? [] : (run.workflow.seals?.due(run.state, world) ?? []);
}
