import * as v from "valibot";
import { RollConfigSchema } from "../../rules/checks/pool";
import { DeclarationIndexSchema } from "../../rules/exchange/events";
import { SelectionSchema } from "../../rules/exchange/commands";
import { FighterIndexSchema } from "../../rules/exchange/option";
import { getOpenRank, type Exchange } from "../../rules/exchange/state";
import { RankSchema } from "../../rules/schemas";

/** What a user has chosen and typed in the window, and not yet sent. It outlasts a reload. */
const FormStateSchema = v.object({
  /** The Rank that `selections`, `composing` and `aim` belong to. */
  rank: v.nullable(RankSchema),
  /** The fighter whom the user chose to act for. */
  seat: v.nullable(FighterIndexSchema),
  target: v.nullable(FighterIndexSchema),
  /** The fighter whom an onlooker has in view on the near side. */
  watched: v.nullable(FighterIndexSchema),
  /** What a click on a Part does. */
  aim: v.string(),
  selections: v.record(v.string(), SelectionSchema),
  /** A Strike being spent in the Flurry: a held one, or the one that Countering `index` would generate. */
  composing: v.nullable(v.object({ with: RankSchema, index: v.optional(DeclarationIndexSchema) })),
  /** By the id of a roll's request. */
  pools: v.record(v.string(), RollConfigSchema),
  fields: v.record(v.string(), v.string()),
  /** The actors whom an interrupter has picked. */
  victims: v.array(v.string()),
  /** Whether the GM's hand is open. */
  hand: v.boolean(),
});
export type FormState = v.InferOutput<typeof FormStateSchema>;

export function readFormState(stored: unknown): FormState {
  const parsed = v.safeParse(FormStateSchema, stored);
  if (parsed.success) return parsed.output;
  const nobody = { rank: null, seat: null, target: null, watched: null, composing: null };
  return { ...nobody, aim: "", selections: {}, pools: {}, fields: {}, victims: [], hand: false };
}

/** Drops what belonged to another Rank. */
export function dropStaleFormState(formState: FormState, exchange: Exchange): void {
  const rank = getOpenRank(exchange)?.rank;
  if (rank && rank !== formState.rank) Object.assign(formState, { rank, aim: "", selections: {}, composing: null });
}
