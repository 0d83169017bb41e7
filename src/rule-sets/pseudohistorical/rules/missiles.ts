/** Shots, and what someone who is charged may do first. */
import { findShield, findPseudoWeapon, wield } from "./arms";
import { getCombatModifiers } from "./modifiers";
import { addTask, nameItem, recordRoll, addLine, type TaskContext } from "./task-context";
import { listChargedOptions } from "./options";
import type { NewTask } from "./state";

/** Cover and a tower shield each mean the lower of two dice. */
function shoot(play: TaskContext, more: Partial<NewTask>, cover = false): void {
  const hindered = cover || findShield(play.foe)?.system.guard === "tower";
  addTask(play, "shot", { ...more, value: hindered ? 2 : 1 });
}

export const MISSILE_TASKS = {
  loose(play: TaskContext): void {
    const { weapon, bonus = 0, cover } = play.bout.terms;
    shoot(play, { weapon, modifiers: { situation: bonus } }, cover);
  },

  shot(play: TaskContext): void {
    const { me, task, numbers, batch } = play;
    const weapon = findPseudoWeapon(me, task.weapon);
    const hit = recordRoll(play, getCombatModifiers(me, weapon, numbers), nameItem(weapon)) >= numbers.hit;
    batch.set(me.uuid, "system.opening", 0);
    addLine(play, hit ? "hit" : "miss");
    if (hit) addTask(play, "check", { seat: 1 - task.seat, modifiers: { weapon: weapon?.system.injury ?? 0 } });
  },

  /** Whoever has nothing to throw or shoot is not asked. */
  charge(play: TaskContext): void {
    if (listChargedOptions(play.me, play.bout).some(({ weapon, why }) => weapon && !why)) addTask(play, "charged");
  },

  charged(play: TaskContext): void {
    const { me, task, batch, notes } = play;
    const [act, id] = task.answer?.pick?.split(" ") ?? [];
    const weapon = findPseudoWeapon(me, id);
    if (!weapon) return;
    notes.shot = act === "shoot";
    if (act !== "draw") return shoot(play, { weapon: weapon.id });
    wield(batch, me, weapon, "right");
    addLine(play, "draw", nameItem(weapon));
  },
};
