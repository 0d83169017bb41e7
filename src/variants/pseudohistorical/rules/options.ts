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
  why?: Refusal | false;
}

/** The weapons in hand come first, and then those that can be drawn or picked up, and bare hands. */
export function meleeOptions({ weapons }: Fighter, mayDraw = true): Option[] {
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

/** Anyone not surprised may throw a volley. An archer may shoot, or else draw a one-handed weapon. */
export function chargedOptions({ weapons }: Fighter, { terms }: Bout): Option[] {
  const archer = weapons.some((weapon) => weapon.system.use === "ranged" && canLoose(weapon));
  const offers = weapons.flatMap((weapon) => {
    const { use, hands, place } = weapon.system;
    const offer = (key: string, why: Option["why"] = false): Option => ({
      pick: `${key} ${weapon.id}`,
      key,
      weapon,
      why,
    });
    const loosed = use === "thrown" ? offer("volley", !!terms.surprised && refuse("pseudo.surprised")) : offer("shoot");
    const drawn = archer && use !== "ranged" && hands === 1 && place === "stowed";
    return [...(canLoose(weapon) ? [loosed] : []), ...(drawn ? [offer("draw")] : [])];
  });
  return [...offers, { pick: "stand", key: "stand" }];
}

function numbered(key: string, count: number, most = count): Option[] {
  return Array.from({ length: count }, (_, index) => {
    const value = index + 1;
    return {
      pick: String(value),
      key,
      value,
      why: value > most && refuse("pseudo.aboveRoll", { needs: value, roll: most }),
    };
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
      return meleeOptions(me, seat === 0 || !notes.shot);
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
      const idle = {
        parry: notes.harms[seat] === "none" && !threatened,
        disarm: !weapon || handsOn(weapon).length === 0,
      };
      return numbered("", STUNTS.length, value).map((option, index) => {
        const key = STUNTS[index] ?? "outmaneuver";
        const pointless = (key === "parry" || key === "disarm") && idle[key] && refuse(`pseudo.nothingTo.${key}`);
        return { ...option, pick: key, key, why: option.why || pointless };
      });
    }
    case "aim":
      return numbered("row", STUNTS.length, value);
    case "opening":
      return numbered("bonus", 3);
    default:
      return [];
  }
}
