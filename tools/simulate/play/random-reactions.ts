/** Random use of the arts that answer a fight. */
import type { GameSnapshot } from "../../../src/engine/workflow/snapshot";
import type { RollCard } from "../../../src/engine/workflow/workflow";
import type { Character } from "../../../src/rules/character/character";
import type { RollConfig } from "../../../src/rules/checks/pool";
import { recordRoll, type CheckRequest } from "../../../src/rules/checks/request";
import type { ArtOffer } from "../../../src/rules/reactions/offers";
import { addRollArt, listRollArts, type ArtRoll, type RollTrigger } from "../../../src/rules/reactions/roll-arts";
import type { ReactionCommand } from "../../../src/rules/reactions/state";
import type { Chance } from "./chance";
import { randomCard } from "./random-player";

const ANYWHERE = ["always", "beforeRoll", "afterRoll", "wounding", "wounded"];
export const EXCHANGE_TRIGGERS = [...ANYWHERE, "option", "counter", "countered", "exchangeEnd"];
export const SHOT_TRIGGERS = [...ANYWHERE, "shotAt"];

/** Takes one of the offers that ask, or now and then turns them down. Null when there is none. */
export function randomReaction(offers: readonly ArtOffer[], chance: Chance): ReactionCommand | null {
  const asked = offers.filter(({ asks }) => asks);
  if (asked.length === 0) return null;
  const { art, moment } = chance.pick(asked);
  const { actor } = moment.situation.user;
  return chance.oneIn(3) ? { type: "declineArts", actor } : { type: "useArt", actor, art: art.id, moment: moment.id };
}

function addRandomArt(roll: ArtRoll, trigger: RollTrigger, chance: Chance): RollConfig {
  const arts = listRollArts(roll, trigger);
  return arts.length > 0 && chance.oneIn(2) ? addRollArt(roll.choice, chance.pick(arts).id) : roll.choice;
}

/** A Strike card that may use an art before the dice, and another after them. */
export function randomCardWithArts(
  world: GameSnapshot,
  character: Character,
  request: CheckRequest,
  chance: Chance,
): RollCard {
  const roll = { ...request, world, character };
  const choice = addRandomArt(roll, "beforeRoll", chance);
  const { faces } = randomCard(character, { ...request, choice }, chance);
  const { strikes } = recordRoll(character, request, choice, faces).rolled;
  return { faces, claim: addRandomArt({ ...roll, choice, strikes }, "afterRoll", chance) };
}
