import * as v from "valibot";
import type { RunKind } from "../../engine/workflow/runs";
import { ArtFactsSchema, type ArtFact } from "../art-facts/facts";
import { ParticipantSchema } from "../targeting/actor-ref";
import { IdSchema, LabelSchema, TextSchema, integerSchema, arraySchema } from "../schemas";
import { CutSnapshotSchema, type CutSnapshot } from "./cut-snapshot";

/** The kind of the workflow, and the subtype of the Combats that it times. */
export const SWORD: RunKind<Sword> & "sword" = "sword";

export const USUAL_SWORD = { cuts: 4, seconds: 3 } as const;
export const SWORD_LIMITS = { cuts: 12, seconds: 3600, declarations: 200 } as const;

export const SwordStartSchema = v.strictObject({
  /** The uuid of the Combat whose combatants take part. */
  combat: IdSchema,
  /** What comes to pass when the last Cut closes. */
  anchor: TextSchema,
  cuts: integerSchema(1, SWORD_LIMITS.cuts),
  /** In one Cut. */
  seconds: integerSchema(1, SWORD_LIMITS.seconds),
});
export type SwordStart = v.InferOutput<typeof SwordStartSchema>;

/** The kinds of action that count as a declaration by being begun. */
export const RUN_DECLARATIONS = ["exchange", "shot", "blow", "blast", "reload", "destruction", "art"] as const;

export const CutDeclarationSchema = v.strictObject({
  who: ParticipantSchema,
  /** `words` is free text, and `approach` a run at the target. */
  kind: v.picklist([...RUN_DECLARATIONS, "words", "approach"]),
  /** The key of the action's own card. */
  key: v.optional(IdSchema),
  target: v.optional(ParticipantSchema),
  /** The words, or the weapon's name. */
  text: v.optional(TextSchema),
});
/** What one combatant declares in a Cut. */
export type CutDeclaration = v.InferOutput<typeof CutDeclarationSchema>;

const ArrivalSchema = v.strictObject({
  wave: IdSchema,
  names: arraySchema(LabelSchema, SWORD_LIMITS.declarations),
  telegraph: TextSchema,
});
export type WaveArrival = v.InferOutput<typeof ArrivalSchema>;

/**
 * Cards store these names: `deeds` are declarations, `mustered` records the snapshots (`outsets`) of a new Cut,
 * `loosed` is Goons act, `hurried` is Go on anyway, `passed` ends a Cut, and `sheathed` ends the Sword early.
 */
export const SwordEventSchema = v.variant("type", [
  v.strictObject({ type: v.literal("drawn"), key: IdSchema, ...SwordStartSchema.entries }),
  v.strictObject({ type: v.literal("mustered"), outsets: arraySchema(CutSnapshotSchema, SWORD_LIMITS.declarations) }),
  v.strictObject({ type: v.literal("telegraphed"), text: TextSchema }),
  v.strictObject({ type: v.literal("anchored"), anchor: TextSchema }),
  v.strictObject({ type: v.literal("declared"), deeds: arraySchema(CutDeclarationSchema, SWORD_LIMITS.declarations) }),
  /** Without a key, the combatant's words or approach. */
  v.strictObject({ type: v.literal("withdrawn"), actor: IdSchema, key: v.optional(IdSchema) }),
  /** The GM calls a wave out of reserve, and it arrives. */
  v.strictObject({ type: v.literal("called"), wave: IdSchema }),
  v.strictObject({ type: v.literal("arrived"), ...ArrivalSchema.entries }),
  /** Those whose approach got them no nearer. */
  v.strictObject({ type: v.literal("blocked"), actors: arraySchema(IdSchema, SWORD_LIMITS.declarations) }),
  v.strictObject({ type: v.literal("artsActed"), facts: ArtFactsSchema }),
  v.strictObject({ type: v.literal("marksEnded") }),
  v.strictObject({ type: v.picklist(["loosed", "closed", "hurried", "reopened", "passed", "sheathed"]) }),
]);
export type SwordEvent = v.InferOutput<typeof SwordEventSchema>;

