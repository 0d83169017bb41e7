import * as v from "valibot";
import {
  refuse,
  type Authority,
  type Decision,
  type Refusal,
  type SenderContext,
} from "../../../rules/procedure/procedure";
import type { World } from "../../../rules/procedure/world";
import { Id, Text } from "../../../rules/schemas";
import { move } from "./movement";
import { MoveSchema, PLAIN_INTENTS, WHEEL_LIMITS, presentGo, type Battle, type BattleEvent } from "./state";
import { fightersOf, named, partyFor, sideOf, yetToGo } from "./turning";

export const BattleIntentSchema = v.variant("type", [
  ...PLAIN_INTENTS,
  MoveSchema,
  v.strictObject({ type: v.literal("describe"), by: v.optional(Id), text: Text }),
  v.strictObject({ type: v.literal("begin") }),
  /** The last to go names nobody. */
  v.strictObject({ type: v.literal("name"), next: v.nullable(Id) }),
]);
export type BattleIntent = v.InferOutput<typeof BattleIntentSchema>;

const OF_A_GO: readonly string[] = ["move", "letGo", "do", "name"];

export function isOfAGo({ type }: BattleIntent): boolean {
  return OF_A_GO.includes(type);
}

export function mayAct(battle: Battle, intent: BattleIntent): Authority {
  const owner = isOfAGo(intent) ? presentGo(battle)?.who.actor : "by" in intent && intent.by;
  return owner ? { owner } : "gm";
}

/** Why this fighter cannot Do Something now. */
export function whyNotDo(battle: Battle, actor: string, world: World): Refusal | null {
  const go = presentGo(battle);
  if (go?.who.actor !== actor) return refuse("wheel.notYourGo");
  if (!fightersOf(battle, world).some((each) => each.actor === actor)) return refuse("wheel.out");
  return go.deed ? refuse("wheel.alreadyDone") : null;
}

function nameNext(battle: Battle, next: string | null, { world, gm }: SenderContext): Decision<BattleEvent> {
  if (battle.stage !== "acting" && battle.stage !== "naming") return refuse("wheel.notTurned");
  const left = yetToGo(battle, world);
  const known = left.filter(({ hidden }) => gm || !hidden);
  if (next === null) {
    return known.length > 0 ? refuse("wheel.mustName") : [{ type: left.length > 0 ? "yielded" : "turnBegan" }];
  }
  const chosen = known.find(({ actor }) => actor === next);
  if (chosen) return [named(partyFor(chosen, world), world)];
  return refuse(battle.goes.some(({ who }) => who.actor === next) ? "wheel.hasActed" : "wheel.notFighting");
}

export function decide(battle: Battle, intent: BattleIntent, context: SenderContext): Decision<BattleEvent> {
  const { world, gm } = context;
  const { stage, sides, details } = battle;
  if (stage === "over") return refuse("wheel.over");
  const fighters = fightersOf(battle, world);
  const speaker = fighters.find(({ actor }) => "by" in intent && actor === intent.by);
  const go = presentGo(battle);
  switch (intent.type) {
    case "side":
      if (!gm && !(speaker && sideOf(battle, speaker) === intent.side)) return refuse("wheel.notYourSide");
      // One past the last adds a side.
      return intent.side > sides.length ? refuse("wheel.noSide") : [intent];
    case "enlist":
    case "end":
      return (intent.side ?? 0) < sides.length ? [intent] : refuse("wheel.noSide");
    case "describe": {
      const text = intent.text.trim();
      if (!gm && !speaker) return refuse("wheel.notFighting");
      if (!text) return refuse("wheel.noWords");
      if (details.length >= WHEEL_LIMITS.details) return refuse("wheel.crowded", { limit: WHEEL_LIMITS.details });
      return [{ type: "described", by: speaker ? partyFor(speaker, world) : null, text }];
    }
    case "strikeDetail":
      return details.some(({ id }) => id === intent.id) ? [intent] : refuse("late");
    case "begin":
      if (stage !== "setting") return refuse("late");
      return new Set(fighters.map((each) => sideOf(battle, each))).size > 1
        ? [{ type: "turnBegan" }]
        : refuse("wheel.oneSide");
    case "name":
      return nameNext(battle, intent.next, context);
  }
  if (!go) return refuse("wheel.notTurned");
  const why = whyNotDo(battle, go.who.actor, world);
  if (intent.type === "do") return why ?? (intent.text.trim() ? [intent] : refuse("wheel.noWords"));
  // Moving may come after the deed as well as before it.
  if (why?.refused === "wheel.out") return why;
  if (intent.type === "move") return move(battle, go, intent, world);
  return battle.climbs[go.who.actor] ? [intent] : refuse("late");
}
