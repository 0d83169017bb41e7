/** What a fighter's templates cannot work out from the stored data. */
import { canUndoEdit, heldBy, holdsOn } from "../../documents/edit";
import type { Character } from "../../rules/character/character";
import { statusesOf } from "../../rules/character/statuses";
import { MAX_CULTIVATION } from "../../rules/character/traits";
import {
  EMPTY_HAND,
  reachWith,
  reloaded,
  severityWith,
  shoots,
  weaponsOf,
  whyUnusable,
  type Weapon,
} from "../../rules/character/weapons";
import { COVER_PENALTIES, HEIGHT_PENALTIES, MAX_UNSTABLE, PARTS_HIDDEN } from "../../rules/checks/modifiers";
import { bestChoice, poolFor } from "../../rules/checks/pool";
import { listProgress } from "../../rules/time/healing";
import { TOP_DOWN } from "../figure/context";
import { knownName } from "./release";

/** A weapon with its pool, severity and reach as they stand now, after Wounds and Technicks. Null is Empty Hand. */
function attackOf(character: Character, weapon: Weapon | null): object {
  const kind = weapon && shoots(weapon) ? "shoot" : "melee";
  const { severity } = weapon?.system ?? EMPTY_HAND;
  return {
    ...weapon,
    dice: Math.max(0, poolFor(character, kind, bestChoice(character, kind, weapon?.id)).size),
    system: {
      ...weapon?.system,
      severity: kind === "shoot" ? severity : severityWith(character, weapon ? "weapon" : "emptyHand", severity),
      reach: reachWith(character, weapon),
    },
    inHand: weapon?.system.readied && !whyUnusable(character, weapon),
    reloaded: weapon && reloaded(weapon.system.ammo),
  };
}

/** The holds on a fighter, and then theirs on others, each with the other's name. */
function holdsOf(actor: Actor.Implementation): object[] {
  return [actor, ...heldBy(actor)].flatMap((held) =>
    holdsOn(held)
      .filter(({ by }) => held === actor || by === actor.uuid)
      .map((hold) => ({ ...hold, held: held.uuid, name: knownName(held === actor ? hold.by : held.uuid) })),
  );
}

export function fighterContext(actor: Actor.Implementation, character: Character): object {
  const { cultivations, conditions } = character.system;
  const { bleedsOutAt, cover } = conditions;
  return {
    ...character,
    weapons: weaponsOf(character).map((weapon) => attackOf(character, weapon)),
    emptyHand: attackOf(character, null),
    trained: Object.values(cultivations).some(Boolean),
    statuses: statusesOf(character),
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
