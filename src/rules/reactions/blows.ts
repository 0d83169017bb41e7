/** The Wounds of an attack outside an exchange, as arts answer them. */
import type { Die } from "../../engine/workflow/workflow";
import type { Wound } from "../body/body";
import { dealWounds, type WoundedEvent } from "../morale/state";
import { toActorRef, type ActorRef } from "../targeting/actor-ref";
import { recordArtFacts } from "./add-reactions";
import type { ArtPlan } from "./plan";
import type { ReactionEvent } from "./state";

/** Wounds that land together on one victim. */
export interface Hit {
  attacker: ActorRef | null;
  /** Null is Empty Hand. */
  weapon: string | null;
  victim: ActorRef;
  wounds: readonly Wound[];
  exchange?: string;
}

/** Opens each Wound's moments, and returns the Wounds as the chosen arts leave them. */
export function shapeHit(plan: ArtPlan, { weapon, wounds, exchange, ...hit }: Hit): Wound[] {
  const [attacker, victim] = [hit.attacker && toActorRef(hit.attacker), toActorRef(hit.victim)];
  const isOwnDoing = attacker?.actor === victim.actor;
  return wounds.flatMap(
    (wound, index) =>
      plan.shapeWound({
        id: `${victim.actor} ${index}`,
        wound,
        attacker: attacker && !isOwnDoing ? { user: attacker, foe: victim, weapon, exchange } : null,
        victim: { user: victim, foe: isOwnDoing ? undefined : (attacker ?? undefined), exchange },
        waits: true,
      }) ?? [],
  );
}

/** Deals the Wounds of these hits, and then applies the arts that answered them. */
export function landHits(plan: ArtPlan, hits: readonly Hit[], die: Die): (WoundedEvent | ReactionEvent)[] {
  const shaped = hits.map((hit) => ({ actor: hit.victim.actor, wounds: shapeHit(plan, hit) }));
  const dealt = shaped.flatMap(({ actor, wounds }) => (wounds.length > 0 ? dealWounds(plan.batch, actor, wounds) : []));
  const outcome = plan.finish(die);
  return [...dealt, ...recordArtFacts(outcome), ...outcome.wounded];
}
