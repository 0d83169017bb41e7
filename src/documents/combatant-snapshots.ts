import type { CombatantSnapshot } from "../engine/workflow/snapshot";
import { isFriendly, readWave } from "./scene-snapshots";

export function snapshotCombatant(combatant: Combatant.Implementation): CombatantSnapshot {
  const { actor, token } = combatant;
  return {
    id: combatant.id ?? "",
    actor: actor?.uuid ?? null,
    token: token?.uuid ?? null,
    name: combatant.name ?? "",
    hidden: combatant.hidden || token?.hidden === true,
    defeated: combatant.isDefeated,
    friendly: isFriendly(actor, token),
    wave: readWave(token),
  };
}
