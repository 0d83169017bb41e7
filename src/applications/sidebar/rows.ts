import { snapshotCombatant } from "../../documents/combatant-snapshots";
import type { CombatantSnapshot } from "../../engine/workflow/snapshot";
import { t } from "../../foundry/text";
import type { ButtonView } from "../api/buttons";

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
  toggles: ButtonView[];
}

/** Foundry's own tracker answers these two actions. */
function prepareToggles({ id, name, hidden, defeated }: CombatantSnapshot): ButtonView[] {
  if (!game.user.isGM) return [];
  const toggles = [
    { action: "toggleDefeated", word: "defeat", icon: "dead", pressed: defeated },
    { action: "toggleHidden", word: "hide", icon: "impaired", pressed: hidden },
  ];
  return toggles.map(({ word, ...toggle }) => ({
    ...toggle,
    label: t(`KTB.tracker.${word}`, { name }),
    iconOnly: true,
    cssClass: "ktb-quiet",
    // `grave` keeps it from inheriting the focus of a button that has gone, where a second Enter would press it.
    data: { key: `${word}-${id}`, grave: "" },
  }));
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
