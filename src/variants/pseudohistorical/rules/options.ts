/** What each choice offers. The card, the referee and the random tests all ask here. */
import { refuse, type Refusal } from "../../../rules/procedure/procedure";
import type { World } from "../../../rules/procedure/world";
import { canGrapple, canLoose, handsOn, meleeUse, weaponOf } from "./arms";
import type { Fighter, Weapon } from "./fighter";
import { fighterAt, foeSeat } from "./play";
import type { Bout, Task } from "./state";
import { STUNTS } from "./tables";

export const FISTS = "fists";

export interface Option {
  /** What the answer names. */
  pick: string;
  /** Its words are the string `KTB.pseudo.option.<key>`. */
  key: string;
  weapon?: Weapon;
  value?: number;
  /** Set for what is thrown or shot. */
  mode?: "shot";
  why?: Refusal | false;
}

/** The weapons in hand come first, and then those that can be drawn or picked up, and bare hands. */
function meleeOptions(weapons: readonly Weapon[], mayDraw = true): Option[] {
  const options = weapons.flatMap((weapon) => {
    const key = meleeUse(weapon);
    return key
      ? { pick: weapon.id, key, weapon, why: key !== "wield" && !mayDraw && refuse("pseudo.shotInstead") }
      : [];
  });
  const order = ({ key, weapon }: Option): number => (key !== "wield" ? 1 : weapon?.system.hands ? 0 : 2);
  const fists = weapons.some(({ system }) => system.hands === 0) ? [] : [{ pick: FISTS, key: FISTS }];
  return [...options.sort((a, b) => order(a) - order(b)), ...fists];
}

function looseOptions(weapons: readonly Weapon[], key: "shoot" | "volley", why?: Option["why"]): Option[] {
  return weapons
    .filter((weapon) => canLoose(weapon) && weapon.system.use === (key === "shoot" ? "ranged" : "thrown"))
    .map((weapon) => ({ pick: `${key} ${weapon.id}`, key, weapon, why, mode: "shot" }));
}

/** A bow in hand comes first, and a thrown weapon last. */
export function attackOptions(weapons: readonly Weapon[]): Option[] {
  return [...looseOptions(weapons, "shoot"), ...meleeOptions(weapons), ...looseOptions(weapons, "volley")];
}

/** Anyone not surprised may throw a volley. An archer may shoot, or else draw a one-handed weapon. */
export function chargedOptions({ weapons }: Fighter, { terms }: Bout): Option[] {
  const shots = looseOptions(weapons, "shoot");
  const draws = weapons
    .filter(({ system: { use, hands, place } }) => shots[0] && use !== "ranged" && hands === 1 && place === "stowed")
    .map((weapon) => ({ pick: `draw ${weapon.id}`, key: "draw", weapon }));
  const volleys = looseOptions(weapons, "volley", terms.surprised && refuse("pseudo.surprised"));
  return [...shots, ...volleys, ...draws, { pick: "stand", key: "stand" }];
}

/** Each is numbered by its place, and needs a stunt roll of that much. */
function ranked(keys: readonly string[], roll = keys.length): Option[] {
  return keys.map((key, index) => {
    const value = index + 1;
    return { pick: String(value), key, value, why: value > roll && refuse("pseudo.aboveRoll", { needs: value, roll }) };
  });
}

/** Empty for a plain roll. Options that the rules forbid are listed too, with the reason. */
export function optionsFor(bout: Bout, { type, seat, value = 0 }: Task, world: World): Option[] {
  const [me, foe] = [seat, foeSeat(bout, seat)].map((each) => fighterAt(bout, each, world));
  if (!me || !foe) return [];
  const { notes } = bout;
  const offer = (key: string, refused: string | false = false): Option => ({
    pick: key,
    key,
    why: !!refused && refuse(`pseudo.${refused}`),
  });
  switch (type) {
    case "clash":
      return meleeOptions(me.weapons, seat === 0 || !notes.shot);
    case "charged":
      return chargedOptions(me, bout);
    case "blow":
      return [
        offer("harm"),
        offer("stunt"),
        offer("grapple", foe.system.grappledBy === me.uuid ? "alreadyGrappled" : !canGrapple(me) && "handsFull"),
        ...(me.system.grappledBy === foe.uuid ? [offer("breakFree", notes.winner !== seat && "mustWin")] : []),
      ];
    case "trick": {
      const weapon = weaponOf(foe, notes.weapons[1 - seat]);
      // A stunt that the foe has yet to settle may still be an aimed shot.
      const threatened = bout.tasks.some((each) => each.seat !== seat && ["stunt", "trick", "aim"].includes(each.type));
      const idle: Record<string, Option["why"]> = {
        parry: notes.harms[seat] === "none" && !threatened && refuse("pseudo.nothingTo.parry"),
        disarm: !(weapon && handsOn(weapon)[0]) && refuse("pseudo.nothingTo.disarm"),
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
