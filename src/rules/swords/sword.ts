import * as v from "valibot";
import { labelOf, partyOf } from "../aftermath/party";
import type { Participant } from "../targeting/actor-ref";
import { characterOf } from "../character/character";
import { isRefusal, refuse, type Decision, type Procedure, type Refusal } from "../procedure/procedure";
import type { World } from "../procedure/world";
import { Id, Text } from "../schemas";
import { shotsAwaited } from "../shooting/cut";
import { outsetOf } from "../shooting/outset";
import { passTime } from "../time/clock";
import { landApproaches } from "./approach";
import { batchFor } from "./batch";
import { combatantsOf, cutOf, swordsOf } from "./cut";
import { noticeActions } from "./deeds";
import { intentionsOf } from "./orders";
import { whoIs } from "./roster";
import {
  NO_SWORD,
  SWORD,
  SWORD_LIMITS,
  SwordEventSchema,
  SwordStartSchema,
  deedsOf,
  evolveSword,
  isOver,
  presentCut,
  type Deed,
  type Sword,
  type SwordEvent,
  type SwordStart,
} from "./state";

const IntentSchema = v.variant("type", [
  /** Either takes the place of the combatant's earlier words or approach in this Cut. Blank words withdraw those. */
  v.strictObject({ type: v.literal("say"), actor: Id, text: Text }),
  v.strictObject({ type: v.literal("approach"), actor: Id, target: Id }),
  v.strictObject({ type: v.picklist(["telegraph", "anchor"]), text: Text }),
  /** `hurry` goes on without a closed Cut's unrolled shots, and `sheathe` ends the Sword before its anchor. */
  v.strictObject({ type: v.picklist(["close", "hurry", "sheathe"]) }),
  /** Goons act. Their cards are whispered if it is `private`. */
  v.strictObject({ type: v.literal("loose"), private: v.optional(v.boolean()) }),
]);
export type SwordIntent = v.InferOutput<typeof IntentSchema>;

function partyAt(sword: Sword, actor: string, world: World): Participant | Refusal {
  const combatant = combatantsOf(world, sword).find((each) => each.actor === actor);
  if (!combatant) return refuse("sword.noCombatant");
  const party = partyOf(world, whoIs({ ...combatant, actor }));
  return { ...party, name: labelOf(combatant.name), hidden: combatant.hidden };
}

function declare(sword: Sword, intent: Extract<SwordIntent, { actor: string }>, world: World): Decision<SwordEvent> {
  const { actor } = intent;
  const who = partyAt(sword, actor, world);
  if (isRefusal(who)) return who;
  const cut = presentCut(sword);
  const withdrawn: SwordEvent[] = deedsOf(cut, actor).some(({ key }) => !key) ? [{ type: "withdrawn", actor }] : [];
  const declared = (deed: Deed): Decision<SwordEvent> =>
    cut.deeds.length - withdrawn.length < SWORD_LIMITS.deeds
      ? [...withdrawn, { type: "declared", deeds: [deed] }]
      : refuse("sword.crowded");
  if (intent.type === "say") {
    const text = intent.text.trim();
    if (text) return declared({ who, kind: "words", text });
    return withdrawn.length > 0 ? withdrawn : refuse("sword.noWords");
  }
  const target = intent.target === actor ? refuse("attack.self") : partyAt(sword, intent.target, world);
  return isRefusal(target) ? target : declared({ who, kind: "approach", target });
}

/** Those who close in need no card of their own. What the others do is in `orders`. */
function looseGoons(sword: Sword, world: World): SwordEvent[] {
  const deeds = intentionsOf(sword, world).flatMap((intention): Deed[] => {
    if (intention.kind !== "approach") return [];
    const who = partyAt(sword, intention.goon.actor, world);
    const target = partyAt(sword, intention.target.actor, world);
    return isRefusal(who) || isRefusal(target) ? [] : [{ who, kind: "approach", target }];
  });
  const room = Math.max(0, SWORD_LIMITS.deeds - presentCut(sword).deeds.length);
  return [{ type: "declared", deeds: deeds.slice(0, room) }, { type: "loosed" }];
}

