/** The Option that takes up a weapon that someone else has dropped or thrown. */
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { getPendingCharacter } from "../character/apply-wounds";
import type { Character } from "../character/character";
import { findUnusableReason, findWeapon, takeInHand, type Weapon } from "../character/weapons";
import { HOLD_REACH } from "../space/distance-source";
import { moveThing } from "../character/things";
import { validateThingReach } from "../attack/hand-reach";
import type { OptionOf } from "./option";
import { measureGapTo, type ProjectedFighter } from "./projected-fighter";
import type { OptionRequirements } from "./valid-option";

/** Copies of one goon share their items' ids, so the weapon goes by another while it is tried in hand. */
const TAKEN = "taken";

export function listDroppedWeapons(character: Character | null | undefined): Weapon[] {
  return character?.weapons.filter(({ system }) => system.lost && !system.natural) ?? [];
}

function findDroppedWeapon({ context }: ProjectedFighter, { target, item }: OptionOf<"takeUp">): Weapon | undefined {
  return listDroppedWeapons(context.characters[target]).find(({ id }) => id === item);
}

/** Why a fighter cannot reach a weapon that was thrown. It lies by its target, who may be outside this exchange. */
export function validateThrownReach(projected: ProjectedFighter, weapon: Weapon): Rejection | null {
  const { context, fighter } = projected;
  const { lost, thrownAt } = weapon.system;
  if (!lost || !thrownAt) return null;
  const target = context.exchange.fighters.find(({ actor, token }) => (token ?? actor) === thrownAt);
  if (!target) return validateThingReach(context.world, fighter, fighter, weapon);
  const gap = target.seat === fighter.seat ? 0 : (measureGapTo(projected, target.seat) ?? 0);
  return gap > HOLD_REACH ? reject("things.outOfReach") : null;
}

function tryInHand(me: Character, weapon: Weapon): { armed: Character; held: Weapon } {
  const taken = { ...weapon, id: TAKEN };
  const armed = takeInHand({ ...me, weapons: [...me.weapons, taken] }, taken);
  return { armed, held: findWeapon(armed, TAKEN) ?? taken };
}

export function validateTakeUp(
  projected: ProjectedFighter,
  option: OptionOf<"takeUp">,
): OptionRequirements | Rejection {
  const weapon = findDroppedWeapon(projected, option);
  if (!weapon) return reject("things.gone");
  const { armed, held } = tryInHand(projected.me, weapon);
  const why = findUnusableReason(armed, held);
  if (why) return reject(why);
  if (!weapon.system.thrownAt) return { needs: "minor", reach: HOLD_REACH, item: weapon.name };
  return validateThrownReach(projected, weapon) ?? { needs: "minor", item: weapon.name };
}

/** Returns false if another hand has it first: its owner's, or that of whoever declared earlier. */
export function landTakeUp(batch: UpdateBatch, projected: ProjectedFighter, option: OptionOf<"takeUp">): boolean {
  const from = projected.context.characters[option.target]?.uuid ?? "";
  const weapon = listDroppedWeapons(getPendingCharacter(batch, from)).find(({ id }) => id === option.item);
  const me = getPendingCharacter(batch, projected.me.uuid);
  if (!weapon || !me) return false;
  const { armed, held } = tryInHand(me, weapon);
  for (const { id, uuid, system } of armed.weapons) if (id !== TAKEN) batch.set(uuid, "system.readied", system.readied);
  const { readied, hand, offHand } = held.system;
  const seed = projected.context.exchange.key;
  moveThing(batch, { from, to: me.uuid, thing: weapon, quantity: 1, seed, grip: { readied, hand, offHand } });
  return true;
}
