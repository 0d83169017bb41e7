/** Items and coins go from one actor to another: given by their owner, or taken from the ground or the beaten. */
import { uniqBy } from "es-toolkit";
import * as v from "valibot";
import { instantWorkflow } from "../../engine/workflow/instant-workflow";
import { findRunState } from "../../engine/workflow/runs";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { reject, type Rejection, type SenderContext } from "../../engine/workflow/workflow";
import { MAX_COINS } from "../character/campaign-shape";
import { isDead, toCharacter } from "../character/character";
import { MAX_COUNT } from "../character/types";
import { findDrawnSword } from "../effects/periods";
import { isEngaged } from "../exchange/interruptions";
import { IdSchema, LabelSchema, arraySchema, integerSchema } from "../schemas";
import { countPromisedRounds } from "../shot/cut";
import { ActorRefSchema, ParticipantSchema, type ActorRef } from "../targeting/actor-ref";
import { createParticipant, truncateName } from "../targeting/participant";
import { validateReturn } from "../undo/moved-things";
import { AFTER_FIGHT } from "./after-fight";
import { validateHandReach, validateThingReach } from "../attack/hand-reach";
import { getPurse, getQuantity, isHolder, listLoot, listThings, moveThing, type Thing } from "../character/things";

const MAX_THINGS = 200;
const QuantitySchema = integerSchema(1, MAX_COUNT);

const Terms = {
  how: v.picklist(["give", "take"]),
  things: arraySchema(v.strictObject({ id: IdSchema, quantity: QuantitySchema }), MAX_THINGS),
  coins: integerSchema(0, MAX_COINS),
};

const StartSchema = v.strictObject({
  ...Terms,
  from: ActorRefSchema,
  to: ActorRefSchema,
  /** The key of the card after a fight. Those whom it lists are searched at leisure, from anywhere. */
  afterFight: v.optional(IdSchema),
});
export type HandOverStart = v.InferOutput<typeof StartSchema>;

const BegunSchema = v.strictObject({
  type: v.literal("begun"),
  ...Terms,
  from: ParticipantSchema,
  to: ParticipantSchema,
  /** The run's key, from which the ids of the new items follow. */
  seed: v.string(),
});
type Begun = v.InferOutput<typeof BegunSchema>;

const LandedSchema = v.strictObject({
  type: v.literal("landed"),
  /** Null when it was no longer there to move. */
  moved: v.nullable(arraySchema(v.strictObject({ name: LabelSchema, quantity: QuantitySchema }), MAX_THINGS)),
});
type Landed = v.InferOutput<typeof LandedSchema>;

/** The things asked for, if they and the coins are all there to be had. */
function findGoods(world: GameSnapshot, terms: HandOverStart): { thing: Thing; quantity: number }[] | Rejection {
  const [from, to] = [world.actor(terms.from.actor), world.actor(terms.to.actor)];
  if (!from || !to || !isHolder(from) || !isHolder(to)) return reject("things.noHolder");
  const had = terms.how === "take" ? listLoot(from) : { things: listThings(from), coins: getPurse(from) };
  // Coins that an Active Effect lends cannot be handed on.
  const coins = Math.min(had.coins, Number(world.stored(from.uuid, "system.purse")));
  if (terms.coins > coins)
    return terms.how === "take" ? reject("things.gone") : reject("things.tooFewCoins", { coins });
  if (getPurse(to) + terms.coins > MAX_COINS) return reject("things.purseFull");
  const goods = uniqBy(terms.things, ({ id }) => id).flatMap(({ id, quantity }) => {
    const thing = had.things.find((each) => each.id === id);
    const stored = thing && Number(world.stored(thing.uuid, "system.quantity") ?? 1);
    return thing && quantity <= Math.min(getQuantity(thing), stored ?? 0) ? { thing, quantity } : [];
  });
  return goods.length < terms.things.length ? reject("things.gone") : goods;
}

/** Things are passed about freely between fights. Taking needs a hand on them, and so does giving during a Sword. */
function needsReach(world: GameSnapshot, { how, from, to, afterFight }: HandOverStart): boolean {
  if (findDrawnSword(world, from.actor) || findDrawnSword(world, to.actor)) return true;
  const fates = afterFight ? findRunState(world, AFTER_FIGHT, afterFight)?.begun?.fates : [];
  return how === "take" && !fates?.some(({ who }) => who.actor === from.actor);
}

/** Between fights there is time to fetch one's own thrown weapon. During one, its owner must have got to it. */
export function validateFetch(world: GameSnapshot, owner: ActorRef, weapon: Thing): Rejection | null {
  const isFighting = findDrawnSword(world, owner.actor) ?? isEngaged(world, owner.actor);
  return isFighting ? validateThingReach(world, owner, owner, weapon) : null;
}

function validate(start: HandOverStart, { world, gm }: SenderContext): Rejection | null {
  const { how, from, to, things, coins } = start;
  if (from.actor === to.actor) return reject("things.ownAlready");
  if (things.length === 0 && coins === 0) return reject("things.nothing");
  const goods = findGoods(world, start);
  if (!Array.isArray(goods)) return goods;
  if (things.some(({ id }) => countPromisedRounds(world, from.actor, id) > 0)) return reject("things.inUse");
  if (gm) return null;
  if (createParticipant(world, how === "take" ? from : to).hidden) return reject("things.noHolder");
  const taker = how === "take" && toCharacter(world.actor(to.actor));
  if (taker && isDead(taker)) return reject("things.dead");
  if (isEngaged(world, to.actor) || isEngaged(world, from.actor)) return reject("things.inExchange");
  if (!needsReach(world, start)) return null;
  const reasons = goods.map(({ thing }) => validateThingReach(world, to, from, thing));
  return reasons.find(Boolean) ?? (coins > 0 ? validateHandReach(world, to, from) : null);
}

function apply(begun: Begun, batch: UpdateBatch): Landed[] {
  const goods = findGoods(batch.world, begun);
  if (!Array.isArray(goods)) return [{ type: "landed", moved: null }];
  const [from, to] = [begun.from.actor, begun.to.actor];
  batch.add(to, "system.purse", begun.coins);
  for (const each of goods) moveThing(batch, { ...each, from, to, seed: begun.seed });
  batch.add(from, "system.purse", -begun.coins);
  const moved = goods.map(({ thing, quantity }) => ({ name: truncateName(thing.name), quantity }));
  return [{ type: "landed", moved }];
}

export const handOverWorkflow = instantWorkflow({
  kind: "handOver",
  schemas: { start: StartSchema, begun: BegunSchema, landed: LandedSchema },
  mayOpen: ({ how, from, to }) => ({ owner: (how === "give" ? from : to).actor }),
  validate,
  begin: ({ how, things, coins, from, to }, world, seed): Begun => ({
    type: "begun",
    how,
    things,
    coins,
    from: createParticipant(world, from),
    to: createParticipant(world, to),
    seed,
  }),
  actors: ({ from, to }) => [from.actor, to.actor],
  apply,
  validateUndo: validateReturn,
});
