import * as v from "valibot";
import type { Character } from "../character/character";
import { improveStrikes } from "./improve-strikes";
import { LIMITS } from "../limits";
import { reject, type Die, type Rejection, type RollCard, type RollRequest } from "../../engine/workflow/workflow";
import { FacesSchema, integerSchema, arraySchema } from "../schemas";
import { ModifierSchema, type CheckKind, type Modifier } from "./modifiers";
import { RollConfigSchema, buildPool, type RollConfig } from "./pool";
import { DIE_FACES, countStrikes, countDice, keepFaces, readStrikes } from "../strikes/strikes";
import { ArtRefSchema, ArtUseSchema, MAX_ROLL_ARTS, type StoredSituation } from "./art-use";
import { listArtsInRoll, putArtsInForce } from "./roll-arts";

/** A d6 Check that an action waits for. The card that answers it claims a `RollConfig`. */
export interface CheckRequest extends RollRequest {
  kind: CheckKind;
  /** What one click rolls. */
  choice: RollConfig;
  /** Modifiers from the situation, such as range, which the roller cannot drop. */
  imposed: Modifier[];
  demand?: number;
  /** Only the GMs see the dice. */
  blind?: boolean;
  /** What the roller's arts know of the moment. */
  situation?: Pick<StoredSituation, "user" | "foe" | "exchange">;
}

const Count = integerSchema(0, 2 * LIMITS.dice);
export const StrikesSchema = v.strictObject({ minor: Count, major: Count, critical: Count });

/** A Check as an event records it. */
export const RollResultSchema = v.strictObject({
  /** The faces that count. */
  faces: FacesSchema,
  /** After Technicks. */
  strikes: StrikesSchema,
  modifiers: v.optional(arraySchema(ModifierSchema, 2 * LIMITS.modifiers)),
  /** The arts that the roller used, which the run then pays for. */
  arts: v.optional(arraySchema(ArtUseSchema, MAX_ROLL_ARTS)),
  /** The passive arts that bore on the roll. */
  passives: v.optional(v.array(ArtRefSchema)),
});
export type RollResult = v.InferOutput<typeof RollResultSchema>;

/** None for a Check that was not made. */
export function countRolledStrikes(rolled: RollResult | null | undefined): number {
  return rolled ? countStrikes(rolled.strikes) : 0;
}

export interface AcceptedRoll {
  choice: RollConfig;
  rolled: RollResult;
}

export function recordRoll(
  character: Character,
  request: Pick<CheckRequest, "kind"> & { imposed: readonly Modifier[] },
  choice: RollConfig,
  all: readonly number[],
): AcceptedRoll {
  const { size, modifiers } = buildPool(character, request.kind, choice, request.imposed);
  const faces = keepFaces(size, all);
  const shown = readStrikes(faces);
  const strikes = improveStrikes(putArtsInForce(character, choice.arts), request.kind, shown);
  const passives = listArtsInRoll(character, request.kind, choice, shown);
  return {
    choice,
    rolled: { faces, strikes, ...(modifiers.length > 0 && { modifiers }), ...(passives.length > 0 && { passives }) },
  };
}

/** Checks a Strike card against the sheet: it must hold exactly the dice that its claimed pool gives. */
export function acceptRoll(character: Character, request: CheckRequest, card: RollCard): AcceptedRoll | Rejection {
  const choice = v.safeParse(RollConfigSchema, card.claim);
  if (!choice.success) {
    const tooMany = choice.issues.some(({ type, input }) => type === "max_length" && Array.isArray(input));
    return tooMany ? reject("pastLimit.modifiers", { limit: LIMITS.modifiers }) : reject("badRoll");
  }
  const expected = countDice(buildPool(character, request.kind, choice.output, request.imposed).size);
  if (card.faces.length !== expected) return reject("wrongPool", { expected, rolled: card.faces.length });
  if (!v.is(FacesSchema, card.faces)) return reject("badRoll");
  return recordRoll(character, request, choice.output, card.faces);
}

/** The referee's roll for a goon who acts alone. */
export function rollAutomatically(character: Character, request: CheckRequest, die: Die): AcceptedRoll {
  const { size } = buildPool(character, request.kind, request.choice, request.imposed);
  return recordRoll(
    character,
    request,
    request.choice,
    Array.from({ length: countDice(size) }, () => die(DIE_FACES)),
  );
}
