/** What each choice offers. The card, the referee and the random tests all ask here. */
import { partition } from "es-toolkit";
import { reject, type GameSnapshot, type Rejection } from "../../../api/toolkit/rules";
import { canGrapple, canShoot, listHandsUsed, getMeleeUse, findPseudoWeapon, validateWeapon } from "./arms";
import { isHeldBy, type PseudoFighter, type PseudoWeapon } from "./fighter";
import { findBoutFighter, getFoeIndex } from "./task-context";
import type { Bout, BoutTask } from "./state";
import { STUNTS } from "./tables";

export const FISTS = "fists";

export interface TaskOption {
  /** What the answer names. */
  pick: string;
  /** Its words are the string `KTB.pseudo.option.<key>`. */
  key: string;
  weapon?: PseudoWeapon;
  value?: number;
  /** Set for what is thrown or shot. */
  mode?: "shot";
  /** Why the rules forbid it. */
  why?: Rejection | null;
}

/** The weapons in hand come first, and then those that can be drawn or picked up, and bare hands. */
function listMeleeOptions(fighter: PseudoFighter, mayDraw = true): TaskOption[] {
  const { weapons } = fighter;
  const options = weapons.flatMap((weapon): TaskOption[] => {
    const key = getMeleeUse(weapon);
    if (!key) return [];
    const tooLate = key !== "wield" && !mayDraw ? reject("pseudo.shotInstead") : null;
    return [{ pick: weapon.id, key, weapon, why: validateWeapon(fighter, weapon) ?? tooLate }];
  });
  const [bare, held] = partition(options, ({ weapon }) => weapon?.system.hands === 0);
  const [inHand, toReady] = partition(held, ({ key }) => key === "wield");
  return [...inHand, ...toReady, ...(bare.length > 0 ? bare : [{ pick: FISTS, key: FISTS }])];
}

function listShotOptions(fighter: PseudoFighter, key: "shoot" | "volley", why?: Rejection | null): TaskOption[] {
  return fighter.weapons
    .filter((weapon) => canShoot(weapon) && weapon.system.use === (key === "shoot" ? "ranged" : "thrown"))
    .map((weapon) => ({
      pick: `${key} ${weapon.id}`,
      key,
      weapon,
      why: why ?? validateWeapon(fighter, weapon),
      mode: "shot",
    }));
}

/** A bow in hand comes first, and a thrown weapon last. */
export function listAttackOptions(fighter: PseudoFighter): TaskOption[] {
  return [...listShotOptions(fighter, "shoot"), ...listMeleeOptions(fighter), ...listShotOptions(fighter, "volley")];
}

/** Anyone not surprised may throw a volley. An archer may shoot, or else draw a one-handed weapon. */
export function listChargedOptions(fighter: PseudoFighter, { terms }: Bout): TaskOption[] {
  const shots = listShotOptions(fighter, "shoot");
  const draws = fighter.weapons
    .filter(({ system: { use, hands, place } }) => shots[0] && use !== "ranged" && hands === 1 && place === "stowed")
    .map((weapon) => ({ pick: `draw ${weapon.id}`, key: "draw", weapon, why: validateWeapon(fighter, weapon) }));
  const volleys = listShotOptions(fighter, "volley", terms.surprised ? reject("pseudo.surprised") : null);
  return [...shots, ...volleys, ...draws, { pick: "stand", key: "stand" }];
}

function listBlowOptions(me: PseudoFighter, foe: PseudoFighter, hasWon: boolean): TaskOption[] {
  const noHand = canGrapple(me) ? null : reject("pseudo.handsFull");
  const options: TaskOption[] = [
    { pick: "harm", key: "harm" },
    { pick: "stunt", key: "stunt" },
    {
      pick: "grapple",
      key: "grapple",
      why: isHeldBy(foe, "grappledBy", me) ? reject("pseudo.alreadyGrappled") : noHand,
    },
  ];
  if (isHeldBy(me, "grappledBy", foe)) {
    options.push({ pick: "breakFree", key: "breakFree", why: hasWon ? null : reject("pseudo.mustWin") });
  }
  return options;
}

function listStuntOptions({ notes, tasks }: Bout, { seat, value = 0 }: BoutTask, foe: PseudoFighter): TaskOption[] {
  const weapon = findPseudoWeapon(foe, notes.weapons[1 - seat]);
  // A stunt that the foe has yet to settle may still be an aimed shot.
  const mayBeAimedAt = tasks.some((task) => task.seat !== seat && ["stunt", "trick", "aim"].includes(task.type));
  const pointless: Record<string, Rejection | null> = {
    parry: notes.harms[seat] === "none" && !mayBeAimedAt ? reject("pseudo.nothingTo.parry") : null,
    disarm: weapon && listHandsUsed(weapon).length > 0 ? null : reject("pseudo.nothingTo.disarm"),
  };
  return listNumberedOptions(STUNTS, value).map(({ key, why }) => ({ pick: key, key, why: why ?? pointless[key] }));
}

/** Each is numbered by its place, and needs a stunt roll of that much. */
function listNumberedOptions(keys: readonly string[], roll = keys.length): TaskOption[] {
  return keys.map((key, index) => {
    const value = index + 1;
    return {
      pick: String(value),
      key,
      value,
      why: value > roll ? reject("pseudo.aboveRoll", { needs: value, roll }) : null,
    };
  });
}

/** Empty for a plain roll. Options that the rules forbid are listed too, with the reason. */
export function listTaskOptions(bout: Bout, task: BoutTask, world: GameSnapshot): TaskOption[] {
  const { type, seat, value = 0 } = task;
  const [me, foe] = [seat, getFoeIndex(bout, seat)].map((each) => findBoutFighter(bout, each, world));
  if (!me || !foe) return [];
  switch (type) {
    case "clash":
      return listMeleeOptions(me, seat === 0 || !bout.notes.shot);
    case "charged":
      return listChargedOptions(me, bout);
    case "blow":
      return listBlowOptions(me, foe, bout.notes.winner === seat);
    case "trick":
      return listStuntOptions(bout, task, foe);
    case "aim":
      return listNumberedOptions(
        STUNTS.map(() => "row"),
        value,
      );
    case "opening":
      return listNumberedOptions(["bonus", "bonus", "bonus"]);
    default:
      return [];
  }
}
