/** Injury checks, going Down, death and the two tables. */
import type { ItemSnapshot } from "../../../engine/workflow/snapshot";
import { findWornArmor, listWeaponsInHand, findPseudoWeapon } from "./arms";
import { DESTROYED, HANDS, createInjury, type PseudoFighter, type Injury } from "./fighter";
import { getDeathModifiers, getInjuryModifiers } from "./modifiers";
import { addTask, nameItem, recordRoll, addLine, type TaskContext } from "./task-context";
import { GO_DOWN_TABLE, INJURY_TABLE, type InjuryKind } from "./tables";

export function isSided(kind: string): boolean {
  return /Arm$|Leg$|Eye$|Fingers$/.test(kind);
}

function suffer(play: TaskContext, kind: InjuryKind, fingers?: number): void {
  const { batch, me, die } = play;
  const side = isSided(kind) ? HANDS[die(2) - 1] : undefined;
  const injury = createInjury(kind, side, fingers);
  batch.set(me.uuid, "system.injuries", [...(batch.get(me.uuid, "system.injuries") as Injury[]), injury]);
  addLine(play, "injured", { value: kind, side, total: fingers });
}

function damage(play: TaskContext, item: ItemSnapshot<{ damage: number }> | undefined): void {
  suffer(play, "battered");
  if (!item) return;
  play.batch.set(item.uuid, "system.damage", item.system.damage + 1);
  addLine(play, item.system.damage + 1 < DESTROYED ? "damaged" : "destroyed", nameItem(item));
}

export function goDown(play: TaskContext, { uuid }: PseudoFighter = play.me, seat = play.task.seat): void {
  play.batch.set(uuid, "system.state", "down");
  addLine(play, "down", { seat });
  addTask(play, "death", { seat });
}

/** A row that was given is not rolled. */
function rowOf(play: TaskContext): number {
  return (play.task.value ?? recordRoll(play)) - 1;
}

export const INJURY_TASKS = {
  check(play: TaskContext): void {
    const { me, numbers, task } = play;
    if (recordRoll(play, getInjuryModifiers(me, numbers)) >= numbers.down) goDown(play);
    else addTask(play, "injury", { weapon: task.weapon });
  },

  injury(play: TaskContext): void {
    const { me, task } = play;
    const result = INJURY_TABLE[rowOf(play)] ?? "battered";
    const used = findPseudoWeapon(me, task.weapon);
    if (result === "damagedWeapon") return damage(play, used?.system.hands ? used : listWeaponsInHand(me)[0]);
    if (result === "damagedArmor") return damage(play, findWornArmor(me));
    if (result !== "fleshWound") return suffer(play, result);
    addLine(play, "fleshWound");
    addTask(play, "goDown");
  },

  death(play: TaskContext): void {
    const { me, numbers, batch } = play;
    if (recordRoll(play, getDeathModifiers(me, numbers)) < numbers.dead) return addTask(play, "goDown");
    batch.set(me.uuid, "system.state", "dead");
    addLine(play, "dead");
  },

  goDown(play: TaskContext): void {
    const result = GO_DOWN_TABLE[rowOf(play)] ?? "greatScar";
    if (result === "lostFingers") addTask(play, "fingers");
    else suffer(play, result);
  },

  fingers: (play: TaskContext): void => suffer(play, "lostFingers", recordRoll(play)),

  /** For someone who is already Down, another injury may be the last. */
  save(play: TaskContext): void {
    const saved = recordRoll(play) >= play.numbers.save;
    addLine(play, saved ? "saved" : "bled");
    if (!saved) addTask(play, play.me.system.state === "down" ? "death" : "injury");
  },
};
