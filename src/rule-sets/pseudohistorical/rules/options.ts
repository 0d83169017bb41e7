/** What each choice offers. The card, the referee and the random tests all ask here. */
import { reject, type Rejection } from "../../../engine/workflow/workflow";
import type { GameSnapshot } from "../../../engine/workflow/snapshot";
import { canGrapple, canLoose, listHandsUsed, getMeleeUse, findPseudoWeapon } from "./arms";
import type { PseudoFighter, PseudoWeapon } from "./fighter";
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
  why?: Rejection | false;
}

/** The weapons in hand come first, and then those that can be drawn or picked up, and bare hands. */
function meleeOptions(weapons: readonly PseudoWeapon[], mayDraw = true): TaskOption[] {
  const options = weapons.flatMap((weapon) => {
    const key = getMeleeUse(weapon);
    return key
      ? { pick: weapon.id, key, weapon, why: key !== "wield" && !mayDraw && reject("pseudo.shotInstead") }
      : [];
  });
  const order = ({ key, weapon }: TaskOption): number => (key !== "wield" ? 1 : weapon?.system.hands ? 0 : 2);
  const fists = weapons.some(({ system }) => system.hands === 0) ? [] : [{ pick: FISTS, key: FISTS }];
  return [...options.sort((a, b) => order(a) - order(b)), ...fists];
}

function looseOptions(
  weapons: readonly PseudoWeapon[],
  key: "shoot" | "volley",
  why?: TaskOption["why"],
): TaskOption[] {
  return weapons
    .filter((weapon) => canLoose(weapon) && weapon.system.use === (key === "shoot" ? "ranged" : "thrown"))
    .map((weapon) => ({ pick: `${key} ${weapon.id}`, key, weapon, why, mode: "shot" }));
}

/** A bow in hand comes first, and a thrown weapon last. */
export function listAttackOptions(weapons: readonly PseudoWeapon[]): TaskOption[] {
  return [...looseOptions(weapons, "shoot"), ...meleeOptions(weapons), ...looseOptions(weapons, "volley")];
}

/** Anyone not surprised may throw a volley. An archer may shoot, or else draw a one-handed weapon. */
export function listChargedOptions({ weapons }: PseudoFighter, { terms }: Bout): TaskOption[] {
  const shots = looseOptions(weapons, "shoot");
  const draws = weapons
    .filter(({ system: { use, hands, place } }) => shots[0] && use !== "ranged" && hands === 1 && place === "stowed")
    .map((weapon) => ({ pick: `draw ${weapon.id}`, key: "draw", weapon }));
  const volleys = looseOptions(weapons, "volley", terms.surprised && reject("pseudo.surprised"));
  return [...shots, ...volleys, ...draws, { pick: "stand", key: "stand" }];
}

/** Each is numbered by its place, and needs a stunt roll of that much. */
function ranked(keys: readonly string[], roll = keys.length): TaskOption[] {
  return keys.map((key, index) => {
    const value = index + 1;
    return { pick: String(value), key, value, why: value > roll && reject("pseudo.aboveRoll", { needs: value, roll }) };
  });
}

/** Empty for a plain roll. Options that the rules forbid are listed too, with the reason. */
export function listTaskOptions(bout: Bout, { type, seat, value = 0 }: BoutTask, world: GameSnapshot): TaskOption[] {
  const [me, foe] = [seat, getFoeIndex(bout, seat)].map((each) => findBoutFighter(bout, each, world));
  if (!me || !foe) return [];
  const { notes } = bout;
  const offer = (key: string, refused: string | false = false): TaskOption => ({
    pick: key,
    key,
    why: !!refused && reject(`pseudo.${refused}`),
  });
  switch (type) {
    case "clash":
      return meleeOptions(me.weapons, seat === 0 || !notes.shot);
    case "charged":
      return listChargedOptions(me, bout);
    case "blow":
      return [
        offer("harm"),
        offer("stunt"),
        offer("grapple", foe.system.grappledBy === me.uuid ? "alreadyGrappled" : !canGrapple(me) && "handsFull"),
        ...(me.system.grappledBy === foe.uuid ? [offer("breakFree", notes.winner !== seat && "mustWin")] : []),
      ];
    case "trick": {
      const weapon = findPseudoWeapon(foe, notes.weapons[1 - seat]);
      // A stunt that the foe has yet to settle may still be an aimed shot.
      const threatened = bout.tasks.some((each) => each.seat !== seat && ["stunt", "trick", "aim"].includes(each.type));
      const idle: Record<string, TaskOption["why"]> = {
        parry: notes.harms[seat] === "none" && !threatened && reject("pseudo.nothingTo.parry"),
        disarm: !(weapon && listHandsUsed(weapon)[0]) && reject("pseudo.nothingTo.disarm"),
      };
      return ranked(STUNTS, value).map(({ key, why }) => ({ pick: key, key, why: why || idle[key] }));
    }
    case "aim":
      return ranked(
        STUNTS.map(() => "row"),
        value,
      );
    case "opening":
      return ranked(["bonus", "bonus", "bonus"]);
    default:
      return [];
  }
}
