import { snapshotCombatant } from "../../documents/combatant-snapshots";
import type { CombatantSnapshot } from "../../engine/workflow/snapshot";
import { t } from "../../foundry/text";

/** One of Foundry's own switches on a combatant. */
interface CombatantToggle {
  action: "toggleDefeated" | "toggleHidden";
  key: string;
  icon: string;
  label: string;
  pressed: boolean;
}

/** The context of `{{#> ktb-combatant}}`. Add `state` for a class, such as `is-active`, on the row. */
export interface CombatantRow {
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
  /** Empty for a player. */
  toggles: CombatantToggle[];
}

function prepareToggles({ id, name, hidden, defeated }: CombatantSnapshot): CombatantToggle[] {
  if (!game.user.isGM) return [];
  return [
    {
      action: "toggleDefeated",
      key: `defeat-${id}`,
      icon: "dead",
      label: t("KTB.tracker.defeat", { name }),
      pressed: defeated,
    },
    {
      action: "toggleHidden",
      key: `hide-${id}`,
      icon: "impaired",
      label: t("KTB.tracker.hide", { name }),
      pressed: hidden,
    },
  ];
}

export function prepareCombatantRow(combatant: Combatant.Implementation): CombatantRow {
  const snapshot = snapshotCombatant(combatant);
  const { id, actor, name, hidden, defeated, friendly } = snapshot;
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
    toggles: prepareToggles(snapshot),
  };
}

/** The combatants that this user may see, in the Combat's order. One whose token is hidden is not among them. */
export function prepareCombatantRows(combat: Combat.Implementation): CombatantRow[] {
  return combat.turns.map(prepareCombatantRow).filter(({ hidden, owned }) => owned || !hidden);
}
