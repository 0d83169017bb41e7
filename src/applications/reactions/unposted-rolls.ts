/** Dice that have fallen while their roller is asked about an art. They wait on the device, so a reload is no reroll. */
import type { CheckOptions } from "../../dice/roll-check";
import { parseJson } from "../../engine/referee/try";
import { device } from "../../referee/device-storage";
import type { CheckRequest } from "../../rules/checks/request";

const PREFIX = "roll:";

export interface UnpostedRoll {
  /** The roller's uuid. */
  actor: string;
  /** The card must not name the actor. */
  isDisguised: boolean;
  /** With the `dice` that fell. */
  options: Omit<CheckOptions, "actor" | "afterDice"> & Pick<CheckRequest, "situation">;
}

/** A run's request has one roll, however often its button is pressed. */
export function createRollId({ answers }: Pick<CheckOptions, "answers">): string {
  return answers ? `${answers.key} ${answers.epoch} ${answers.request}` : foundry.utils.randomID();
}

export function saveUnpostedRoll(id: string, roll: UnpostedRoll): void {
  device.set(PREFIX + id, JSON.stringify(roll));
}

export function loadUnpostedRoll(id: string): UnpostedRoll | null {
  return (parseJson(device.get(PREFIX + id)) ?? null) as UnpostedRoll | null;
}

export function removeUnpostedRoll(id: string): void {
  device.remove(PREFIX + id);
}

export function listUnpostedRollIds(): string[] {
  return device.names().flatMap((name) => (name.startsWith(PREFIX) ? name.slice(PREFIX.length) : []));
}
