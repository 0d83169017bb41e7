import { reject, type ActorSnapshot, type GameSnapshot, type Rejection } from "../../../api/toolkit/rules";
import { findBattleOf } from "./battle-state";
import { getHealth } from "./health";
import { CHAMPION, UNIT, type ChampionData, type UnitData } from "./types";

interface Commander {
  champion: ActorSnapshot<ChampionData> | null;
  /** Why the champion whom the Unit names does not lead it. */
  rejection?: Rejection;
}

/** An owner can write any uuid as the commander, and would then spend the motes of somebody else's champion. */
function mayCommand(champion: ActorSnapshot, unit: ActorSnapshot): boolean {
  return (unit.players ?? []).every((player) => champion.players?.includes(player));
}

/** In a battle a champion leads one Unit: the first in the Combat that names them, even once it is broken. */
export function findCommander(unit: ActorSnapshot<UnitData>, world: GameSnapshot): Commander {
  const champion = world.actor(unit.system.commander) as ActorSnapshot<ChampionData> | null;
  if (champion?.type !== CHAMPION) return { champion: null };
  if (!mayCommand(champion, unit)) return { champion: null, rejection: reject("heavenly.notTheirChampion") };

  const battle = findBattleOf(world, unit.uuid);
  const combatants = (battle && world.document(battle.state.combat)?.combatants) ?? [];
  const hasWithdrawn = combatants.some(({ actor, defeated }) => defeated && actor === champion.uuid);
  if (hasWithdrawn || getHealth(champion.system).out) return { champion: null };

  const led = combatants
    .flatMap(({ actor }) => (actor ? (world.actor(actor) ?? []) : []))
    .filter(({ type, system }) => type === UNIT && (system as UnitData).commander === champion.uuid)
    .find((other) => mayCommand(champion, other));
  if (led && led.uuid !== unit.uuid) return { champion: null, rejection: reject("heavenly.leadsAnother") };
  return { champion };
}
