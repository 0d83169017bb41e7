/** What a fighter's templates cannot work out from the stored data. */
import { canUndoEdit, listActorsHeldBy, listHoldsOnActor } from "../../documents/edit";
import type { Character } from "../../rules/character/character";
import { listStatuses } from "../../rules/character/statuses";
import { MAX_CULTIVATION } from "../../rules/character/traits";
import {
  EMPTY_HAND,
  getReach,
  reloadAmmo,
  getWieldedSeverity,
  canShoot,
  listWeapons,
  findUnusableReason,
  type Weapon,
} from "../../rules/character/weapons";
import { COVER_PENALTIES, HEIGHT_PENALTIES, MAX_UNSTABLE, PARTS_HIDDEN } from "../../rules/checks/modifiers";
import { chooseBestRollConfig, buildPool } from "../../rules/checks/pool";
import { listProgress } from "../../rules/rest/healing";
import { TOP_DOWN } from "../components/figure";
import { getKnownName } from "./release";

/** A weapon with its pool, severity and reach as they stand now, after Wounds and Technicks. Null is Empty Hand. */
function attackOf(character: Character, weapon: Weapon | null): object {
  const kind = weapon && canShoot(weapon) ? "shoot" : "melee";
  const { severity } = weapon?.system ?? EMPTY_HAND;
  return {
    ...weapon,
    dice: Math.max(0, buildPool(character, kind, chooseBestRollConfig(character, kind, weapon?.id)).size),
    system: {
      ...weapon?.system,
      severity: kind === "shoot" ? severity : getWieldedSeverity(character, weapon ? "weapon" : "emptyHand", severity),
      reach: getReach(character, weapon),
    },
    inHand: weapon?.system.readied && !findUnusableReason(character, weapon),
    reloaded: weapon && reloadAmmo(weapon.system.ammo),
  };
}

/** The holds on a fighter, and then theirs on others, each with the other's name. */
function holdsOf(actor: Actor.Implementation): object[] {
  return [actor, ...listActorsHeldBy(actor)].flatMap((held) =>
    listHoldsOnActor(held)
      .filter(({ by }) => held === actor || by === actor.uuid)
      .map((hold) => ({ ...hold, held: held.uuid, name: getKnownName(held === actor ? hold.by : held.uuid) })),
  );
}

export function prepareFighterContext(actor: Actor.Implementation, character: Character): object {
  const { cultivations, conditions } = character.system;
  const { bleedsOutAt, cover } = conditions;
  return {
    ...character,
    weapons: listWeapons(character).map((weapon) => attackOf(character, weapon)),
    emptyHand: attackOf(character, null),
    trained: Object.values(cultivations).some(Boolean),
    statuses: listStatuses(character),
    holds: holdsOf(actor),
    minutes: Math.max(0, Math.ceil(((bleedsOutAt ?? 0) - game.time.worldTime) / 60)),
    healing: listProgress(character),
    canUndoEdit: canUndoEdit(actor),
    hides: PARTS_HIDDEN[cover],
    parts: TOP_DOWN,
    penalties: { cover: COVER_PENALTIES, height: HEIGHT_PENALTIES },
    max: { cultivation: MAX_CULTIVATION, unstable: MAX_UNSTABLE },
  };
}
