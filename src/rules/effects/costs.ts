/** What an art costs: Flame, Morale, a Strike and uses. */
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import type { ArtData } from "../character/art-shape";
import type { Character } from "../character/character";
import { getFlame } from "../character/flame";
import { RANKS, isAtLeast, type Rank, type Strikes } from "../strikes/strikes";
import type { Art, Situation } from "./kinds";
import { getPeriod, isSamePeriod } from "./periods";

type Moment = Pick<Situation, "user" | "exchange">;

/** Whether using the art leaves it installed, until it is released. */
export function isInstallable({ on, cost }: ArtData): boolean {
  return on === "installed" || cost.install > 0;
}

function listCurrentUses(world: GameSnapshot, { system }: Art, moment: Moment): string[] {
  const running = getPeriod(world, system.uses.per, moment);
  return system.used.filter((period) => isSamePeriod(period, running, world.time));
}

/** Infinity for an art with no limit. */
export function countUsesLeft(world: GameSnapshot, art: Art, moment: Moment): number {
  const { max } = art.system.uses;
  return max === 0 ? Infinity : Math.max(0, max - listCurrentUses(world, art, moment).length);
}

/** The lowest of these Strikes that pays for the art. */
export function findPayingStrike({ system: { cost } }: Art, strikes: Strikes | undefined): Rank | undefined {
  return RANKS.find((rank) => !!strikes?.[rank] && isAtLeast(rank, cost.strike ?? "minor"));
}

export function validateCost(world: GameSnapshot, user: Character, art: Art, situation: Situation): Rejection | null {
  const { name, system } = art;
  const { burn, install, morale, strike } = system.cost;
  if (system.installed && isInstallable(system)) return reject("art.alreadyInstalled", { name });
  const flame = getFlame(user).value;
  if (flame < burn + install) return reject("art.noFlame", { name, needed: burn + install, left: flame });
  const left = user.system.morale.value;
  if (morale > 0 && left < morale) return reject("art.noMorale", { name, needed: morale, left });
  if (countUsesLeft(world, art, situation) === 0) return reject("art.noUses", { name });
  if (!strike) return null;
  // An Option is paid for by the Strike that buys it.
  const { trigger, rank, strikes } = situation;
  const isPaid = trigger === "option" && rank ? isAtLeast(rank, strike) : findPayingStrike(art, strikes);
  return isPaid ? null : reject("art.noStrike", { name });
}

/** Takes all but the Strike, which is the exchange's to take. Call `validateCost` first. */
export function takeCost(batch: UpdateBatch, art: Art, situation: Situation): void {
  const { actor } = situation.user;
  const { cost, uses } = art.system;
  if (cost.burn > 0) batch.add(actor, "system.flame.burnt", cost.burn);
  if (cost.morale > 0) batch.add(actor, "system.morale.value", -cost.morale);
  if (isInstallable(art.system)) batch.set(art.uuid, "system.installed", true);
  if (uses.max === 0) return;
  const earlier = listCurrentUses(batch.world, art, situation);
  batch.set(art.uuid, "system.used", [...earlier, earlier[0] ?? getPeriod(batch.world, uses.per, situation)]);
}
