import { isRefusal, refuse, type Context, type Decision, type Refusal } from "../../rules/procedure/procedure";
import type { Action } from "./action";
import { forbids } from "./commands";
import type { StoredRoll } from "./host";
import type { Desk } from "./office";

export interface Judged {
  roll: StoredRoll;
  decision: Decision<unknown>;
}

/** Judges the cards that answer what an action now waits for, earliest first, up to the first that it accepts. */
export function judgeRolls(desk: Desk, action: Action, context: Context, refused?: ReadonlySet<string>): Judged[] {
  const { procedure, state, epoch, taken } = action;
  const rolls = desk.ledger
    .rollsFor(action.key)
    .filter(({ id, answers }) => answers.epoch === epoch && !taken.has(id) && !refused?.has(id));
  if (!procedure.rolls || rolls.length === 0) return [];
  const wanted = procedure.rolls.wanted(state, desk.world);
  const judged: Judged[] = [];
  for (const roll of rolls) {
    const request = wanted.find(({ id }) => id === roll.answers.request);
    if (!request) continue;
    const forbidden: Refusal | null =
      roll.author === null ? refuse("notOwner") : forbids(desk.host.users, roll.author, { owner: request.actor });
    const card = { faces: roll.faces, claim: roll.answers.claim };
    const decision = forbidden ?? procedure.rolls.accept(state, request, card, context);
    judged.push({ roll, decision });
    if (!isRefusal(decision)) break;
  }
  return judged;
}
