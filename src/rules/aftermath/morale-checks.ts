import { characterOf, type Character } from "../character/character";
import { canRollMorale, moraleDemand, moraleRequest, moraleResult } from "../character/morale";
import { rollAlone, type CheckRequest, type Rolled } from "../checks/request";
import { refuse, type Context, type Decision } from "../procedure/procedure";
import type { World } from "../procedure/world";
import type { Aftermath, AftermathEvent, AftermathIntent, MoraleCheck } from "./aftermath";

/** Whether the referee rolls and chooses for this fighter. */
export function actsAlone({ goon }: Character): boolean {
  return goon !== null && goon.control !== "manual";
}

export function moraleRequestId(check: number): string {
  return `morale${check}`;
}

export function owedChecks({ checks }: Aftermath): [number, MoraleCheck][] {
  return [...checks.entries()].filter(([, { result }]) => result === null);
}

/** The Demand that a fighter would face now, or null for one who is gone or past caring. */
export function demandOn(world: World, actor: string): number | null {
  const character = characterOf(world.actor(actor));
  return character && moraleDemand(character);
}

export function wantedMorale(aftermath: Aftermath, world: World): CheckRequest[] {
  return owedChecks(aftermath).flatMap(([index, { actor, demand }]) => {
    const character = characterOf(world.actor(actor));
    const asked = character && !actsAlone(character) && canRollMorale(character);
    return asked ? [moraleRequest(moraleRequestId(index), character, demand)] : [];
  });
}

export function answered(check: number, rolled: Rolled, demand: number): AftermathEvent {
  return { type: "moraleAnswered", check, result: moraleResult(rolled, demand) };
}

function unrolled(check: number, stands: boolean): AftermathEvent {
  return { type: "moraleAnswered", check, result: { stands } };
}

/** Answers the first Check that needs nobody: a goon's, or one that its fighter cannot or need no longer make. */
export function answerAlone(aftermath: Aftermath, { world, die }: Context): AftermathEvent[] {
  for (const [index, { actor, demand }] of owedChecks(aftermath)) {
    const character = characterOf(world.actor(actor));
    if (!character || moraleDemand(character) === null) return [unrolled(index, !character?.system.conditions.givenUp)];
    if (!canRollMorale(character)) return [unrolled(index, false)];
    if (!actsAlone(character)) continue;
    const request = moraleRequest(moraleRequestId(index), character, demand);
    return [answered(index, rollAlone(character, request, die).rolled, demand)];
  }
  return [];
}

const MAX_CHECKS = 200;

export function decideMorale(aftermath: Aftermath, intent: AftermathIntent, world: World): Decision<AftermathEvent> {
  if (intent.type === "callMorale") {
    const { actor } = intent;
    const demand = demandOn(world, actor);
    if (demand === null) return refuse("pastMorale");
    const owes = owedChecks(aftermath).some(([, check]) => check.actor === actor);
    if (owes || aftermath.checks.length >= MAX_CHECKS) return refuse("moraleAlreadyOwed");
    return [{ type: "moraleOwed", actor, demand }];
  }
  const { check } = intent;
  if (aftermath.checks[check]?.result !== null) return refuse("late");
  if (intent.type === "setMoraleDemand") return [{ type: "moraleDemandSet", check, demand: intent.demand }];
  return [unrolled(check, intent.type === "waiveMorale")];
}
