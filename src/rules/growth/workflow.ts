import * as v from "valibot";
import { instantWorkflow } from "../../engine/workflow/instant-workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { MAX_XP, XP_ENTRY_KINDS, type XpEntry } from "../character/campaign-shape";
import { toCharacter, type Character } from "../character/character";
import { LIMITS } from "../limits";
import { IdSchema, LabelSchema, arraySchema, integerSchema } from "../schemas";
import { ActorRefSchema, ParticipantSchema } from "../targeting/actor-ref";
import { createParticipant, validateNoDuplicates } from "../targeting/participant";
import { addEntry, buy, takeBack, validateGrowthUndo, validateTakeBack } from "./log";
import { PurchaseSchema, validatePurchase } from "./purchases";

export const MAX_AWARD = 9999;

const TermsSchema = v.variant("verb", [
  v.strictObject({ verb: v.literal("award"), xp: integerSchema(1, MAX_AWARD), reason: LabelSchema }),
  v.strictObject({ verb: v.literal("buy"), purchase: PurchaseSchema }),
  v.strictObject({ verb: v.literal("takeBack"), entry: IdSchema }),
]);
export type GrowthTerms = v.InferOutput<typeof TermsSchema>;

const StartSchema = v.strictObject({ party: arraySchema(ActorRefSchema, LIMITS.fighters), terms: TermsSchema });
export type GrowthStart = v.InferOutput<typeof StartSchema>;

const BegunSchema = v.strictObject({
  type: v.literal("begun"),
  /** Of the entries that it writes. */
  id: IdSchema,
  party: v.array(ParticipantSchema),
  terms: TermsSchema,
});
type Begun = v.InferOutput<typeof BegunSchema>;

const ResultSchema = v.strictObject({
  actor: IdSchema,
  entry: v.object({
    kind: v.picklist(XP_ENTRY_KINDS),
    label: v.string(),
    xp: v.number(),
    subject: v.string(),
    rating: v.number(),
  }),
  /** Unspent afterwards. */
  xp: v.number(),
  /** Null unless it changed. */
  sidhi: v.nullable(v.number()),
});
type Result = v.InferOutput<typeof ResultSchema>;

function findEntry({ system }: Character, id: string): XpEntry | undefined {
  return system.xpLog.find((entry) => entry.id === id);
}

function validateTerms(world: GameSnapshot, actor: string, terms: GrowthTerms, gm: boolean): Rejection | null {
  const character = toCharacter(world.actor(actor));
  if (!character || character.goon) return reject("growth.wanderersOnly");
  if (terms.verb === "buy") return validatePurchase(world, character, terms.purchase);
  if (terms.verb === "award") {
    const { xp, foundation } = character.system;
    return xp + foundation + terms.xp > MAX_XP ? reject("growth.tooMuch", { max: MAX_XP }) : null;
  }
  const entry = findEntry(character, terms.entry);
  return entry ? validateTakeBack(character, entry, gm) : reject("growth.changed");
}

export function validateGrowth({ party, terms }: GrowthStart, world: GameSnapshot, gm: boolean): Rejection | null {
  if (party.length === 0) return reject("nobodyChosen");
  const faults = party.map(({ actor }) => validateTerms(world, actor, terms, gm));
  return validateNoDuplicates(party) ?? faults.find(Boolean) ?? null;
}

function applyTerms(batch: UpdateBatch, character: Character, { id, terms }: Begun): XpEntry | undefined {
  if (terms.verb === "buy") return buy(batch, character, terms.purchase, id);
  if (terms.verb === "takeBack") {
    const entry = findEntry(character, terms.entry);
    if (entry) takeBack(batch, character.uuid, entry);
    return entry;
  }
  const { xp, reason: label } = terms;
  const entry: XpEntry = { id, kind: "award", label, xp, subject: "", rating: 0, time: batch.world.time };
  addEntry(batch, character.uuid, entry);
  return entry;
}

function landOn(batch: UpdateBatch, actor: string, begun: Begun): Result[] {
  const { world } = batch;
  const character = toCharacter(world.actor(actor));
  // The sheet may have changed since the start was accepted.
  const isValid = character && !validateTerms(world, actor, begun.terms, true);
  const entry = isValid && applyTerms(batch, character, begun);
  if (!entry) return [];
  const { kind, label, xp, subject, rating } = entry;
  const sidhi = Number(batch.get(actor, "system.sidhi"));
  return [
    {
      actor,
      entry: { kind, label, xp, subject, rating },
      xp: Number(batch.get(actor, "system.xp")),
      sidhi: sidhi === world.stored(actor, "system.sidhi") ? null : sidhi,
    },
  ];
}

/** Awards XP, spends it, or takes an entry of the log back. */
export const growthWorkflow = instantWorkflow({
  kind: "growth",
  schemas: {
    start: StartSchema,
    begun: BegunSchema,
    landed: v.strictObject({ type: v.literal("grown"), results: v.array(ResultSchema) }),
  },
  mayOpen: ({ party, terms }) => (terms.verb === "award" ? "gm" : { owners: party.map(({ actor }) => actor) }),
  validate: (start, { world, gm }) => validateGrowth(start, world, gm),
  begin: ({ party, terms }, world, key): Begun => ({
    type: "begun",
    id: key,
    party: party.map((who) => createParticipant(world, who)),
    terms,
  }),
  actors: ({ party }) => party.map(({ actor }) => actor),
  apply: (begun, batch) => [
    { type: "grown" as const, results: begun.party.flatMap(({ actor }) => landOn(batch, actor, begun)) },
  ],
  validateUndo: validateGrowthUndo,
});
