/** Rolls a Check with the arts that its roller chooses, before the dice and after them. */
import { rollCheck, type CheckOptions, type CheckResult } from "../../dice/roll-check";
import type { StrikeRoll } from "../../dice/strike-roll";
import { findActor, snapshotCharacter } from "../../documents/actor-snapshots";
import { isRejection } from "../../engine/workflow/workflow";
import { getCurrentRollMode } from "../../foundry/compat/roll-modes";
import { listOpenRuns, world } from "../../referee";
import { recordRoll, type AcceptedRoll, type CheckRequest } from "../../rules/checks/request";
import { ROLL_TRIGGERS } from "../../rules/checks/roll-arts";
import { hasArtAt } from "../../rules/reactions/offers";
import {
  addRollArt,
  addWillingArts,
  listRollArts,
  recordRollArts,
  settleRollArts,
  type ArtRoll,
} from "../../rules/reactions/roll-arts";
import { sheetRollWorkflow } from "../../rules/sheet-roll/workflow";
import { countStrikes } from "../../rules/strikes/strikes";
import { postRun } from "../runs/start";
import { getActorRef } from "../targeting";
import { promptAfterRoll } from "./after-roll-dialog";
import {
  createRollId,
  listUnpostedRollIds,
  loadUnpostedRoll,
  removeUnpostedRoll,
  saveUnpostedRoll,
} from "./unposted-rolls";

export interface ArtCheckOptions extends CheckOptions {
  situation?: CheckRequest["situation"];
}

/** Whoever rolls blind, or has met the Demand, is not asked. */
async function chooseAfterDice(start: ArtRoll, options: ArtCheckOptions, faces: number[]): Promise<AcceptedRoll> {
  const { character, kind } = start;
  const { imposed = [], demand = null } = options;
  const isBlind = !options.whisper && (options.mode ?? getCurrentRollMode()) === "blind" && !game.user.isGM;
  let { choice } = start;
  for (;;) {
    const accepted = recordRoll(character, { kind, imposed }, choice, faces);
    const recorded = recordRollArts(start, accepted);
    const current = isRejection(recorded) ? accepted : recorded;
    if (demand !== null && countStrikes(current.rolled.strikes) >= demand) return current;
    const roll = { ...start, choice, strikes: accepted.rolled.strikes };
    const willing = addWillingArts(roll, "afterRoll");
    if (willing !== choice) {
      choice = willing;
      continue;
    }
    const arts = isBlind ? [] : listRollArts(roll, "afterRoll");
    const chosen = arts.length > 0 && (await promptAfterRoll({ name: character.name, ...current, demand, arts }));
    if (!chosen) return current;
    choice = addRollArt(choice, chosen);
  }
}

/** By id, the rolls that this tab is making. */
const underWay = new Map<string, Promise<CheckResult>>();

/** Null if another tab of this user has posted these dice meanwhile. */
async function keepDiceAndChoose(
  id: string,
  roll: ArtRoll,
  options: ArtCheckOptions,
  dice: StrikeRoll,
): Promise<AcceptedRoll | null> {
  const { actor, ...rest } = options;
  saveUnpostedRoll(id, {
    actor: roll.character.uuid,
    isDisguised: "body" in actor,
    options: { ...rest, choice: roll.choice, mode: rest.mode ?? getCurrentRollMode(), dice: JSON.stringify(dice) },
  });
  const chosen = await chooseAfterDice(roll, options, dice.faces);
  const isOurs = loadUnpostedRoll(id) !== null;
  removeUnpostedRoll(id);
  return isOurs ? chosen : null;
}

/** A run that asked for the roll pays for its arts. Otherwise they get a card of their own, which can be undone. */
async function rollAndPost(id: string, options: ArtCheckOptions): Promise<CheckResult> {
  const { actor, kind, situation, answers } = options;
  const character = "body" in actor ? actor : snapshotCharacter(actor);
  if (!character || !hasArtAt(character, ROLL_TRIGGERS)) {
    removeUnpostedRoll(id);
    return rollCheck(options);
  }
  const who = "body" in actor ? { actor: actor.uuid } : getActorRef(actor);
  const asked = { world, character, kind, choice: options.choice, situation: situation ?? { user: who } };
  const roll = { ...asked, choice: settleRollArts(asked) };
  const result = await rollCheck({
    ...options,
    choice: roll.choice,
    afterDice: (dice) => keepDiceAndChoose(id, roll, options, dice),
  });
  const { arts } = result.rolled;
  // With no GM, the request waits for one, and the roll should not.
  if (result.message && !answers && arts)
    void postRun(sheetRollWorkflow, { who, rolled: { arts } }, { private: result.message.whisper.length > 0 });
  return result;
}

function rollOnce(id: string, options: ArtCheckOptions): Promise<CheckResult> {
  const result =
    underWay.get(id) ??
    rollAndPost(id, { ...options, ...loadUnpostedRoll(id)?.options }).finally(() => underWay.delete(id));
  underWay.set(id, result);
  return result;
}

export function rollCheckWithArts(options: ArtCheckOptions): Promise<CheckResult> {
  return rollOnce(createRollId(options), options);
}

/** Asks again over the dice that a reload interrupted, unless their action has ended or been undone. */
export function resumeUnpostedRolls(): void {
  for (const id of listUnpostedRollIds()) {
    const unposted = loadUnpostedRoll(id);
    const owner = unposted && findActor(unposted.actor);
    const actor = unposted?.isDisguised ? snapshotCharacter(owner) : owner;
    const answers = unposted?.options.answers;
    const isWanted =
      !answers || listOpenRuns().some(({ key, epoch }) => key === answers.key && epoch === answers.epoch);
    if (unposted && actor && isWanted) void rollOnce(id, { ...unposted.options, actor });
    else removeUnpostedRoll(id);
  }
}
