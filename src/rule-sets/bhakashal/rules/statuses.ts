/** A fighter's token statuses, both ways. */
import { countExhaustionCards, hasCondition, isBound, isDown, type Fighter } from "./fighter";
import { CARDS, CONDITIONS } from "./shapes";

/** A token shows one card at most, and none once its fighter is down. The dead show only that. */
export function getStatuses(fighter: Fighter): Record<string, boolean> {
  const { dead } = fighter.system;
  const card = isDown(fighter) ? undefined : CARDS[countExhaustionCards(fighter.system) - 1];
  return {
    ...Object.fromEntries(CARDS.map((id) => [id, id === card])),
    ...Object.fromEntries(CONDITIONS.map((id) => [id, !dead && hasCondition(fighter, id)])),
    held: !dead && isBound(fighter),
    down: !dead && isDown(fighter),
    dead,
  };
}

/** The update for a status that a user or an Active Effect switches. The cards follow from HP, and have no switch. */
export function switchStatus({ system }: Fighter, status: string, on: boolean): Record<string, unknown> {
  if (status === "dead") return { "system.dead": on };
  if (!CONDITIONS.some((condition) => condition === status)) return {};
  const changes: Record<string, unknown> = { [`system.conditions.${status}`]: on };
  if (on) return changes;
  changes["system.ongoing"] = system.ongoing.filter(({ kind }) => kind !== status);
  if (status === "held") changes["system.rope"] = 0;
  return changes;
}
