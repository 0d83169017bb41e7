/** Arts that are used with a roll. The roll's result records them, and its run then pays for them and applies them. */
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { UpdateBatch } from "../../engine/workflow/update-batch";
import { isRejection, type Die, type Rejection, type RollCard } from "../../engine/workflow/workflow";
import type { Character } from "../character/character";
import { appliesToCheck } from "../character/technicks";
import { MAX_ROLL_ARTS, type ArtUse } from "../checks/art-use";
import type { RollConfig } from "../checks/pool";
import { acceptRoll, recordRoll, rollAutomatically, type AcceptedRoll, type CheckRequest } from "../checks/request";
import { ROLL_TRIGGERS } from "../checks/roll-arts";
import { takeCost } from "../effects/costs";
import type { Art, Situation } from "../effects/kinds";
import { findArt, getReactionMode, listUsableArts, readResults, validateArtUse } from "../effects/offers";
import { addStrikes, countStrikes, type Strikes } from "../strikes/strikes";
import { isWorthUsing } from "./goon-sense";
import { createArtUse, hasArtAt, lacksFoe } from "./offers";

export type RollTrigger = "beforeRoll" | "afterRoll";

/** A roll, made or about to be, as its arts see it. */
export interface ArtRoll extends Pick<CheckRequest, "kind" | "choice" | "situation"> {
  world: GameSnapshot;
  character: Character;
  /** What the dice gave, once they have fallen. */
  strikes?: Strikes;
}

function getSituation({ character, kind, choice, situation, strikes }: ArtRoll, trigger: string): Situation {
  const user = { actor: character.uuid };
  const weapon = (kind === "melee" || kind === "shoot") && { weapon: choice.weapon };
  return { user, ...situation, ...weapon, trigger, check: kind, ...(trigger === "afterRoll" && { strikes }) };
}

/** Pays, on a spare batch, for the arts that the roll has chosen. */
function reserveArts(roll: ArtRoll): { batch: UpdateBatch; uses: ArtUse[]; strikes?: Strikes; why: Rejection | null } {
  const batch = new UpdateBatch(roll.world);
  const uses: ArtUse[] = [];
  let { strikes } = roll;
  for (const id of new Set(roll.choice.arts)) {
    const art = findArt(roll.character, id);
    const situation = getSituation({ ...roll, strikes }, art?.system.on === "afterRoll" ? "afterRoll" : "beforeRoll");
    const why = validateArtUse(batch, id, situation);
    if (why || !art) return { batch, uses, strikes, why };
    takeCost(batch, art, situation);
    const use = createArtUse({ art, moment: { id: "roll", situation, waits: false } });
    if (strikes && use.strike) strikes = addStrikes(strikes, use.strike, -1);
    uses.push(use);
  }
  return { batch, uses, strikes, why: null };
}

/** An art whose modifiers are all for other Checks, or find no Strike to raise, is not offered. */
function suitsRoll({ character, kind, strikes }: ArtRoll, art: Art): boolean {
  const adding = [...readResults(character, art, "dice"), ...readResults(character, art, "extraStrike")];
  const raising = readResults(character, art, "upgradeStrike");
  const helping = [...adding, ...raising.filter(({ rank }) => !strikes || strikes[rank] > 0)];
  return adding.length + raising.length === 0 || helping.some(({ check }) => appliesToCheck(check, kind));
}

/** The arts that could be added to those that the roll has chosen. */
export function listRollArts(roll: ArtRoll, trigger: RollTrigger): Art[] {
  const { character, choice } = roll;
  if (!hasArtAt(character, [trigger]) || (choice.arts?.length ?? 0) >= MAX_ROLL_ARTS) return [];
  const { batch, strikes } = reserveArts(roll);
  return listUsableArts(batch, getSituation({ ...roll, strikes }, trigger)).filter(
    (art) => !choice.arts?.includes(art.id) && suitsRoll(roll, art) && !lacksFoe(art, getSituation(roll, trigger)),
  );
}

export function addRollArt(choice: RollConfig, id: string): RollConfig {
  return { ...choice, arts: [...(choice.arts ?? []), id] };
}

/** The roll's choice, with as many as can be paid of the arts that need no asking. */
export function addWillingArts(roll: ArtRoll, trigger: RollTrigger): RollConfig {
  const { world, character } = roll;
  const art = listRollArts(roll, trigger).find(
    (each) =>
      each.system.reaction === "always" ||
      (getReactionMode(character, each) === "always" &&
        isWorthUsing(world, character, each, getSituation(roll, trigger))),
  );
  return art ? addWillingArts({ ...roll, choice: addRollArt(roll.choice, art.id) }, trigger) : roll.choice;
}

/**
 * The choice with those of its arts that can still be used. One that says nothing of arts takes those set to `always`.
 */
export function settleRollArts(roll: ArtRoll): RollConfig {
  const { arts } = roll.choice;
  if (!arts) return addWillingArts(roll, "beforeRoll");
  return arts.reduce<RollConfig>(
    (choice, id) =>
      listRollArts({ ...roll, choice }, "beforeRoll").some((art) => art.id === id) ? addRollArt(choice, id) : choice,
    { ...roll.choice, arts: [] },
  );
}

/** Records a roll's arts in its result, less the Strikes that pay for them, or says why one cannot be used. */
export function recordRollArts(
  roll: Omit<ArtRoll, "choice" | "strikes">,
  { choice, rolled }: AcceptedRoll,
): AcceptedRoll | Rejection {
  if (!choice.arts?.length) return { choice, rolled };
  const { uses, strikes = rolled.strikes, why } = reserveArts({ ...roll, choice, strikes: rolled.strikes });
  return why ?? { choice, rolled: { ...rolled, strikes, arts: uses } };
}

/** `acceptRoll`, for a card that may claim arts. */
export function acceptRollWithArts(
  world: GameSnapshot,
  character: Character,
  request: CheckRequest,
  card: RollCard,
): AcceptedRoll | Rejection {
  const accepted = acceptRoll(character, request, card);
  return isRejection(accepted) ? accepted : recordRollArts({ ...request, world, character }, accepted);
}

/** `rollAutomatically`, with the arts that the fighter would use unasked. A goon who has met the Demand adds none. */
export function rollAutomaticallyWithArts(
  world: GameSnapshot,
  character: Character,
  request: CheckRequest,
  die: Die,
): AcceptedRoll {
  if (!hasArtAt(character, ROLL_TRIGGERS)) return rollAutomatically(character, request, die);
  const roll = { ...request, world, character };
  const before = settleRollArts(roll);
  const { rolled } = rollAutomatically(character, { ...request, choice: before }, die);
  const hasMetDemand = request.demand !== undefined && countStrikes(rolled.strikes) >= request.demand;
  const choice = hasMetDemand
    ? before
    : addWillingArts({ ...roll, choice: before, strikes: rolled.strikes }, "afterRoll");
  const recorded = recordRollArts(roll, recordRoll(character, request, choice, rolled.faces));
  return isRejection(recorded) ? recordRoll(character, request, request.choice, rolled.faces) : recorded;
}
