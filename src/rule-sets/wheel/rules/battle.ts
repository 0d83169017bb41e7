import * as v from "valibot";
import { dealWounds, type WoundedEvent } from "../../../rules/morale/state";
import { addMoraleChecks, type WithMorale } from "../../../rules/morale/add-morale-checks";
import { listRemainingParts, rollRandomPart } from "../../../rules/attack/aim";
import { readRollCard } from "../../../rules/attack/checks";
import type { Wound } from "../../../rules/body/body";
import { getPendingCharacter } from "../../../rules/character/apply-wounds";
import { landCheck } from "../../../rules/character/morale";
import type { UpdateBatch } from "../../../engine/workflow/update-batch";
import { isRejection, reject, type Die } from "../../../engine/workflow/workflow";
import type { GameSnapshot } from "../../../engine/workflow/snapshot";
import { IdSchema } from "../../../rules/schemas";
import { passTime } from "../../../rules/rest/clock";
import { BattleCommandSchema, decideWheel, isOfAGo, getWheelAuthority, type BattleCommand } from "./decide";
import { BattleEventSchema, NO_BATTLE, WHEEL, evolveBattle, type WheelBattle, type BattleEvent } from "./state";
import { toParticipant, listRollers, getSideIndex, turnWheel, createWheelRequest } from "./turning";

export const TURN_SECONDS = 2;

function runningIn(world: GameSnapshot, combat: string): number {
  const battles = world.actions(WHEEL).map(({ state }) => state as WheelBattle);
  return battles.filter((battle) => battle.combat === combat && battle.stage !== "over").length;
}

/** A penetrating hit is a Flesh Wound, to a Part that the dice pick, which no Soak stops. */
function penetrate(batch: UpdateBatch, actor: string, hits: number, die: Die): WoundedEvent[] {
  const character = hits > 0 && getPendingCharacter(batch, actor);
  if (!character) return [];
  const hit = (): Wound => ({
    part: rollRandomPart(listRemainingParts(character), die),
    severity: "flesh",
    ignoresSoak: true,
  });
  return [dealWounds(batch, actor, Array.from({ length: hits }, hit))];
}

const withMorale = addMoraleChecks<WheelBattle, BattleEvent, { combat: string }, BattleCommand>({
  kind: WHEEL,
  schemas: { start: v.strictObject({ combat: IdSchema }), command: BattleCommandSchema, event: BattleEventSchema },
  initial: NO_BATTLE,
  evolve: evolveBattle,

  mayOpen: () => "gm",
  open({ combat }, { world }) {
    if (world.document(combat)?.type !== WHEEL) return reject("wheel.noCombat");
    return runningIn(world, combat) > 0 ? reject("wheel.underWay") : [{ type: "opened", combat }];
  },
  mayAct: getWheelAuthority,
  decide: decideWheel,
  advance: (battle, { world }) =>
    battle.stage !== "over" && !world.document(battle.combat)
      ? [{ type: "end", side: null }]
      : turnWheel(battle, world),

  phase: ({ stage, spin, goes }) => `${stage} ${spin} ${goes.length}`,
  timeless: (command) => !isOfAGo(command),
  isOver: ({ stage, pending }) => stage === "over" && pending.length === 0,
  actors: (battle) => (battle as WithMorale<WheelBattle>).aftermath.harms.map(({ actor }) => actor),
  moraleTime: () => "now",

  rolls: {
    wanted: (battle, world) => listRollers(battle, world).map((roller) => createWheelRequest(battle, roller, world)),
    accept(battle, request, card, { world }) {
      const roller = listRollers(battle, world).find(({ actor }) => actor === request.actor);
      const rolled = readRollCard(card, request, world);
      if (isRejection(rolled)) return rolled;
      return roller
        ? [{ type: "spun", side: getSideIndex(battle, roller), who: toParticipant(roller, world), rolled }]
        : reject("late");
    },
  },

  landing: ({ pending }) => (pending.length > 0 ? "now" : null),
  land({ pending, turn }, batch, { die }) {
    const harms = pending.flatMap((event) => {
      if (event.type === "spun") landCheck(batch, event.who.actor, event.rolled);
      if (event.type === "turnBegan" && turn > 1) passTime(batch, TURN_SECONDS);
      return event.type === "moved" ? penetrate(batch, event.actor, event.hits, die) : [];
    });
    return [...harms, { type: "settled" }];
  },
});

/** One battle, from its Wants to its end. */
export const wheelWorkflow: typeof withMorale = {
  ...withMorale,
  rewind: {
    isCheckpoint: ({ type }) => type === "settled" || type === "moraleLanded",
    // A battle that an undo would bring back stays over, if its Combat has gone on to another.
    arrive: ({ combat }, world) => (runningIn(world, combat) > 1 ? [{ type: "end", side: null }] : []),
  },
};
