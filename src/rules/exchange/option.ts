import * as v from "valibot";
import type { Rank } from "../strikes/strikes";
import { LIMITS } from "../limits";
import { IdSchema, LabelSchema, MetresSchema, PartSchema, SeveritySchema, TextSchema, integerSchema } from "../schemas";
import { StuntResultSchema } from "./stunt-result";

/** Fighters are numbered in the order that they came. Those who left keep their seats, so there can be more than 12. */
export const MAX_FIGHTERS = LIMITS.fighters * 2;
export const FighterIndexSchema = integerSchema(0, MAX_FIGHTERS - 1);

/** The source's Options that change only the fiction, with the Strike that each needs. */
export const NAMED_OPTIONS = {
  knockAside: "minor",
  grabLoose: "minor",
  useScenery: "minor",
  damageScenery: "minor",
  makeContact: "minor",
  cutStrap: "major",
  strikeSmall: "critical",
  exploit: "critical",
} as const satisfies Record<string, Rank>;
export type NamedOption = keyof typeof NAMED_OPTIONS;

/** What an advantage is worth until the GM says otherwise. */
export const ADVANTAGE_DICE = 1;

const narration = v.optional(TextSchema);
const target = FighterIndexSchema;
/** The label of an advantage that the Option leaves to its owner. */
const advantage = v.optional(v.pipe(LabelSchema, v.nonEmpty()));

export const OptionSchema = v.variant("type", [
  /** Without a `weapon`, or when it is out of action, this is Empty Hand. Without a `how`, the weapon is swung. */
  v.strictObject({
    type: v.literal("wound"),
    target,
    part: PartSchema,
    weapon: v.optional(IdSchema),
    how: v.optional(v.picklist(["shoot", "throw"])),
    narration,
  }),
  /** Positive closes the gap, negative opens it. */
  v.strictObject({
    type: v.literal("move"),
    toward: FighterIndexSchema,
    metres: v.pipe(v.number(), v.finite()),
    narration,
  }),
  v.strictObject({ type: v.picklist(["control", "pin"]), target, part: PartSchema, narration }),
  /** Breaks every hold on one of the fighter's own Parts. */
  v.strictObject({ type: v.literal("break"), part: PartSchema, narration }),
  /** `item` is one of the target's weapons, or for `damage` any of their things with Durability. */
  v.strictObject({ type: v.picklist(["disarm", "damage"]), target, item: IdSchema, narration }),
  /** `item` is a weapon that the target has dropped. */
  v.strictObject({ type: v.literal("takeUp"), target, item: IdSchema, narration }),
  /** `kick` sends something loose at the Torso. */
  v.strictObject({ type: v.picklist(["shove", "knockDown", "offBalance", "kick"]), target, narration }),
  v.strictObject({ type: v.picklist(["knockback", "throw"]), target, metres: MetresSchema, narration }),
  /** `pickUp` also draws a weapon that is stowed. */
  v.strictObject({ type: v.picklist(["pickUp", "reload"]), weapon: IdSchema, narration }),
  v.strictObject({
    type: v.literal("improvise"),
    name: v.pipe(LabelSchema, v.nonEmpty()),
    severity: v.pipe(SeveritySchema, v.notValue("mortal")),
    narration,
  }),
  v.strictObject({ type: v.literal("standUp"), narration }),
  v.strictObject({
    type: v.literal("named"),
    name: v.picklist(Object.keys(NAMED_OPTIONS) as NamedOption[]),
    target: v.optional(FighterIndexSchema),
    advantage,
    narration,
  }),
  /** `art` is the id of one of the fighter's items. */
  v.strictObject({ type: v.literal("art"), art: IdSchema, target: v.optional(FighterIndexSchema), narration }),
  /** With a `result` it is a stunt, on which the GM rules. */
  v.strictObject({
    type: v.literal("other"),
    text: TextSchema,
    target: v.optional(FighterIndexSchema),
    advantage,
    result: v.optional(StuntResultSchema),
  }),
]);

export type Option = v.InferOutput<typeof OptionSchema>;
export type OptionOf<Type extends Option["type"]> = Option & { type: Type };

/** The seat that an Option is aimed at, if any. */
export function getOptionTarget(option: Option): number | undefined {
  return "target" in option ? option.target : undefined;
}

/** The seat that an Option is aimed at, or that it moves toward or away from. */
export function getOtherFighter(option: Option): number | undefined {
  return option.type === "move" ? option.toward : getOptionTarget(option);
}
