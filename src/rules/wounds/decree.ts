/** Wounds that a macro or module deals or lifts outright, with no roll. */
import * as v from "valibot";
import { wound } from "../aftermath/aftermath";
import { partyOf, whyNamedTwice } from "../aftermath/party";
import { ParticipantSchema, ActorRefSchema } from "../targeting/actor-ref";
import { withAftermath } from "../aftermath/with-aftermath";
import { randomPart } from "../attack/aim";
import type { Wound } from "../body/body";
import { PARTS } from "../body/parts";
import { HEALTH_LEVELS, worstFirst } from "../body/track";
import { characterOf, type Character } from "../character/character";
import { removeWound } from "../character/edits";
import { drafted } from "../character/harm";
import type { Draft } from "../procedure/draft";
import { NO_INTENTS, refuse, type Die, type Refusal } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { Id, Label, PartSchema, SeveritySchema, integer, listOf } from "../schemas";

export const DECREE_LIMITS = { party: 40, wounds: PARTS.length * HEALTH_LEVELS } as const;

const Common = { part: v.optional(PartSchema), count: integer(1, DECREE_LIMITS.wounds), reason: Label };
const TermsSchema = v.variant("verb", [
  /** Without a Part, each Wound falls on a random one. */
  v.strictObject({ verb: v.literal("wound"), severity: SeveritySchema, ...Common }),
  /** The worst of the Wounds that fit go first. */
  v.strictObject({ verb: v.literal("heal"), severity: v.optional(SeveritySchema), ...Common }),
]);
export type Terms = v.InferOutput<typeof TermsSchema>;

const StartSchema = v.strictObject({
  party: v.pipe(listOf(ActorRefSchema, DECREE_LIMITS.party), v.nonEmpty()),
  terms: TermsSchema,
});
type Start = v.InferOutput<typeof StartSchema>;

const BegunSchema = v.strictObject({
  type: v.literal("begun"),
  party: listOf(ParticipantSchema, DECREE_LIMITS.party),
  terms: TermsSchema,
});
const HealedSchema = v.strictObject({
  actor: Id,
  wounds: listOf(v.strictObject({ part: PartSchema, severity: SeveritySchema }), DECREE_LIMITS.wounds),
});
type Healed = v.InferOutput<typeof HealedSchema>;
const EventSchema = v.variant("type", [
  BegunSchema,
  v.strictObject({ type: v.literal("landed"), healed: listOf(HealedSchema, DECREE_LIMITS.party) }),
]);

export interface Decree {
  begun: v.InferOutput<typeof BegunSchema> | null;
  /** Null until it has landed. */
  healed: Healed[] | null;
}

function toHeal({ body }: Character, terms: Terms): Wound[] {
  return PARTS.toReversed()
    .flatMap((part) => body[part].map((severity) => ({ part, severity })))
    .filter(({ part, severity }) => part === (terms.part ?? part) && severity === (terms.severity ?? severity))
    .sort((a, b) => worstFirst(a.severity, b.severity))
    .slice(0, terms.count);
}

function heal(draft: Draft, actor: string, terms: Terms): Healed[] {
  const character = drafted(draft, actor);
  const wounds = character ? toHeal(character, terms) : [];
  for (const { part, severity } of wounds) removeWound(draft, actor, part, severity);
  return wounds.length > 0 ? [{ actor, wounds }] : [];
}

function toDeal({ part, severity, count }: Terms & { verb: "wound" }, die: Die): Wound[] {
  return Array.from({ length: count }, () => ({ part: part ?? randomPart(PARTS, die), severity }));
}

function whyNot({ party, terms }: Start, world: World): Refusal | null {
  const characters = party.flatMap(({ actor }) => characterOf(world.actor(actor)) ?? []);
  if (characters.length < party.length) return refuse("attack.fighterGone");
  const needless = terms.verb === "heal" && characters.every((character) => toHeal(character, terms).length === 0);
  return whyNamedTwice(party) ?? (needless ? refuse("nothingToHeal") : null);
}

export const decreeProcedure = withAftermath<Decree, v.InferOutput<typeof EventSchema>, Start, never>({
  kind: "decree",
  schemas: { start: StartSchema, intent: v.never(), event: EventSchema },
  initial: { begun: null, healed: null },
  evolve: (state, event) => (event.type === "begun" ? { ...state, begun: event } : { ...state, healed: event.healed }),

  // An owner can do as much on the sheet.
  mayOpen: ({ party: [first, ...others] }) => (first && others.length === 0 ? { owner: first.actor } : "gm"),
  open: (start, { world }) =>
    whyNot(start, world) ?? [{ type: "begun", ...start, party: start.party.map((who) => partyOf(world, who)) }],
  ...NO_INTENTS,

  phase: () => "decree",
  isOver: ({ healed }) => healed !== null,
  actors: ({ begun }) => begun?.party.map(({ actor }) => actor) ?? [],

  landing: ({ begun, healed }) => (begun && !healed ? "now" : null),
  land({ begun }, draft, { die }) {
    if (!begun) return [];
    const { terms } = begun;
    const actors = begun.party.map(({ actor }) => actor).filter((actor) => drafted(draft, actor));
    if (terms.verb === "heal")
      return [{ type: "landed", healed: actors.flatMap((actor) => heal(draft, actor, terms)) }];
    return [...actors.map((actor) => wound(draft, actor, toDeal(terms, die))), { type: "landed", healed: [] }];
  },
});
