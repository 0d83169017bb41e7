/** Injury checks, going Down, death and the two tables. */
import type { ItemSnapshot } from "../../../api/toolkit/rules";
import { findWornArmor, listWeaponsInHand, findPseudoWeapon } from "./arms";
import { DESTROYED, HANDS, createInjury, type PseudoFighter, type Injury } from "./fighter";
import { getDeathModifiers, getInjuryModifiers } from "./modifiers";
import { addTask, nameItem, recordRoll, addLine, type TaskContext } from "./task-context";
import { GO_DOWN_TABLE, INJURY_TABLE, type InjuryKind } from "./tables";

export function isSided(kind: string): boolean {
  return /Arm$|Leg$|Eye$|Fingers$/.test(kind);
}

function suffer(context: TaskContext, kind: InjuryKind, fingers?: number): void {
  const { batch, me, die } = context;
  const side = isSided(kind) ? HANDS[die(2) - 1] : undefined;
  const injury = createInjury(kind, side, fingers);
  batch.set(me.uuid, "system.injuries", [...(batch.get(me.uuid, "system.injuries") as Injury[]), injury]);
  addLine(context, "injured", { value: kind, side, total: fingers });
}

function damageItem(context: TaskContext, item: ItemSnapshot<{ damage: number }> | undefined): void {
  suffer(context, "battered");
  if (!item) return;
  context.batch.add(item.uuid, "system.damage", 1);
  addLine(context, item.system.damage + 1 < DESTROYED ? "damaged" : "destroyed", nameItem(item));
}

export function goDown(context: TaskContext, { uuid }: PseudoFighter = context.me, seat = context.task.seat): void {
  context.batch.set(uuid, "system.state", "down");
  context.batch.add(uuid, "system.falls.value", 1);
  addLine(context, "down", { seat });
  addTask(context, "death", { seat });
}

export function kill(context: TaskContext, { uuid }: PseudoFighter, seat: number): void {
  context.batch.set(uuid, "system.state", "dead");
  addLine(context, "dead", { seat });
}

/** A row that was given is not rolled. */
function readTableRow(context: TaskContext): number {
  return (context.task.value ?? recordRoll(context)) - 1;
}

export const INJURY_TASKS = {
  check(context: TaskContext): void {
    const { me, settings, task } = context;
    if (recordRoll(context, getInjuryModifiers(me, settings)) >= settings.down) goDown(context);
    else addTask(context, "injury", { weapon: task.weapon });
  },

  injury(context: TaskContext): void {
    const { me, task } = context;
    const result = INJURY_TABLE[readTableRow(context)] ?? "battered";
    const used = findPseudoWeapon(me, task.weapon);
    if (result === "damagedWeapon") return damageItem(context, used?.system.hands ? used : listWeaponsInHand(me)[0]);
    if (result === "damagedArmor") return damageItem(context, findWornArmor(me));
    if (result !== "fleshWound") return suffer(context, result);
    addLine(context, "fleshWound");
    addTask(context, "goDown");
  },

  death(context: TaskContext): void {
    const { me, settings } = context;
    if (recordRoll(context, getDeathModifiers(me, settings)) < settings.dead) addTask(context, "goDown");
    else kill(context, me, context.task.seat);
  },

  goDown(context: TaskContext): void {
    const result = GO_DOWN_TABLE[readTableRow(context)] ?? "greatScar";
    if (result === "lostFingers") addTask(context, "fingers");
    else suffer(context, result);
  },

  fingers: (context: TaskContext): void => suffer(context, "lostFingers", recordRoll(context)),

  /** For someone who is already Down, another injury may be the last. */
  save(context: TaskContext): void {
    const saved = recordRoll(context) >= context.settings.save;
    addLine(context, saved ? "saved" : "bled");
    if (!saved) addTask(context, context.me.system.state === "down" ? "death" : "injury");
  },
};
