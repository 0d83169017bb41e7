/** Shots, and what someone who is charged may do first. */
import { findShield, findPseudoWeapon, wield } from "./arms";
import { getCombatModifiers } from "./modifiers";
import { addTask, nameItem, recordAttack, recordRoll, addLine, type TaskContext } from "./task-context";
import { listChargedOptions } from "./options";
import type { NewTask } from "./state";

/** Cover and a tower shield each mean the lower of two dice. */
function shoot(context: TaskContext, more: Partial<NewTask>, cover = false): void {
  const hindered = cover || findShield(context.foe)?.system.guard === "tower";
  addTask(context, "shot", { ...more, value: hindered ? 2 : 1 });
}

export const MISSILE_TASKS = {
  loose(context: TaskContext): void {
    const { weapon, bonus = 0, cover } = context.bout.terms;
    shoot(context, { weapon, modifiers: { situation: bonus } }, cover);
  },

  shot(context: TaskContext): void {
    const { me, foe, task, settings, batch } = context;
    const weapon = findPseudoWeapon(me, task.weapon);
    const hit = recordRoll(context, getCombatModifiers(me, weapon, settings), nameItem(weapon)) >= settings.hit;
    batch.set(me.uuid, "system.opening", 0);
    addLine(context, hit ? "hit" : "miss");
    if (weapon) batch.add(weapon.uuid, "system.missiles.value", -1);
    if (task.seat === 0) recordAttack(context);
    if (!hit) return;
    const seat = 1 - task.seat;
    if (foe.system.state === "down") addTask(context, "death", { seat });
    else addTask(context, "check", { seat, modifiers: { weapon: weapon?.system.injury ?? 0 } });
  },

  /** Whoever has nothing to throw or shoot is not asked. */
  charge(context: TaskContext): void {
    if (listChargedOptions(context.me, context.bout).some(({ weapon, why }) => weapon && !why))
      addTask(context, "charged");
  },

  charged(context: TaskContext): void {
    const { me, task, batch, notes } = context;
    const [act, id] = task.answer?.pick?.split(" ") ?? [];
    const weapon = findPseudoWeapon(me, id);
    if (!weapon) return;
    notes.shot = act === "shoot";
    if (act !== "draw") return shoot(context, { weapon: weapon.id });
    wield(batch, me, weapon, me.hands[0]);
    addLine(context, "draw", nameItem(weapon));
  },
};
