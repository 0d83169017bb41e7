/** What a fighter may do in place of the harm that they would inflict. */
import { weaponOf } from "./arms";
import type { Fighter } from "./fighter";
import { skillWith } from "./modifiers";
import { follow, named, tally, tell, type Play } from "./play";

const STUNT_DIE = 6;
const SKILL_LEAD = 2;
const PARRY_CHANCE = 3;

export const STUNT_TASKS = {
  blow(play: Play): void {
    const { task, notes, draft, me, foe } = play;
    const pick = task.answer?.pick ?? "harm";
    if (pick === "harm") return;
    notes.harms[1 - task.seat] = "none";
    if (pick === "stunt") return follow(play, "stunt");
    if (pick === "grapple") draft.set(foe.uuid, "system.grappledBy", me.uuid);
    else draft.set(me.uuid, "system.grappledBy", "");
    tell(play, pick);
  },

  stunt(play: Play): void {
    const { task, notes, me, foe } = play;
    const skillOf = (fighter: Fighter, seat: number): number =>
      skillWith(fighter, weaponOf(fighter, notes.weapons[seat]));
    const lead = skillOf(me, task.seat) - skillOf(foe, 1 - task.seat);
    follow(play, "trick", { value: Math.min(STUNT_DIE, tally(play, { skill: lead >= SKILL_LEAD ? 1 : 0 })) });
  },

  trick(play: Play): void {
    const { task, notes, draft, me, foe } = play;
    const pick = task.answer?.pick ?? "outmaneuver";
    if (pick === "parry" || pick === "aim" || pick === "opening") return follow(play, pick, { value: task.value });
    const weapon = pick === "disarm" ? weaponOf(foe, notes.weapons[1 - task.seat]) : undefined;
    if (weapon) draft.set(weapon.uuid, "system.place", "dropped");
    if (pick === "mercy") draft.set(foe.uuid, "system.atMercyOf", me.uuid);
    tell(play, pick, named(weapon));
  },

  parry(play: Play): void {
    const parried = tally(play) <= PARRY_CHANCE;
    if (parried) play.notes.parried.push(play.task.seat);
    tell(play, parried ? "parried" : "notParried");
  },

  aim(play: Play): void {
    play.notes.harms[1 - play.task.seat] = Number(play.task.answer?.pick);
    tell(play, "aim");
  },

  opening(play: Play): void {
    const value = Number(play.task.answer?.pick);
    play.draft.set(play.me.uuid, "system.opening", value);
    tell(play, "opening", { value });
  },
};