function decide(sword: Sword, intent: SwordIntent, world: World): Decision<SwordEvent> {
  if (isOver(sword)) return refuse("sword.over");
  if (intent.type === "sheathe") return [{ type: "sheathed" }];
  if (intent.type === "anchor") return [{ type: "anchored", anchor: intent.text.trim() }];
  if (intent.type === "hurry") return sword.stage === "closing" ? [{ type: "hurried" }] : refuse("late");
  if (sword.stage !== "open") return refuse("sword.cutClosed");
  if ("actor" in intent) return declare(sword, intent, world);
  if ("text" in intent) return [{ type: "telegraphed", text: intent.text.trim() }];
  return intent.type === "loose" ? looseGoons(sword, world) : [...noticeActions(sword, world), { type: "closed" }];
}

function muster(sword: Sword, world: World): SwordEvent {
  const fighters = combatantsOf(world, sword).flatMap(({ actor }) => (actor && characterOf(world.actor(actor))) || []);
  return { type: "mustered", outsets: fighters.slice(0, SWORD_LIMITS.deeds).map(outsetOf) };
}

export function shotsInTheAir(sword: Sword, world: World): number {
  return shotsAwaited(world, cutOf(sword)).length;
}

/** Swords and Cuts: everyone declares at once, a Cut at a time, until the anchor comes. There is no initiative. */
export const swordProcedure: Procedure<Sword, SwordEvent, SwordStart, SwordIntent> = {
  kind: SWORD,
  schemas: { start: SwordStartSchema, intent: IntentSchema, event: SwordEventSchema },
  initial: NO_SWORD,
  evolve: evolveSword,

  mayOpen: () => "gm",
  open(start, { world, key }) {
    if (world.document(start.combat)?.type !== SWORD) return refuse("sword.noCombat");
    if (swordsOf(world).some((each) => each.combat === start.combat && !isOver(each))) return refuse("sword.drawn");
    return [{ type: "drawn", key, ...start, anchor: start.anchor.trim() }];
  },
  mayAct: (_, intent) => ("actor" in intent ? { owner: intent.actor } : "gm"),
  decide: (sword, intent, { world }) => decide(sword, intent, world),
  orders: (sword, intent, world) => (intent.type === "loose" ? batchFor(sword, world, intent.private ?? false) : []),
  advance(sword, { world }) {
    if (isOver(sword)) return [];
    if (!world.document(sword.combat)) return [{ type: "sheathed" }];
    if (sword.stage !== "open") return [];
    return presentCut(sword).outsets ? noticeActions(sword, world) : [muster(sword, world)];
  },

  phase: ({ played, stage }) => `${played.length} ${stage}`,
  timeless: ({ type }) => type === "anchor" || type === "sheathe",
  isOver,
  actors: () => [],

  // The next Cut waits for this one's shots, or the dead would get one more action.
  landing: (sword, world) =>
    (sword.stage === "hurried" || sword.stage === "closing") && shotsInTheAir(sword, world) === 0 ? "now" : null,
  land(sword, draft) {
    landApproaches(sword, draft);
    passTime(draft, sword.seconds);
    // Foundry counts the durations of effects in rounds.
    draft.add(sword.combat, "round", 1);
    return [{ type: "passed" }];
  },

  rewind: {
    isCheckpoint: ({ type }) => type === "drawn" || type === "closed",
    arrive(sword, world) {
      const rival = swordsOf(world).some(
        (each) => each.combat === sword.combat && each.key !== sword.key && !isOver(each),
      );
      if (rival) return [{ type: "sheathed" }];
      return sword.stage === "open" ? [] : [{ type: "reopened" }];
    },
  },
};
