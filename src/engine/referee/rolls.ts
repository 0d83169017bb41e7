import { isRejection, reject, type WorkflowContext, type Decision, type Rejection } from "../workflow/workflow";
import type { WorkflowRun } from "./run";
import { validateAuthority } from "./execute-request";
import type { StoredRoll } from "./host";
import type { TabServices } from "./leadership/lease";

export interface ValidatedRoll {
  roll: StoredRoll;
  decision: Decision<unknown>;
}

/** Judges the cards that answer what a run now waits for, earliest first, up to the first that it accepts. */
export function validateRolls(
  services: TabServices,
  run: WorkflowRun,
  context: WorkflowContext,
  refused?: ReadonlySet<string>,
): ValidatedRoll[] {
  const { workflow, state, epoch, taken } = run;
  const rolls = services.runStore
    .rollsFor(run.key)
    .filter(({ id, answers }) => answers.epoch === epoch && !taken.has(id) && !refused?.has(id));
  if (!workflow.rolls || rolls.length === 0) return [];
  const wanted = workflow.rolls.wanted(state, services.world);
  const validated: ValidatedRoll[] = [];
  for (const roll of rolls) {
    const request = wanted.find(({ id }) => id === roll.answers.request);
    if (!request) continue;
    const forbidden: Rejection | null =
      roll.author === null
        ? reject("notOwner")
        : validateAuthority(services.host.users, roll.author, { owner: request.actor });
    const card = { faces: roll.faces, claim: roll.answers.claim };
    const decision = forbidden ?? workflow.rolls.accept(state, request, card, context);
    validated.push({ roll, decision });
    if (!isRejection(decision)) break;
  }
  return validated;
}
