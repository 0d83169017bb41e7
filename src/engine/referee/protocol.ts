import * as v from "valibot";
import { reject, type Rejection } from "../workflow/workflow";
import { IdSchema, integerSchema } from "../schemas";
import { tryOrUndefined } from "./try";
import type { Host } from "./host";
import { MAX_MESSAGE, MAX_STARTS } from "./limits";

const Count = integerSchema(0, Number.MAX_SAFE_INTEGER);
const Token = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{1,32}$/));

const RejectionSchema = v.strictObject({
  refused: IdSchema,
  data: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.array(v.string())]))),
});

export const RefereeRequestSchema = v.variant("type", [
  v.strictObject({ type: v.literal("start"), key: IdSchema, kind: IdSchema, start: v.unknown(), private: v.boolean() }),
  v.strictObject({
    type: v.literal("startMany"),
    key: IdSchema,
    kind: IdSchema,
    starts: v.pipe(v.array(v.strictObject({ start: v.unknown(), private: v.boolean() })), v.maxLength(MAX_STARTS)),
  }),
  v.strictObject({ type: v.literal("act"), key: IdSchema, epoch: Count, phase: IdSchema, command: v.unknown() }),
  // `landings` is how many the GM had seen, so that "last" cannot come to mean a later one.
  v.strictObject({
    type: v.literal("undo"),
    key: IdSchema,
    epoch: Count,
    scope: v.picklist(["last", "all", "cancel"]),
    landings: Count,
  }),
  v.strictObject({ type: v.literal("resolve"), key: IdSchema, conflict: IdSchema, apply: v.boolean() }),
  v.strictObject({ type: v.literal("delete"), key: IdSchema, cards: v.array(IdSchema) }),
]);
export type RefereeRequest = v.InferOutput<typeof RefereeRequestSchema>;
export type RefereeRequestOf<Type extends RefereeRequest["type"]> = Extract<RefereeRequest, { type: Type }>;

const MessageSchema = v.variant("type", [
  // Only the referee of `term` takes a request, so a stray copy of one that was answered cannot reach a successor,
  // who would not remember the answer. `again` says that an earlier referee was asked too.
  v.strictObject({
    type: v.literal("request"),
    id: Token,
    term: Count,
    again: v.boolean(),
    refereeRequest: v.unknown(),
  }),
  v.strictObject({ type: v.literal("answer"), id: Token, term: Count, rejection: v.nullable(RejectionSchema) }),
  v.strictObject({
    type: v.literal("unseal"),
    key: IdSchema,
    phase: IdSchema,
    seat: Count,
    salt: Token,
    text: v.string(),
  }),
  v.strictObject({ type: v.literal("rollRefused"), roll: IdSchema, user: IdSchema, rejection: RejectionSchema }),
  v.strictObject({ type: v.literal("ping") }),
  v.strictObject({ type: v.literal("pong"), term: Count }),
]);
export type SocketMessage = v.InferOutput<typeof MessageSchema>;
export type SocketMessageOf<Type extends SocketMessage["type"]> = Extract<SocketMessage, { type: Type }>;

/** Sends to the other tabs and to this one. */
export type Broadcast = (message: SocketMessage, to?: string) => void;

export function parseMessage(data: unknown): SocketMessage | null {
  const parsed = v.safeParse(MessageSchema, data, { abortEarly: true });
  return parsed.success ? parsed.output : null;
}

/** Why a schema refused something: a limit that a user could run into is named, and anything else is malformed. */
export function explainSchemaIssues([{ type, input, requirement }]: [
  v.BaseIssue<unknown>,
  ...v.BaseIssue<unknown>[],
]): Rejection {
  if (type === "min_value") return reject("pastLimit.low", { limit: Number(requirement) });
  if (type !== "max_length" && type !== "max_value") return reject("malformed");
  const tooLong = typeof input === "string" ? "text" : "list";
  const what = type === "max_value" ? "number" : tooLong;
  return reject(`pastLimit.${what}`, { limit: Number(requirement) });
}

export function fitsInCharacters(value: unknown, characters: number = MAX_MESSAGE): boolean {
  // It throws on what is circular, or nested past the stack.
  return tryOrUndefined(() => (JSON.stringify(value) ?? "").length <= characters) ?? false;
}

/** What a value becomes on the wire or in the database. */
export function roundTripJson<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

/** The key of a run that a request starts among others. */
export function getBatchKey(request: string, order: string): string {
  return `${request}o${order}`;
}

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function createRandomToken(host: Host, length: number): string {
  return Array.from({ length }, () => LETTERS[host.random(LETTERS.length)]).join("");
}
