/** The `system` data of this rule set's actors and items, and what follows from it. */
import {
  formatShape,
  shapes as shape,
  type ActorSnapshot,
  type GameSnapshot,
  type ItemSnapshot,
} from "../../../api/toolkit/rules";
import { INJURIES, LEG_INJURIES, type InjuryKind } from "./tables";

export const FIGHTER = "pseudoFighter";
export const WEAPON = "pseudoWeapon";
export const ARMOR = "pseudoArmor";
/** The Combat subtype. */
export const ROUNDS = "pseudoRounds";

export const SKILLS = ["unarmed", "daggers", "swords", "axes", "clubs", "flails", "polearms", "missiles"] as const;
export const STATES = ["standing", "down", "dead"] as const;
export const HANDS = ["right", "left"] as const;
export const PLACES = ["stowed", ...HANDS, "dropped"] as const;
export const USES = ["melee", "thrown", "ranged"] as const;
export const GUARDS = ["armor", "shield", "tower"] as const;
export type Skill = (typeof SKILLS)[number];
export type Hand = (typeof HANDS)[number];

/** An item is damaged at 1, and destroyed at this. */
export const DESTROYED = 2;

export const HOLDS = ["grappledBy", "atMercyOf"] as const;
export type Hold = (typeof HOLDS)[number];

const injuryShape = shape.object({
  kind: shape.choice(INJURIES, "battered"),
  /** Of an arm, a leg, a hand or an eye. */
  side: shape.choice(HANDS, "right"),
  fingers: shape.integer(0, 0, 5),
  /** To combat rolls, for a lasting injury. */
  modifier: shape.integer(0, -12, 12),
  bandaged: shape.boolean(),
});
export type Injury = shape.Infer<typeof injuryShape>;

export function createInjury(kind: InjuryKind, side: Hand = "right", fingers = 0): Injury {
  return { ...injuryShape.create(), kind, side, fingers };
}

export const fighterShape = shape.object({
  format: formatShape,
  background: shape.text(),
  /** Steps of training. */
  skills: shape.objectOf(SKILLS, shape.integer(0, 0, 5)),
  state: shape.choice(STATES, "standing"),
  injuries: shape.array(injuryShape),
  /** The bonus to the next combat roll. */
  opening: shape.integer(0, 0, 3),
  /** Actor uuids, or blank. Read them through `findHolder`, which knows when a hold has ended. */
  grappledBy: shape.text(),
  atMercyOf: shape.text(),
  /** How often this fighter has gone Down. Undo treats a `value` as a count, and so takes back one at a time. */
  falls: shape.object({ value: shape.integer(0, 0, 9999) }),
  /** Each holder's `falls` when the hold began. One more ends it, with no write to a sheet that they may not own. */
  holderFalls: shape.objectOf(HOLDS, shape.integer(0, 0, 9999)),
  biography: shape.html(),
});
export type PseudoFighterData = shape.Infer<typeof fighterShape>;

const itemFields = { format: formatShape, damage: shape.integer(0, 0, DESTROYED), description: shape.html() };

export const weaponShape = shape.object({
  ...itemFields,
  skill: shape.choice(SKILLS, "swords"),
  use: shape.choice(USES, "melee"),
  reach: shape.integer(0, 0, 20),
  /** 0 is a fist, which needs no drawing and cannot be lost. */
  hands: shape.integer(1, 0, 2),
  /** Added to the injury checks that it causes. */
  injury: shape.integer(0, -20, 20),
  /** Small enough to draw in the middle of a fight. */
  backup: shape.boolean(),
  place: shape.choice(PLACES, "stowed"),
  /** The throws or shots left. */
  missiles: shape.object({ value: shape.integer(12, 0, 999) }),
  /** In metres. Null is the usual range for its `use`. */
  range: shape.nullable(shape.integer(1, 1, 9999)),
});
export type PseudoWeaponData = shape.Infer<typeof weaponShape>;

export const armorShape = shape.object({
  ...itemFields,
  guard: shape.choice(GUARDS, "armor"),
  armorClass: shape.integer(1, 0, 3),
  /** A shield is worn on the left hand. */
  worn: shape.boolean(),
});
export type PseudoArmorData = shape.Infer<typeof armorShape>;

