import { combatantView } from "../../documents/combatants";

/** The context of `{{#> ktb-combatant}}`. Add `state` for a class, such as `is-active`, on the row. */
export interface Row {
  id: string;
  /** The actor's uuid. */
  actor: string | null;
  name: string;
  img: string;
  hidden: boolean;
  defeated: boolean;
  /** On the players' side. */
  friendly: boolean;
  /** This user may act for them. */
  owned: boolean;
  statuses: { name: string; img: string | null }[];
}

export function rowOf(combatant: Combatant.Implementation): Row {
  const { id, actor, name, hidden, defeated, friendly } = combatantView(combatant);
  const effects = [...(combatant.actor?.allApplicableEffects() ?? [])].filter(
    (effect) => effect.active && effect.statuses.size > 0,
  );
  return {
    id,
    actor,
    name,
    img: combatant.img ?? CONST.DEFAULT_TOKEN,
    hidden,
    defeated,
    friendly,
    owned: game.user.isGM || combatant.actor?.isOwner === true,
    statuses: effects.map((effect) => ({ name: effect.name, img: effect.img })),
  };
}

/** The combatants that this user may see, in the Combat's order. One whose token is hidden is not among them. */
export function rowsOf(combat: Combat.Implementation): Row[] {
  return combat.turns.map(rowOf).filter(({ hidden, owned }) => owned || !hidden);
}
