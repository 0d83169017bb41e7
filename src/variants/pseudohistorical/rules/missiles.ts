/** Shots, and what someone who is charged may do first. */
import { shieldOf, weaponOf, wield } from "./arms";
import { combatModifiers } from "./modifiers";
import { follow, named, tally, tell, type Play } from "./play";
import { chargedOptions } from "./options";
import type { NewTask } from "./state";

/** Cover and a tower shield each mean the lower of two dice. */
function shoot(play: Play, more: Partial<NewTask>, cover = false): void {
  const hindered = cover || shieldOf(play.foe)?.system.guard === "tower";
  follow(play, "shot", { ...more, value: hindered ? 2 : 1 });
}

export const MISSILE_TASKS = {
  loose(play: Play): void {
    const { weapon, bonus = 0, cover } = play.bout.terms;
    shoot(play, { weapon, modifiers: { situation: bonus } }, cover);
  },

  shot(play: Play): void {
    const { me, task, numbers, draft } = play;
    const weapon = weaponOf(me, task.weapon);
    const hit = tally(play, combatModifiers(me, weapon, numbers), named(weapon)) >= numbers.hit;
    draft.set(me.uuid, "system.opening", 0);
    tell(play, hit ? "hit" : "miss");
    if (hit) follow(play, "check", { seat: 1 - task.seat, modifiers: { weapon: weapon?.system.injury ?? 0 } });
  },

  /** Whoever has nothing to throw or shoot is not asked. */
  charge(play: Play): void {
    if (chargedOptions(play.me, play.bout).some(({ weapon, why }) => weapon && !why)) follow(play, "charged");
  },

  charged(play: Play): void {
    const { me, task, draft, notes } = play;
    const [act, id] = task.answer?.pick?.split(" ") ?? [];
    const weapon = weaponOf(me, id);
    if (!weapon) return;
    notes.shot = act === "shoot";
    if (act !== "draw") return shoot(play, { weapon: weapon.id });
    wield(draft, me, weapon, "right");
    tell(play, "draw", named(weapon));
  },
};
