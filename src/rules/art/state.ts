/** An art used as an action: what its card stores. */
import * as v from "valibot";
import type { RunKind } from "../../engine/workflow/runs";
import { AimSchema, ExtentSchema } from "../blast/area";
import { ART_LIMITS } from "../character/art-shape";
import { RollResultSchema, type RollResult } from "../checks/request";
import { ArtFactsSchema, type ArtFact } from "../effects/facts";
import { getMagickExchangeKey } from "../exchange/linked-runs";
import { IdSchema, LabelSchema, TextSchema, arraySchema, integerSchema } from "../schemas";
import { ActorRefSchema, ParticipantSchema, type Participant } from "../targeting/actor-ref";

export const ART: RunKind<ArtState> & "art" = "art";

/** The id of the casting Check's request. */
export const CASTING = "casting";

const VerbSchema = v.picklist(["use", "release"]);
const CutSchema = v.nullable(v.strictObject({ sword: IdSchema, number: integerSchema(1, 9999) }));
const CheckIdSchema = v.pipe(v.string(), v.maxLength(400));

export const ArtStartSchema = v.strictObject({
  user: ActorRefSchema,
  /** The id of the art's item. */
  art: IdSchema,
  verb: VerbSchema,
  /** On a map, an area is aimed at the first of them. */
  targets: arraySchema(ActorRefSchema, ART_LIMITS.targets),
});
export type ArtStart = v.InferOutput<typeof ArtStartSchema>;

const ArtPlanSchema = v.strictObject({
  user: ParticipantSchema,
  art: v.strictObject({ id: IdSchema, name: LabelSchema, trigger: LabelSchema }),
  verb: VerbSchema,
  targets: arraySchema(ParticipantSchema, ART_LIMITS.targets),
  /** The allies and foes whom its results reach without their being targets. */
  others: v.array(ParticipantSchema),
  /** Where its area lies on the map. Only the picture uses it, since `targets` has whoever it caught. */
  area: v.optional(v.strictObject({ aim: AimSchema, extent: ExtentSchema })),
  magick: v.nullable(v.strictObject({ mantra: TextSchema, mudra: TextSchema, demand: integerSchema(0, 99) })),
  /** The Cut in which it was begun, and the one that must pass before it takes effect. */
  begunIn: CutSchema,
  cut: CutSchema,
  /** With no Cut to wait for, a Magick waits for the GM while a foe stands near enough to intercept it. */
  isThreatened: v.boolean(),
});
export type ArtPlan = v.InferOutput<typeof ArtPlanSchema>;

const StopSchema = v.picklist(["unpaid", "failed", "broken", "calledOff"]);
export type Stop = v.InferOutput<typeof StopSchema>;

export const ArtEventSchema = v.variant("type", [
  v.strictObject({ type: v.literal("begun"), key: IdSchema, plan: ArtPlanSchema }),
  v.strictObject({ type: v.literal("paid"), facts: ArtFactsSchema }),
  v.strictObject({ type: v.literal("rolled"), id: CheckIdSchema, rolled: RollResultSchema }),
  v.strictObject({ type: v.literal("intercepted"), by: ParticipantSchema }),
  /** The caster has come through the exchange in which they were intercepted. */
  v.strictObject({ type: v.literal("heldOut") }),
  /** Nothing can stop it now. One that `backfires` has its caster for its only target. */
  v.strictObject({ type: v.literal("loosed"), backfires: v.optional(v.boolean()) }),
  v.strictObject({ type: v.literal("stopped"), why: StopSchema }),
  v.strictObject({ type: v.literal("landed"), facts: ArtFactsSchema }),
]);
export type ArtEvent = v.InferOutput<typeof ArtEventSchema>;

export const ArtCommandSchema = v.variant("type", [
  v.strictObject({ type: v.literal("intercept"), by: ActorRefSchema }),
  /** A target fails a Check without rolling. */
  v.strictObject({ type: v.literal("forgo"), id: CheckIdSchema, actor: IdSchema }),
  /** The GM lets it take effect now; its user gives it up, and what they paid stays paid. */
  v.strictObject({ type: v.picklist(["loose", "callOff"]) }),
]);
export type ArtCommand = v.InferOutput<typeof ArtCommandSchema>;

export interface ArtState {
  key: string;
  plan: ArtPlan | null;
  /** A `charging` art is paid for and can be intercepted. A `loosed` one waits only for its targets' Checks. */
  stage: "begun" | "charging" | "loosed" | "landed";
  stopped: Stop | null;
  backfires: boolean;
  /** By the id of their request. */
  checks: Record<string, RollResult>;
  interceptor: Participant | null;
  /** How often it has been intercepted. */
  interceptions: number;
  facts: ArtFact[];
}

export const NO_ART: ArtState = {
  key: "",
  plan: null,
  stage: "begun",
  stopped: null,
  backfires: false,
  checks: {},
  interceptor: null,
  interceptions: 0,
  facts: [],
};

export function evolveArt(state: ArtState, event: ArtEvent): ArtState {
  switch (event.type) {
    case "begun":
      return { ...state, key: event.key, plan: event.plan };
    case "paid":
      return { ...state, stage: "charging", facts: event.facts };
    case "rolled":
      return { ...state, checks: { ...state.checks, [event.id]: event.rolled } };
    case "intercepted":
      return { ...state, interceptor: event.by, interceptions: state.interceptions + 1 };
    case "heldOut":
      return { ...state, interceptor: null };
    case "loosed":
      return { ...state, stage: "loosed", interceptor: null, backfires: event.backfires ?? false };
    case "stopped":
      return { ...state, stage: "loosed", interceptor: null, stopped: event.why };
    case "landed":
      return { ...state, stage: "landed", facts: [...state.facts, ...event.facts] };
  }
}

/** The key of the exchange in which its caster was last intercepted. */
export function getInterceptionKey({ key, interceptions }: ArtState): string {
  return getMagickExchangeKey(key, interceptions);
}

export function canBeIntercepted({ plan, stage, interceptor }: ArtState): boolean {
  return !!plan?.magick && stage === "charging" && !interceptor;
}
