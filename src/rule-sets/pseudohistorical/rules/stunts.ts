/** What a fighter may do in place of the harm that they would inflict. */
import { findPseudoWeapon } from "./arms";
import type { Hold, PseudoFighter } from "./fighter";
import { getWeaponSkill } from "./modifiers";
import { addTask, nameItem, recordRoll, addLine, type TaskContext } from "./task-context";

const STUNT_DIE = 6;
const SKILL_LEAD = 2;
const PARRY_CHANCE = 3;

function holdFoe({ batch, me, foe }: TaskContext, hold: Hold): void {
  batch.set(foe.uuid, `system.${hold}`, me.uuid);
  batch.set(foe.uuid, `system.holderFalls.${hold}`, me.system.falls.value);
}

export const STUNT_TASKS = {
  blow(context: TaskContext): void {
    const { task, notes, batch, me } = context;
    const pick = task.answer?.pick ?? "harm";
    if (pick === "harm") return;
    notes.harms[1 - task.seat] = "none";
    if (pick === "stunt") return addTask(context, "stunt");
    if (pick === "grapple") holdFoe(context, "grappledBy");
    else batch.set(me.uuid, "system.grappledBy", "");
    addLine(context, pick);
  },

  stunt(context: TaskContext): void {
    const { task, notes, me, foe } = context;
    const getSkill = (fighter: PseudoFighter, seat: number): number =>
      getWeaponSkill(fighter, findPseudoWeapon(fighter, notes.weapons[seat]));
    const lead = getSkill(me, task.seat) - getSkill(foe, 1 - task.seat);
    addTask(context, "trick", {
      value: Math.min(STUNT_DIE, recordRoll(context, { skill: lead >= SKILL_LEAD ? 1 : 0 })),
    });
  },

  trick(context: TaskContext): void {
    const { task, notes, batch, foe } = context;
    const pick = task.answer?.pick ?? "outmaneuver";
    if (pick === "parry" || pick === "aim" || pick === "opening") return addTask(context, pick, { value: task.value });
    const weapon = pick === "disarm" ? findPseudoWeapon(foe, notes.weapons[1 - task.seat]) : undefined;
    if (weapon) batch.set(weapon.uuid, "system.place", "dropped");
    if (pick === "mercy") holdFoe(context, "atMercyOf");
    addLine(context, pick, nameItem(weapon));
  },

  parry(context: TaskContext): void {
    const parried = recordRoll(context) <= PARRY_CHANCE;
    if (parried) context.notes.parried.push(context.task.seat);
    addLine(context, parried ? "parried" : "notParried");
  },

  aim(context: TaskContext): void {
    context.notes.harms[1 - context.task.seat] = Number(context.task.answer?.pick);
    addLine(context, "aim");
  },

  opening(context: TaskContext): void {
    const value = Number(context.task.answer?.pick);
    context.batch.set(context.me.uuid, "system.opening", value);
    addLine(context, "opening", { value });
  },
};
