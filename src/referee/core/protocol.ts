import * as v from "valibot";
import { refuse, type Refusal } from "../../rules/procedure/procedure";
import { Id, integer } from "../../rules/schemas";
import { attempt } from "./attempt";
import type { Host } from "./host";
import { MAX_MESSAGE } from "./limits";

const Count = integer(0, Number.MAX_SAFE_INTEGER);
const Token = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{1,32}$/));

const RefusalSchema = v.strictObject({
  refused: Id,
  data: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
});

export const CommandSchema = v.variant("type", [
  v.strictObject({ type: v.literal("start"), key: Id, kind: Id, start: v.unknown(), private: v.boolean() }),
  v.strictObject({ type: v.literal("act"), key: Id, epoch: Count, phase: Id, intent: v.unknown() }),
  // `landings` is how many the GM had seen, so that "last" cannot come to mean a later one.
  v.strictObject({
    type: v.literal("undo"),
    key: Id,
    epoch: Count,
    scope: v.picklist(["last", "all"]),
    landings: Count,
  }),
  v.strictObject({ type: v.literal("resolve"), key: Id, conflict: Id, apply: v.boolean() }),
]);
export type Command = v.InferOutput<typeof CommandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

const MessageSchema = v.variant("type", [
  // Only the referee of `term` takes an intent, so a stray copy of one that was answered cannot reach a successor,
  // who would not remember the answer. `again` says that an earlier referee was asked too.
  v.strictObject({ type: v.literal("intent"), id: Token, term: Count, again: v.boolean(), command: v.unknown() }),
  v.strictObject({ type: v.literal("answer"), id: Token, term: Count, refusal: v.nullable(RefusalSchema) }),
  v.strictObject({ type: v.literal("unseal"), key: Id, phase: Id, seat: Count, salt: Token, text: v.string() }),
  v.strictObject({ type: v.literal("rollRefused"), roll: Id, user: Id, refusal: RefusalSchema }),
  v.strictObject({ type: v.literal("ping") }),
  v.strictObject({ type: v.literal("pong"), term: Count }),
]);
export type Message = v.InferOutput<typeof MessageSchema>;
export type MessageOf<Type extends Message["type"]> = Extract<Message, { type: Type }>;

/** Sends to the other tabs and to this one. */
export type Post = (message: Message, to?: string) => void;

export function parseMessage(data: unknown): Message | null {
  const parsed = v.safeParse(MessageSchema, data, { abortEarly: true });
  return parsed.success ? parsed.output : null;
}

/** Why a schema refused something: a limit that a user could run into is named, and anything else is malformed. */
export function refusalFor([{ type, input, requirement }]: [v.BaseIssue<unknown>, ...v.BaseIssue<unknown>[]]): Refusal {
  if (type === "min_value") return refuse("pastLimit.low", { limit: Number(requirement) });
  if (type !== "max_length" && type !== "max_value") return refuse("malformed");
  const what = type === "max_value" ? "number" : typeof input === "string" ? "text" : "list";
  return refuse(`pastLimit.${what}`, { limit: Number(requirement) });
}

export function fits(value: unknown, characters: number = MAX_MESSAGE): boolean {
  // It throws on what is circular, or nested past the stack.
  return attempt(() => (JSON.stringify(value) ?? "").length <= characters) ?? false;
}

/** What a value becomes on the wire or in the database. */
export function asJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomToken(host: Host, length: number): string {
  return Array.from({ length }, () => LETTERS[host.random(LETTERS.length)]).join("");
}
