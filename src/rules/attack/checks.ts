import { actsAlone } from "../aftermath/morale-checks";
import { characterOf } from "../character/character";
import { acceptRoll, rollAlone, type CheckRequest, type Rolled } from "../checks/request";
import { isRefusal, refuse, type Context, type Procedure, type Refusal, type RollCard } from "../procedure/procedure";
import type { World } from "../procedure/world";

/** Those of an action's Checks that somebody must be asked for. */
export function askedOfPlayers(requests: readonly CheckRequest[], world: World): CheckRequest[] {
  return requests.filter(({ actor }) => {
    const character = characterOf(world.actor(actor));
    return character && !actsAlone(character);
  });
}

/** The referee's roll, if this Check is of a goon who acts alone. */
export function rolledAlone(request: CheckRequest, { world, die }: Context): Rolled | null {
  const character = characterOf(world.actor(request.actor));
  return character && actsAlone(character) ? rollAlone(character, request, die).rolled : null;
}

export function rolledOn(card: RollCard, request: CheckRequest, world: World): Rolled | Refusal {
  const character = characterOf(world.actor(request.actor));
  const roll = character ? acceptRoll(character, request, card) : refuse("attack.fighterGone");
  return isRefusal(roll) ? roll : roll.rolled;
}

/** The `rolls` of a Procedure whose Checks are `requestsOf` it, and which records each as one event. */
export function askedRolls<State, Request extends CheckRequest, Event>(
  requestsOf: (state: State, world: World) => Request[],
  eventOf: (rolled: Rolled, request: Request) => NoInfer<Event>,
): NonNullable<Procedure<State, Event, unknown, unknown, CheckRequest>["rolls"]> {
  return {
    wanted: (state, world) => askedOfPlayers(requestsOf(state, world), world),
    accept(_, request, card, { world }) {
      const rolled = rolledOn(card, request, world);
      // The referee hands back only a request that was wanted.
      return isRefusal(rolled) ? rolled : [eventOf(rolled, request as Request)];
    },
  };
}