export interface CutRecord {
  telegraph: string;
  /** The declarations. */
  deeds: readonly CutDeclaration[];
  /** The GM has let the goons act, so they also take their suggestions in this Cut's exchanges. */
  loosed: boolean;
  /** What arts did, and which marks ended, as the Cut closed. */
  facts?: readonly ArtFact[];
  /** The combatants as the Cut found them, which is how they shoot and dodge in it. */
  outsets?: readonly CutSnapshot[];
  /** The ids of the waves that the GM has called. */
  called?: readonly string[];
  arrivals?: readonly WaveArrival[];
  /** The actors whose approach got them no nearer. */
  blocked?: readonly string[];
}

export interface Sword extends SwordStart {
  /** It was sheathed early, and the marks that lasted for it have been taken off. */
  marksEnded?: boolean;
  key: string;
  /** The Cuts so far. The last is the present one. */
  played: readonly CutRecord[];
  /**
   * A `closing` Cut waits for its exchanges and shots, and a `hurried` one no longer. The Sword is `done` when its last
   * Cut has passed, and `sheathed` when it ended before that.
   */
  stage: "open" | "closing" | "hurried" | "done" | "sheathed";
}

const NEW_CUT: CutRecord = { telegraph: "", deeds: [], loosed: false };

export const NO_SWORD: Sword = { key: "", combat: "", anchor: "", ...USUAL_SWORD, played: [], stage: "open" };

export function getCurrentCut({ played }: Sword): CutRecord {
  return played.at(-1) ?? NEW_CUT;
}

export function isSwordOver({ stage }: Sword): boolean {
  return stage === "done" || stage === "sheathed";
}

export function listDeclarations({ deeds }: CutRecord, actor: string): CutDeclaration[] {
  return deeds.filter(({ who }) => who.actor === actor);
}

export function evolveSword(sword: Sword, event: SwordEvent): Sword {
  const cut = getCurrentCut(sword);
  const amend = (change: Partial<CutRecord>): Sword => ({
    ...sword,
    played: [...sword.played.slice(0, -1), { ...cut, ...change }],
  });
  const listOtherDeclarations = (actor: string, key: string | undefined): CutDeclaration[] =>
    cut.deeds.filter((each) => each.who.actor !== actor || each.key !== key);
  switch (event.type) {
    case "drawn": {
      const { key, combat, anchor, cuts, seconds } = event;
      return { key, combat, anchor, cuts, seconds, played: [NEW_CUT], stage: "open" };
    }
    case "mustered":
      return amend({ outsets: event.outsets });
    case "telegraphed":
      return amend({ telegraph: event.text });
    case "anchored":
      return { ...sword, anchor: event.anchor };
    case "declared":
      return amend({ deeds: [...cut.deeds, ...event.deeds] });
    case "withdrawn":
      return amend({ deeds: listOtherDeclarations(event.actor, event.key) });
    case "called":
      return amend({ called: [...(cut.called ?? []), event.wave] });
    case "arrived": {
      const { wave, names, telegraph } = event;
      return amend({ arrivals: [...(cut.arrivals ?? []), { wave, names, telegraph }] });
    }
    case "blocked":
      return amend({ blocked: event.actors });
    case "artsActed":
      return amend({ facts: [...(cut.facts ?? []), ...event.facts] });
    case "marksEnded":
      return { ...sword, marksEnded: true };
    case "loosed":
      return amend({ loosed: true });
    case "closed":
      return { ...sword, stage: "closing" };
    case "reopened":
      return { ...sword, stage: "open" };
    case "passed":
      if (sword.played.length >= sword.cuts) return { ...sword, stage: "done" };
      return { ...sword, stage: "open", played: [...sword.played, NEW_CUT] };
    default:
      return { ...sword, stage: event.type };
  }
}
