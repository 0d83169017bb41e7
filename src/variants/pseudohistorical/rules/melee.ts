/** The opposed d12, and the harm that it deals. */
import { hasTwoWeapons, meleeUse, weaponOf, wield } from "./arms";
import { fighterOf, isStanding, type Fighter, type Weapon } from "./fighter";
import { goDown } from "./injuries";
import { combatModifiers, reachBonus } from "./modifiers";
import { follow, named, tally, tell, type Play } from "./play";
import type { Notes } from "./state";
import type { Numbers } from "./tables";

const SEATS = [0, 1];

/** What the winner and the loser each suffer. A tie hurts both. */
export function harmsOf(gap: number, { evenGap, routGap }: Numbers): Notes["harms"] {
  if (gap <= evenGap) return ["check", "check"];
  return [gap < routGap ? "check" : "none", "down"];
}

export function areGrappling(a: Fighter, b: Fighter): boolean {
  return a.system.grappledBy === b.uuid || b.system.grappledBy === a.uuid;
}

/** Draws a backup weapon, or picks up a dropped one. Says whether the fighter stoops for it, and so rolls without it. */
function arm(play: Play, fighter: Fighter, seat: number, weapon: Weapon | undefined): boolean {
  const use = weapon && meleeUse(weapon);
  if (!use || use === "wield") return false;
  wield(play.draft, fighter, weapon);
  tell(play, use, { seat, ...named(weapon) });
  return use === "retrieve";
}

export const MELEE_TASKS = {
  meet(play: Play): void {
    follow(play, "clash", { seat: 0, modifiers: { situation: play.bout.terms.bonus ?? 0 } });
    follow(play, "clash", { seat: 1 });
  },

  clash(play: Play): void {
    const { bout, draft, numbers, notes, me, foe } = play;
    const rolls = bout.tasks.filter(({ type }) => type === "clash");
    const picks = rolls.map(({ answer }) => answer?.pick);
    const stoops = [me, foe].map((each, seat) => arm(play, each, seat, weaponOf(each, picks[seat])));
    const fighters = [me, foe].map((each) => fighterOf(draft.actor(each.uuid)) ?? each);
    // One that was put away while the other side rolled is not used.
    const weapons = fighters.map((each, seat) => {
      const weapon = weaponOf(each, picks[seat]);
      return weapon && meleeUse(weapon) && !stoops[seat] ? weapon : undefined;
    });
    const [first = 0, second = 0] = fighters.map((fighter, seat) => {
      const reach = reachBonus(weapons[seat], weapons[1 - seat], areGrappling(me, foe), numbers);
      draft.set(fighter.uuid, "system.opening", 0);
      return tally(
        play,
        { reach, ...combatModifiers(fighter, weapons[seat], numbers) },
        named(weapons[seat]),
        rolls[seat],
      );
    });

    const winner = first >= second ? 0 : 1;
    let gap = Math.abs(first - second);
    if (gap > 0 && !stoops[1 - winner] && hasTwoWeapons(fighters[1 - winner] ?? me)) {
      tell(play, "twoWeapons", { seat: 1 - winner });
      gap--;
    }
    tell(play, gap > 0 ? "wins" : "tie", { seat: winner, value: gap });
    const harms = harmsOf(gap, numbers);
    notes.winner = gap > 0 ? winner : null;
    notes.weapons = weapons.map((weapon) => weapon?.id ?? null);
    notes.harms = SEATS.map((seat) => (stoops[1 - seat] ? "none" : (harms[seat === winner ? 0 : 1] ?? "none")));
    for (const seat of SEATS) if (notes.harms[1 - seat] !== "none") follow(play, "blow", { seat });
    follow(play, "blows");
  },

  /** Both harms fall together, after every stunt, so two fighters can Down each other. */
  blows(play: Play): void {
    const { me, foe, notes } = play;
    [me, foe].forEach((fighter, seat) => {
      const harm = notes.harms[seat] ?? "none";
      if (harm === "none" || notes.parried.includes(seat) || !isStanding(fighter)) return;
      if (harm === "down") return goDown(play, fighter, seat);
      const weapon = weaponOf(seat === 0 ? foe : me, notes.weapons[1 - seat])?.system.injury ?? 0;
      const task = { seat, weapon: notes.weapons[seat] ?? undefined };
      if (harm === "check") follow(play, "check", { ...task, modifiers: { weapon } });
      else follow(play, "injury", { ...task, value: harm });
    });
  },
};
