/** What a fighter may do in place of the harm that they would inflict. */
import { findPseudoWeapon } from "./arms";
import type { PseudoFighter } from "./fighter";
import { getWeaponSkill } from "./modifiers";
import { addTask, nameItem, recordRoll, addLine, type TaskContext } from "./task-context";

const STUNT_DIE = 6;
const SKILL_LEAD = 2;
const PARRY_CHANCE = 3;

export const STUNT_TASKS = {
  blow(play: TaskContext): void {
    const { task, notes, batch, me, foe } = play;
    const pick = task.answer?.pick ?? "harm";
    if (pick === "harm") return;
    notes.harms[1 - task.seat] = "none";
    if (pick === "stunt") return addTask(play, "stunt");
    if (pick === "grapple") batch.set(foe.uuid, "system.grappledBy", me.uuid);
    else batch.set(me.uuid, "system.grappledBy", "");
    addLine(play, pick);
  },

  stunt(play: TaskContext): void {
    const { task, notes, me, foe } = play;
    const skillOf = (fighter: PseudoFighter, seat: number): number =>
      getWeaponSkill(fighter, findPseudoWeapon(fighter, notes.weapons[seat]));
    const lead = skillOf(me, task.seat) - skillOf(foe, 1 - task.seat);
    addTask(play, "trick", { value: Math.min(STUNT_DIE, recordRoll(play, { skill: lead >= SKILL_LEAD ? 1 : 0 })) });
  },

  trick(play: TaskContext): void {
    const { task, notes, batch, me, foe } = play;
    const pick = task.answer?.pick ?? "outmaneuver";
    if (pick === "parry" || pick === "aim" || pick === "opening") return addTask(play, pick, { value: task.value });
    const weapon = pick === "disarm" ? findPseudoWeapon(foe, notes.weapons[1 - task.seat]) : undefined;
    if (weapon) batch.set(weapon.uuid, "system.place", "dropped");
    if (pick === "mercy") batch.set(foe.uuid, "system.atMercyOf", me.uuid);
    addLine(play, pick, nameItem(weapon));
  },

  parry(play: TaskContext): void {
    const parried = recordRoll(play) <= PARRY_CHANCE;
    if (parried) play.notes.parried.push(play.task.seat);
    addLine(play, parried ? "parried" : "notParried");
  },

  aim(play: TaskContext): void {
    play.notes.harms[1 - play.task.seat] = Number(play.task.answer?.pick);
    addLine(play, "aim");
  },

  opening(play: TaskContext): void {
    const value = Number(play.task.answer?.pick);
    play.batch.set(play.me.uuid, "system.opening", value);
    addLine(play, "opening", { value });
  },
};
