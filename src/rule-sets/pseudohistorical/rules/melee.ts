/** The opposed d12, and the harm that it deals. */
import { hasTwoWeapons, getMeleeUse, findPseudoWeapon, wield } from "./arms";
import { toPseudoFighter, isHeldBy, isStanding, type PseudoFighter, type PseudoWeapon } from "./fighter";
import { goDown, kill } from "./injuries";
import { getCombatModifiers, getReachBonus } from "./modifiers";
import { addTask, nameItem, recordAttack, recordRoll, addLine, type TaskContext } from "./task-context";
import type { Notes } from "./state";
import type { PseudoSettings } from "./tables";

const SEATS = [0, 1];

/** What the winner and the loser each suffer. A tie hurts both. */
export function getMeleeHarms(gap: number, { evenGap, routGap }: PseudoSettings): Notes["harms"] {
  if (gap <= evenGap) return ["check", "check"];
  return [gap < routGap ? "check" : "none", "down"];
}

export function areGrappling(a: PseudoFighter, b: PseudoFighter): boolean {
  return isHeldBy(a, "grappledBy", b) || isHeldBy(b, "grappledBy", a);
}

/**
 * Draws a backup weapon, or picks up a dropped one. Says whether the fighter stoops for it, and so rolls without it.
 */
function readyWeapon(
  context: TaskContext,
  fighter: PseudoFighter,
  seat: number,
  weapon: PseudoWeapon | undefined,
): boolean {
  const use = weapon && getMeleeUse(weapon);
  if (!use || use === "wield") return false;
  wield(context.batch, fighter, weapon);
  addLine(context, use, { seat, ...nameItem(weapon) });
  return use === "retrieve";
}

export const MELEE_TASKS = {
  meet(context: TaskContext): void {
    addTask(context, "clash", { seat: 0, modifiers: { situation: context.bout.terms.bonus ?? 0 } });
    addTask(context, "clash", { seat: 1 });
  },

  /** Someone who is Down cannot defend themselves, so nobody rolls. */
  finish(context: TaskContext): void {
    recordAttack(context);
    addLine(context, "finish");
    kill(context, context.foe, 1);
  },

  clash(context: TaskContext): void {
    recordAttack(context);
    const { bout, batch, settings, notes, me, foe } = context;
    const rolls = bout.tasks.filter(({ type }) => type === "clash");
    const picks = rolls.map(({ answer }) => answer?.pick);
    const stoops = [me, foe].map((each, seat) => readyWeapon(context, each, seat, findPseudoWeapon(each, picks[seat])));
    const fighters = [me, foe].map((each) => toPseudoFighter(batch.actor(each.uuid)) ?? each);
    // One that was put away while the other side rolled is not used.
    const weapons = fighters.map((each, seat) => {
      const weapon = findPseudoWeapon(each, picks[seat]);
      return weapon && getMeleeUse(weapon) && !stoops[seat] ? weapon : undefined;
    });
    const [first = 0, second = 0] = fighters.map((fighter, seat) => {
      const reach = getReachBonus(weapons[seat], weapons[1 - seat], areGrappling(me, foe), settings);
      batch.set(fighter.uuid, "system.opening", 0);
      return recordRoll(
        context,
        { reach, ...getCombatModifiers(fighter, weapons[seat], settings) },
        nameItem(weapons[seat]),
        rolls[seat],
      );
    });

    const winner = first >= second ? 0 : 1;
    let gap = Math.abs(first - second);
    if (gap > 0 && !stoops[1 - winner] && hasTwoWeapons(fighters[1 - winner] ?? me)) {
      addLine(context, "twoWeapons", { seat: 1 - winner });
      gap--;
    }
    addLine(context, gap > 0 ? "wins" : "tie", { seat: winner, value: gap });
    const harms = getMeleeHarms(gap, settings);
    notes.winner = gap > 0 ? winner : null;
    notes.weapons = weapons.map((weapon) => weapon?.id ?? null);
    notes.harms = SEATS.map((seat) => (stoops[1 - seat] ? "none" : (harms[seat === winner ? 0 : 1] ?? "none")));
    for (const seat of SEATS) if (notes.harms[1 - seat] !== "none") addTask(context, "blow", { seat });
    addTask(context, "blows");
  },

  /** Both harms fall together, after every stunt, so two fighters can Down each other. */
  blows(context: TaskContext): void {
    const { me, foe, notes } = context;
    [me, foe].forEach((fighter, seat) => {
      const harm = notes.harms[seat] ?? "none";
      if (harm === "none" || notes.parried.includes(seat) || !isStanding(fighter)) return;
      if (harm === "down") return goDown(context, fighter, seat);
      const weapon = findPseudoWeapon(seat === 0 ? foe : me, notes.weapons[1 - seat])?.system.injury ?? 0;
      const task = { seat, weapon: notes.weapons[seat] ?? undefined };
      if (harm === "check") addTask(context, "check", { ...task, modifiers: { weapon } });
      else addTask(context, "injury", { ...task, value: harm });
    });
  },
};
