import type { CombatantView } from "../rules/procedure/world";

export function combatantView(combatant: Combatant.Implementation): CombatantView {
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
