/** The moments of a shot that arts answer: being shot at, and each of its Wounds. */
import type { WithArts, ReactionRules } from "../reactions/add-reactions";
import { shapeHit, type Hit } from "../reactions/blows";
import { getShotVictim, isMeetable, type ShotEvent, type ShotState } from "./state";
import type { Art } from "../effects/kinds";
import { toActorRef } from "../targeting/actor-ref";

/** The Wounds that have yet to land. */
export function listShotHits(state: WithArts<ShotState>): Hit[] {
  const { plan, stage, arts } = state;
  const victim = getShotVictim(state);
  if (!plan || !victim || (stage !== "resolved" && stage !== "paid")) return [];
  const wounds = victim.parts.map((part) => ({ part, severity: plan.weapon.severity }));
  return [{ attacker: plan.shooter, weapon: plan.weapon.id, victim: victim.party, wounds, exchange: arts.key }];
}

export function meetsShot({ system }: Art): boolean {
  return system.on === "shotAt" && system.then.some(({ type }) => type === "meetShot");
}

export const SHOT_REACTIONS: ReactionRules<ShotState, ShotEvent> = {
  isAttack: true,
  openMoments(state, plan) {
    for (const hit of listShotHits(state)) shapeHit(plan, hit);
    if (!state.plan || state.leave !== "given" || !isMeetable(state)) return;
    const [user, foe] = [toActorRef(state.plan.target), toActorRef(state.plan.shooter)];
    // Nothing waits for it, since to dodge is to let it pass.
    plan.open({ id: "shotAt", situation: { trigger: "shotAt", user, foe, exchange: state.arts.key }, waits: false });
  },
  followArt: (_state, { art }) => (meetsShot(art) ? [{ type: "met" }] : []),
};
