import type { CombatantSnapshot } from "../engine/workflow/snapshot";

export function snapshotCombatant(combatant: Combatant.Implementation): CombatantSnapshot {
  const { actor, token } = combatant;
  return {
    id: combatant.id ?? "",
    actor: actor?.uuid ?? null,
    token: token?.uuid ?? null,
    name: combatant.name ?? "",
    hidden: combatant.hidden || token?.hidden === true,
    defeated: combatant.isDefeated,
    friendly: actor?.hasPlayerOwner === true || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY,
  };
}
