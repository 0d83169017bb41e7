import { actsAlone, toCharacter } from "../character/character";
import { canRollMorale, getMoraleDemand, createMoraleRequest, getMoraleResult } from "../morale/roll";
import { type CheckRequest, type RollResult } from "../checks/request";
import { reject, type WorkflowContext, type Decision } from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import type { MoraleState, MoraleEvent, MoraleCommand, MoraleCheck } from "../morale/state";
import { rollAutomaticallyWithArts } from "../reactions/roll-arts";

export function getMoraleRequestId(check: number): string {
  return `morale${check}`;
}

export function listOwedChecks({ checks }: MoraleState): [number, MoraleCheck][] {
  return [...checks.entries()].filter(([, { result }]) => result === null);
}

/** The Demand that a fighter would face now, or null for one who is deleted, dead or has given up. */
export function findMoraleDemand(world: GameSnapshot, actor: string): number | null {
  const character = toCharacter(world.actor(actor));
  return character && getMoraleDemand(character);
}

export function listMoraleRequests(aftermath: MoraleState, world: GameSnapshot): CheckRequest[] {
  return listOwedChecks(aftermath).flatMap(([index, { actor, demand }]) => {
    const character = toCharacter(world.actor(actor));
    const asked = character && !actsAlone(character) && canRollMorale(character);
    return asked ? [createMoraleRequest(getMoraleRequestId(index), character, demand)] : [];
  });
}

export function createMoraleEvent(check: number, rolled: RollResult, demand: number): MoraleEvent {
  return { type: "moraleAnswered", check, result: getMoraleResult(rolled, demand) };
}

function createUnrolledAnswer(check: number, stands: boolean): MoraleEvent {
  return { type: "moraleAnswered", check, result: { stands } };
}

/** Answers the first Check that needs nobody: a goon's, or one that its fighter cannot or need no longer make. */
export function answerAutomaticCheck(aftermath: MoraleState, { world, die }: WorkflowContext): MoraleEvent[] {
  for (const [index, { actor, demand }] of listOwedChecks(aftermath)) {
    const character = toCharacter(world.actor(actor));
    if (!character || getMoraleDemand(character) === null)
      return [createUnrolledAnswer(index, !character?.system.conditions.givenUp)];
    if (!canRollMorale(character)) return [createUnrolledAnswer(index, false)];
    if (!actsAlone(character)) continue;
    const request = createMoraleRequest(getMoraleRequestId(index), character, demand);
    return [createMoraleEvent(index, rollAutomaticallyWithArts(world, character, request, die).rolled, demand)];
  }
  return [];
}

const MAX_CHECKS = 200;

export function decideMorale(
  aftermath: MoraleState,
  command: MoraleCommand,
  world: GameSnapshot,
): Decision<MoraleEvent> {
  if (command.type === "callMorale") {
    const { actor } = command;
    const demand = findMoraleDemand(world, actor);
    if (demand === null) return reject("pastMorale");
    const owes = listOwedChecks(aftermath).some(([, check]) => check.actor === actor);
    if (owes) return reject("moraleAlreadyOwed");
    if (aftermath.checks.length >= MAX_CHECKS) return reject("pastLimit.moraleChecks", { limit: MAX_CHECKS });
    return [{ type: "moraleOwed", actor, demand }];
  }
  const { check } = command;
  if (aftermath.checks[check]?.result !== null) return reject("late");
  if (command.type === "setMoraleDemand") return [{ type: "moraleDemandSet", check, demand: command.demand }];
  return [createUnrolledAnswer(check, command.type === "waiveMorale")];
}
