import { actsAlone, toCharacter } from "../character/character";
import type { CheckRequest, RollResult } from "../checks/request";
import {
  isRejection,
  reject,
  type WorkflowContext,
  type Workflow,
  type Rejection,
  type RollCard,
} from "../../engine/workflow/workflow";
import type { GameSnapshot } from "../../engine/workflow/snapshot";
import { acceptRollWithArts, rollAutomaticallyWithArts } from "../reactions/roll-arts";

/** Those of an action's Checks that somebody must be asked for. */
export function filterManualChecks(requests: readonly CheckRequest[], world: GameSnapshot): CheckRequest[] {
  return requests.filter(({ actor }) => {
    const character = toCharacter(world.actor(actor));
    return character && !actsAlone(character);
  });
}

/** The referee's roll, if this Check is of a goon who acts alone. */
export function rollIfAutomatic(request: CheckRequest, { world, die }: WorkflowContext): RollResult | null {
  const character = toCharacter(world.actor(request.actor));
  return character && actsAlone(character) ? rollAutomaticallyWithArts(world, character, request, die).rolled : null;
}

export function readRollCard(card: RollCard, request: CheckRequest, world: GameSnapshot): RollResult | Rejection {
  const character = toCharacter(world.actor(request.actor));
  const roll = character ? acceptRollWithArts(world, character, request, card) : reject("attack.fighterGone");
  return isRejection(roll) ? roll : roll.rolled;
}

/** Builds the `rolls` of a workflow that asks for d6 Checks and records each result as one event. */
export function defineCheckRolls<State, Request extends CheckRequest, Event>(
  listRequests: (state: State, world: GameSnapshot) => Request[],
  createEvent: (rolled: RollResult, request: Request) => NoInfer<Event>,
): NonNullable<Workflow<State, Event, unknown, unknown, CheckRequest>["rolls"]> {
  return {
    wanted: (state, world) => filterManualChecks(listRequests(state, world), world),
    accept(_, request, card, { world }) {
      const rolled = readRollCard(card, request, world);
      // The referee hands back only a request that was wanted.
      return isRejection(rolled) ? rolled : [createEvent(rolled, request as Request)];
    },
  };
}