export const roundsShape = shape.object({
  format: formatShape,
  /** 0 until the fight begins. */
  round: shape.integer(0, 0, 9999),
  /** The uuids of those who have attacked in this round. */
  attackers: shape.array(shape.text()),
});

export type PseudoWeapon = ItemSnapshot<PseudoWeaponData>;
export type PseudoArmor = ItemSnapshot<PseudoArmorData>;

export interface PseudoFighter extends ActorSnapshot<PseudoFighterData> {
  /** These leave out what is destroyed, and count as put away whatever the fighter can no longer be holding. */
  weapons: PseudoWeapon[];
  armor: PseudoArmor[];
  /** Those that are not destroyed. */
  hands: Hand[];
}

function canStayInHand({ system }: PseudoWeapon, hands: Hand[]): boolean {
  const isThrownAway = system.use === "thrown" && system.missiles.value === 0;
  return !isThrownAway && system.hands <= hands.length && hands.some((hand) => hand === system.place);
}

export function toPseudoFighter(snapshot: ActorSnapshot | null): PseudoFighter | null {
  if (snapshot?.type !== FIGHTER) return null;
  const actor = snapshot as ActorSnapshot<PseudoFighterData>;
  const hands = HANDS.filter((hand) => !suffers(actor, ["destroyedArm"], hand));
  const listIntact = <Data extends { damage: number }>(type: string): ItemSnapshot<Data>[] =>
    (actor.items as ItemSnapshot<Data>[]).filter((item) => item.type === type && item.system.damage < DESTROYED);

  const weapons = listIntact<PseudoWeaponData>(WEAPON).map((weapon): PseudoWeapon => {
    const isWhereStored = weapon.system.place === "dropped" || canStayInHand(weapon, hands);
    return isWhereStored ? weapon : { ...weapon, system: { ...weapon.system, place: "stowed" } };
  });
  const armor = listIntact<PseudoArmorData>(ARMOR).map((piece) => {
    const canBeWorn = piece.system.guard === "armor" || hands.includes("left");
    return canBeWorn ? piece : { ...piece, system: { ...piece.system, worn: false } };
  });
  return { ...actor, weapons, armor, hands };
}

export function isStanding(fighter: PseudoFighter | null): fighter is PseudoFighter {
  return fighter?.system.state === "standing";
}

export function isLiving(fighter: PseudoFighter | null): boolean {
  return fighter !== null && fighter.system.state !== "dead";
}

/** Whether they have any of these injuries, on that side if one is given. */
export function suffers({ system }: { system: PseudoFighterData }, kinds: readonly InjuryKind[], side?: Hand): boolean {
  return system.injuries.some((injury) => kinds.includes(injury.kind) && (!side || injury.side === side));
}

export function isSlowed(fighter: { system: PseudoFighterData }): boolean {
  return suffers(fighter, LEG_INJURIES);
}

export function bleeds({ kind, bandaged }: Injury): boolean {
  return (kind === "bleedingOut" || kind === "heavyBleeding") && !bandaged;
}

export function hasBleedingInjury(fighter: PseudoFighter | null): boolean {
  return !!fighter && fighter.system.state !== "dead" && fighter.system.injuries.some(bleeds);
}

/** The injuries that a night's rest leaves. */
export function keepAfterRest(injuries: readonly Injury[]): Injury[] {
  return injuries.filter(({ kind }) => kind !== "battered");
}

/** A grapple or a blade at the throat ends for good when whoever has it goes Down. */
export function isHeldBy({ system }: PseudoFighter, hold: Hold, holder: PseudoFighter): boolean {
  const hasFallenSince = holder.system.falls.value > system.holderFalls[hold];
  return system[hold] === holder.uuid && holder.system.state === "standing" && !hasFallenSince;
}

export function findHolder(fighter: PseudoFighter, hold: Hold, world: GameSnapshot): PseudoFighter | null {
  const holder = toPseudoFighter(world.actor(fighter.system[hold]));
  return holder && isHeldBy(fighter, hold, holder) ? holder : null;
}
