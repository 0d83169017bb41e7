import * as v from "valibot";
import {
  IdSchema,
  addMoraleChecks,
  combatWorkflow,
  dealWounds,
  getPendingCharacter,
  isRejection,
  landCheck,
  listRemainingParts,
  passTime,
  readRollCard,
  reject,
  rollRandomPart,
  toParticipant,
  type Die,
  type UpdateBatch,
  type WithMorale,
  type Wound,
  type WoundedEvent,
} from "../../../api/toolkit/rules";
import { BattleCommandSchema, decideWheel, belongsToGo, getWheelAuthority, type BattleCommand } from "./decide";
import { recordDeed } from "./deeds";
import { BattleEventSchema, NO_BATTLE, WHEEL, evolveBattle, type WheelBattle, type BattleEvent } from "./state";
import { listRollers, getSideIndex, turnWheel, createWheelRequest } from "./turning";

export const TURN_SECONDS = 2;

/** The Turns that have ended since the last landing. */
function countTurnsPassed({ pending, turn }: WheelBattle): number {
  const begun = pending.filter(({ type }) => type === "turnBegan").length;
  return Math.min(begun, Math.max(0, turn - 1));
}

/** A penetrating hit is a Flesh Wound, to a Part that the dice pick, which no Soak stops. */
function dealPenetratingHits(batch: UpdateBatch, actor: string, hits: number, die: Die): WoundedEvent[] {
  const character = hits > 0 && getPendingCharacter(batch, actor);
  if (!character) return [];
  const rollHit = (): Wound => ({
    part: rollRandomPart(character, listRemainingParts(character), die),
    severity: "flesh",
    ignoresSoak: true,
  });
  return [dealWounds(batch, actor, Array.from({ length: hits }, rollHit))];
}

const withMorale = addMoraleChecks<WheelBattle, BattleEvent, { combat: string }, BattleCommand>({
  kind: WHEEL,
  schemas: { start: v.strictObject({ combat: IdSchema }), command: BattleCommandSchema, event: BattleEventSchema },
  initial: NO_BATTLE,
  evolve: evolveBattle,

  mayOpen: () => "gm",
  open: ({ combat }) => [{ type: "opened", combat }],
  mayAct: getWheelAuthority,
  decide: decideWheel,
  advance: (battle, { world }) => [...turnWheel(battle, world), ...recordDeed(battle, world)],

  phase: ({ stage, spin, goes }) => `${stage} ${spin} ${goes.length}`,
  timeless: (command) => !belongsToGo(command),
  isOver: ({ stage, pending }) => stage === "over" && pending.length === 0,
  actors: (battle) => (battle as WithMorale<WheelBattle>).aftermath.harms.map(({ actor }) => actor),
  moraleTime: () => "now",

  rolls: {
    wanted: (battle, world) => listRollers(battle, world).map((roller) => createWheelRequest(battle, roller, world)),
    accept(battle, request, card, { world }) {
      const roller = listRollers(battle, world).find(({ actor }) => actor === request.actor);
      const rolled = readRollCard(card, request, world);
      if (isRejection(rolled)) return rolled;
      if (!roller) return reject("late");
      return [{ type: "spun", side: getSideIndex(battle, roller), who: toParticipant(roller, world), rolled }];
    },
  },

  landing: ({ pending }) => (pending.length > 0 ? "now" : null),
  land(battle, batch, { die }) {
    passTime(batch, countTurnsPassed(battle) * TURN_SECONDS);
    const wounded = battle.pending.flatMap((event) => {
      if (event.type === "spun") landCheck(batch, event.who.actor, event.rolled);
      return event.type === "moved" ? dealPenetratingHits(batch, event.actor, event.hits, die) : [];
    });
    return [...wounded, { type: "settled" }];
  },
});

/** One battle, from its Wants to its end. */
export const wheelWorkflow: Omit<typeof withMorale, "listArtOffers"> = combatWorkflow({
  ...withMorale,
  rejections: { noCombat: "wheel.noCombat", underWay: "wheel.underWay" },
  hasEnded: ({ stage }: WithMorale<WheelBattle>) => stage === "over",
  endEvent: { type: "end", side: null },
  countRoundsPassed: (battle: WithMorale<WheelBattle>) => countTurnsPassed(battle),
  rewind: {
    isCheckpoint: ({ type }) => type === "settled" || type === "moraleLanded",
    arrive: () => [],
  },
});
