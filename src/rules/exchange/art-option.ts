/** An art as an Option: what a Strike needs to buy it, and whom it is aimed at. */
import { UpdateBatch } from "../../engine/workflow/update-batch";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { listActiveTechnicks } from "../character/technicks";
import { getReach } from "../character/weapons";
import { takeCost } from "../effects/costs";
import type { Art, Situation } from "../effects/kinds";
import { findArt, validateArtUse } from "../effects/offers";
import { isAimedResult } from "../reactions/offers";
import type { Rank } from "../strikes/strikes";
import { getFighterSituation, listPendingArtUses } from "./art-situation";
import type { OptionOf } from "./option";
import { listFreeWeapons, measureGapTo, type ProjectedFighter } from "./projected-fighter";
import { listStandingFighters } from "./state";
import type { OptionRequirements } from "./valid-option";
import { getPendingCharacter } from "../character/apply-wounds";

export function isAimedArt({ system }: Art): boolean {
  return system.then.some(isAimedResult);
}

export function listOptionArts({ me }: ProjectedFighter): Art[] {
  return listActiveTechnicks(me).filter(({ system }) => system.on === "option");
}

/** Without a range of its own, an art reaches as far as whatever is in hand. */
function getArtReach(projected: ProjectedFighter, { system }: Art): number {
  const weapons = [null, ...listFreeWeapons(projected)];
  return system.target.range || Math.max(...weapons.map((weapon) => getReach(projected.me, weapon)));
}

/** An art with several targets takes the one that was named, and then the other foes within its reach. */
export function getOptionSituation(projected: ProjectedFighter, option: OptionOf<"art">, rank: Rank): Situation {
  const { context, fighter, me } = projected;
  const situation = { ...getFighterSituation(context, fighter.seat, option.target), trigger: "option", rank };
  const art = findArt(me, option.art);
  if (!art || !situation.foe || art.system.target.count === 1) return situation;
  const others = listStandingFighters(context.exchange).filter(
    ({ seat, side }) =>
      side !== fighter.side &&
      seat !== option.target &&
      (measureGapTo(projected, seat) ?? 0) <= getArtReach(projected, art),
  );
  const targets = [situation.foe, ...others.map(({ seat }) => getFighterSituation(context, seat).user)];
  return { ...situation, targets: targets.slice(0, art.system.target.count) };
}

/** A spare batch in which the fighter has paid for the arts that they have already promised in this Rank. */
export function reservePendingArts({ context, fighter, me, arts = [] }: ProjectedFighter): UpdateBatch {
  const batch = new UpdateBatch(context.world);
  const reactions = listPendingArtUses(context.exchange).filter((use) => use.situation.user.actor === me.uuid);
  for (const id of [...arts, ...reactions.map((use) => use.art)]) {
    const art = findArt(getPendingCharacter(batch, me.uuid), id);
    if (art) takeCost(batch, art, { ...getFighterSituation(context, fighter.seat), trigger: art.system.on });
  }
  return batch;
}

export function validateArtOption(
  projected: ProjectedFighter,
  option: OptionOf<"art">,
  strike: Rank,
): OptionRequirements | Rejection {
  const art = findArt(projected.me, option.art);
  if (!art) return reject("art.gone");
  const isAimed = isAimedArt(art);
  if (isAimed && option.target === undefined) return reject("exchange.noTarget");
  const needs = art.system.cost.strike ?? "minor";
  const situation = getOptionSituation(projected, option, strike);
  const why = validateArtUse(reservePendingArts(projected), art.id, situation);
  if (why?.refused === "art.noStrike") return reject(`exchange.needs.${needs}`);
  return why ?? { needs, item: art.name, ...(isAimed && { reach: getArtReach(projected, art) }) };
}
