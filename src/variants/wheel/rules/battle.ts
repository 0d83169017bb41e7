import * as v from "valibot";
import { wound, type Harmed } from "../../../rules/aftermath/aftermath";
import { withAftermath, type WithAftermath } from "../../../rules/aftermath/with-aftermath";
import { partsLeft, randomPart } from "../../../rules/attack/aim";
import { rolledOn } from "../../../rules/attack/checks";
import type { Wound } from "../../../rules/body/body";
import { drafted } from "../../../rules/character/harm";
import { landCheck } from "../../../rules/character/morale";
import type { Draft } from "../../../rules/procedure/draft";
import { isRefusal, refuse, type Die } from "../../../rules/procedure/procedure";
import type { World } from "../../../rules/procedure/world";
import { Id } from "../../../rules/schemas";
import { passTime } from "../../../rules/time/clock";
import { BattleIntentSchema, decide, isOfAGo, mayAct, type BattleIntent } from "./decide";
import { BattleEventSchema, NO_BATTLE, WHEEL, evolveBattle, type Battle, type BattleEvent } from "./state";
import { partyFor, rollers, sideOf, turnWheel, wheelRequest } from "./turning";

export const TURN_SECONDS = 2;

function runningIn(world: World, combat: string): number {
  const battles = world.actions(WHEEL).map(({ state }) => state as Battle);
  return battles.filter((battle) => battle.combat === combat && battle.stage !== "over").length;
}

/** A penetrating hit is a Flesh Wound, to a Part that the dice pick, which no Soak stops. */
function penetrate(draft: Draft, actor: string, hits: number, die: Die): Harmed[] {
  const character = hits > 0 && drafted(draft, actor);
  if (!character) return [];
  const hit = (): Wound => ({ part: randomPart(partsLeft(character), die), severity: "flesh", ignoresSoak: true });
  return [wound(draft, actor, Array.from({ length: hits }, hit))];
}

const withMorale = withAftermath<Battle, BattleEvent, { combat: string }, BattleIntent>({
  kind: WHEEL,
  schemas: { start: v.strictObject({ combat: Id }), intent: BattleIntentSchema, event: BattleEventSchema },
  initial: NO_BATTLE,
  evolve: evolveBattle,

  mayOpen: () => "gm",
  open({ combat }, { world }) {
    if (world.document(combat)?.type !== WHEEL) return refuse("wheel.noCombat");
    return runningIn(world, combat) > 0 ? refuse("wheel.underWay") : [{ type: "opened", combat }];
  },
  mayAct,
  decide,
  advance: (battle, { world }) =>
    battle.stage !== "over" && !world.document(battle.combat)
      ? [{ type: "end", side: null }]
      : turnWheel(battle, world),

  phase: ({ stage, spin, goes }) => `${stage} ${spin} ${goes.length}`,
  timeless: (intent) => !isOfAGo(intent),
  isOver: ({ stage, pending }) => stage === "over" && pending.length === 0,
  actors: (battle) => (battle as WithAftermath<Battle>).aftermath.harms.map(({ actor }) => actor),
  moraleTime: () => "now",

  rolls: {
    wanted: (battle, world) => rollers(battle, world).map((roller) => wheelRequest(battle, roller, world)),
    accept(battle, request, card, { world }) {
      const roller = rollers(battle, world).find(({ actor }) => actor === request.actor);
      const rolled = rolledOn(card, request, world);
      if (isRefusal(rolled)) return rolled;
      return roller
        ? [{ type: "spun", side: sideOf(battle, roller), who: partyFor(roller, world), rolled }]
        : refuse("late");
    },
  },

  landing: ({ pending }) => (pending.length > 0 ? "now" : null),
  land({ pending, turn }, draft, { die }) {
    const harms = pending.flatMap((event) => {
      if (event.type === "spun") landCheck(draft, event.who.actor, event.rolled);
      if (event.type === "turnBegan" && turn > 1) passTime(draft, TURN_SECONDS);
      return event.type === "moved" ? penetrate(draft, event.actor, event.hits, die) : [];
    });
    return [...harms, { type: "settled" }];
  },
});

/** One battle, from its Wants to its end. */
export const battleProcedure: typeof withMorale = {
  ...withMorale,
  rewind: {
    isCheckpoint: ({ type }) => type === "settled" || type === "moraleLanded",
    // A battle that an undo would bring back stays over, if its Combat has gone on to another.
    arrive: ({ combat }, world) => (runningIn(world, combat) > 1 ? [{ type: "end", side: null }] : []),
  },
};
