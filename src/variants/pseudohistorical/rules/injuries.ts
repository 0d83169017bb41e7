/** Injury checks, going Down, death and the two tables. */
import type { ItemView } from "../../../rules/procedure/world";
import { armorOf, inHand, weaponOf } from "./arms";
import { DESTROYED, HANDS, newInjury, type Fighter, type Injury } from "./fighter";
import { deathModifiers, injuryModifiers } from "./modifiers";
import { follow, named, tally, tell, type Play } from "./play";
import { GO_DOWN_TABLE, INJURY_TABLE, type InjuryKind } from "./tables";

export function isSided(kind: string): boolean {
  return /Arm$|Leg$|Eye$|Fingers$/.test(kind);
}

function suffer(play: Play, kind: InjuryKind, fingers?: number): void {
  const { draft, me, die } = play;
  const side = isSided(kind) ? HANDS[die(2) - 1] : undefined;
  const injury = newInjury(kind, side, fingers);
  draft.set(me.uuid, "system.injuries", [...(draft.get(me.uuid, "system.injuries") as Injury[]), injury]);
  tell(play, "injured", { value: kind, side, total: fingers });
}

function damage(play: Play, item: ItemView<{ damage: number }> | undefined): void {
  suffer(play, "battered");
  if (!item) return;
  play.draft.set(item.uuid, "system.damage", item.system.damage + 1);
  tell(play, item.system.damage + 1 < DESTROYED ? "damaged" : "destroyed", named(item));
}

export function goDown(play: Play, { uuid }: Fighter = play.me, seat = play.task.seat): void {
  play.draft.set(uuid, "system.state", "down");
  tell(play, "down", { seat });
  follow(play, "death", { seat });
}

/** A row that was given is not rolled. */
function rowOf(play: Play): number {
  return (play.task.value ?? tally(play)) - 1;
}

export const INJURY_TASKS = {
  check(play: Play): void {
    const { me, numbers, task } = play;
    if (tally(play, injuryModifiers(me, numbers)) >= numbers.down) goDown(play);
    else follow(play, "injury", { weapon: task.weapon });
  },

  injury(play: Play): void {
    const { me, task } = play;
    const result = INJURY_TABLE[rowOf(play)] ?? "battered";
    const used = weaponOf(me, task.weapon);
    if (result === "damagedWeapon") return damage(play, used?.system.hands ? used : inHand(me)[0]);
    if (result === "damagedArmor") return damage(play, armorOf(me));
    if (result !== "fleshWound") return suffer(play, result);
    tell(play, "fleshWound");
    follow(play, "goDown");
  },

  death(play: Play): void {
    const { me, numbers, draft } = play;
    if (tally(play, deathModifiers(me, numbers)) < numbers.dead) return follow(play, "goDown");
    draft.set(me.uuid, "system.state", "dead");
    tell(play, "dead");
  },

  goDown(play: Play): void {
    const result = GO_DOWN_TABLE[rowOf(play)] ?? "greatScar";
    if (result === "lostFingers") follow(play, "fingers");
    else suffer(play, result);
  },

  fingers: (play: Play): void => suffer(play, "lostFingers", tally(play)),

  /** For someone who is already Down, another injury may be the last. */
  save(play: Play): void {
    const saved = tally(play) >= play.numbers.save;
    tell(play, saved ? "saved" : "bled");
    if (!saved) follow(play, play.me.system.state === "down" ? "death" : "injury");
  },
};
