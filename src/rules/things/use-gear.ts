/** Uses up one piece of gear, such as a bandage, whose results the effect engine applies. */
import * as v from "valibot";
import { instantWorkflow } from "../../engine/workflow/instant-workflow";
import { UpdateBatch } from "../../engine/workflow/update-batch";
import { reject, type Die, type Rejection, type SenderContext } from "../../engine/workflow/workflow";
import { getPendingCharacter } from "../character/apply-wounds";
import { isDead, toCharacter } from "../character/character";
import type { ArtUse } from "../checks/art-use";
import { applyResults } from "../effects/apply";
import { ArtFactsSchema, type ArtOutcome } from "../effects/facts";
import { isEngaged } from "../exchange/interruptions";
import { addMoraleChecks } from "../morale-checks/add-morale-checks";
import type { WoundedEvent } from "../morale/state";
import { applyWithAnswers, type PendingResults } from "../reactions/art-wounds";
import { IdSchema, LabelSchema } from "../schemas";
import { ActorRefSchema, ParticipantSchema } from "../targeting/actor-ref";
import { createParticipant, truncateName } from "../targeting/participant";
import { validateHandReach } from "../attack/hand-reach";
import { validateReturn } from "../undo/moved-things";

/** `target` is the user, or someone in reach. */
const StartSchema = v.strictObject({ who: ActorRefSchema, item: IdSchema, target: ActorRefSchema });
type Start = v.InferOutput<typeof StartSchema>;

const BegunSchema = v.strictObject({
  type: v.literal("begun"),
  who: ParticipantSchema,
  item: IdSchema,
  name: LabelSchema,
  target: ParticipantSchema,
});
const LandedSchema = v.strictObject({ type: v.literal("landed"), facts: ArtFactsSchema });
type Landed = v.InferOutput<typeof LandedSchema>;

/** Null if none is left. */
function findPendingResults(
  batch: UpdateBatch,
  { who, item, target }: Start,
): (PendingResults & { uuid: string }) | null {
  const gear = getPendingCharacter(batch, who.actor)?.gear.find(({ id }) => id === item);
  if (!gear || gear.system.quantity === 0) return null;
  return {
    id: "gear",
    uuid: gear.uuid,
    situation: { trigger: "action", user: who, targets: [target], foe: target },
    apply: (on, situation, die) => applyResults(on, gear, gear.system.then, situation, die),
  };
}

function useUp(batch: UpdateBatch, start: Start, die: Die, chosen: readonly ArtUse[] = []): ArtOutcome | null {
  const pending = findPendingResults(batch, start);
  if (!pending) return null;
  const outcome = applyWithAnswers(pending, chosen, batch, die);
  batch.add(pending.uuid, "system.quantity", -1);
  return outcome;
}

function landUse(
  batch: UpdateBatch,
  start: Start,
  die: Die,
  chosen: readonly ArtUse[] = [],
): (WoundedEvent | Landed)[] {
  const { facts = [], wounded = [] } = useUp(batch, start, die, chosen) ?? {};
  return [...wounded, { type: "landed", facts }];
}

function validate(start: Start, { world, gm }: SenderContext): Rejection | null {
  const { who, target } = start;
  const [user, patient] = [toCharacter(world.actor(who.actor)), toCharacter(world.actor(target.actor))];
  if (!user || !patient) return reject("attack.fighterGone");
  if (isDead(user)) return reject("things.dead");
  // A trial on a spare batch, so that nothing is used up in vain.
  const trial = useUp(new UpdateBatch(world), start, () => 1);
  if (!trial) return reject("things.noneLeft");
  if (trial.facts.length === 0) return reject("things.noUse", { name: createParticipant(world, target).name });
  if (gm) return null;
  if (isEngaged(world, who.actor)) return reject("things.busy");
  return who.actor === target.actor ? null : validateHandReach(world, who, target);
}

const useGear = instantWorkflow({
  kind: "useGear",
  schemas: { start: StartSchema, begun: BegunSchema, landed: LandedSchema },
  mayOpen: ({ who }) => ({ owner: who.actor }),
  validate,
  begin: ({ who, item, target }, world) => ({
    type: "begun" as const,
    who: createParticipant(world, who),
    item,
    name: truncateName(world.actor(who.actor)?.items.find(({ id }) => id === item)?.name ?? ""),
    target: createParticipant(world, target),
  }),
  actors: ({ who, target }) => [who.actor, target.actor],

  apply: (begun, batch, { die }) => landUse(batch, begun, die),
  validateUndo: validateReturn,
});

type UseGearEvent = v.InferOutput<typeof BegunSchema> | Landed;

export const useGearWorkflow = addMoraleChecks<typeof useGear.initial, UseGearEvent, Start, never>({
  ...useGear,
  land: ({ begun, arts }, batch, { die }) => (begun ? landUse(batch, begun, die, arts.chosen) : []),
  reactions: {
    openMoments({ begun, landed }, plan) {
      const pending = begun && !landed && findPendingResults(plan.batch, begun);
      if (pending) plan.foresee(pending);
    },
  },
});
