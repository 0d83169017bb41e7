import * as v from "valibot";
import type { Character } from "../character/character";
import { improveStrikes } from "../character/technicks";
import { LIMITS } from "../limits";
import { refuse, type Die, type Refusal, type RollCard, type RollRequest } from "../procedure/procedure";
import { Faces, integer, listOf } from "../schemas";
import { ModifierSchema, type CheckKind, type Modifier } from "./modifiers";
import { ChoiceSchema, poolFor, type Choice } from "./pool";
import { DIE_FACES, countStrikes, diceFor, keptFaces, strikesOf } from "./strikes";

/** A d6 Check that an action waits for. The card that answers it claims a `Choice`. */
export interface CheckRequest extends RollRequest {
  kind: CheckKind;
  /** What one click rolls. */
  choice: Choice;
  /** Modifiers from the situation, such as range, which the roller cannot drop. */
  imposed: Modifier[];
  demand?: number;
  /** Only the GMs see the dice. */
  blind?: boolean;
}

const Count = integer(0, 2 * LIMITS.dice);
export const StrikesSchema = v.strictObject({ minor: Count, major: Count, critical: Count });

/** A Check as an event records it. */
export const RolledSchema = v.strictObject({
  /** The faces that count. */
  faces: Faces,
  /** After Technicks. */
  strikes: StrikesSchema,
  modifiers: v.optional(listOf(ModifierSchema, 2 * LIMITS.modifiers)),
});
export type Rolled = v.InferOutput<typeof RolledSchema>;

/** None for a Check that was not made. */
export function strikesIn(rolled: Rolled | null | undefined): number {
  return rolled ? countStrikes(rolled.strikes) : 0;
}

export interface AcceptedRoll {
  choice: Choice;
  rolled: Rolled;
}

function record(character: Character, request: CheckRequest, choice: Choice, all: readonly number[]): AcceptedRoll {
  const { size, modifiers } = poolFor(character, request.kind, choice, request.imposed);
  const faces = keptFaces(size, all);
  const strikes = improveStrikes(character, request.kind, strikesOf(faces));
  return { choice, rolled: { faces, strikes, ...(modifiers.length > 0 && { modifiers }) } };
}

/** Checks a Strike card against the sheet: it must hold exactly the dice that its claimed pool gives. */
export function acceptRoll(character: Character, request: CheckRequest, card: RollCard): AcceptedRoll | Refusal {
  const choice = v.safeParse(ChoiceSchema, card.claim);
  if (!choice.success) {
    const tooMany = choice.issues.some(({ type, input }) => type === "max_length" && Array.isArray(input));
    return tooMany ? refuse("pastLimit.modifiers", { limit: LIMITS.modifiers }) : refuse("badRoll");
  }
  const expected = diceFor(poolFor(character, request.kind, choice.output, request.imposed).size);
  if (card.faces.length !== expected) return refuse("wrongPool", { expected, rolled: card.faces.length });
  if (!v.is(Faces, card.faces)) return refuse("badRoll");
  return record(character, request, choice.output, card.faces);
}

/** The referee's roll for a goon who acts alone. */
export function rollAlone(character: Character, request: CheckRequest, die: Die): AcceptedRoll {
  const { size } = poolFor(character, request.kind, request.choice, request.imposed);
  return record(
    character,
    request,
    request.choice,
    Array.from({ length: diceFor(size) }, () => die(DIE_FACES)),
  );
}
