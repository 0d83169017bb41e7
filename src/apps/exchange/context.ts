/** What the window's templates get: the viewpoint, and whatever else only the rules can tell them. */
import { PARTS } from "../../rules/body/parts";
import { SEVERITIES } from "../../rules/body/track";
import { characterOf } from "../../rules/character/character";
import { moraleDemand } from "../../rules/character/morale";
import { RANKS } from "../../rules/checks/strikes";
import { again } from "../../rules/exchange/again";
import { chainOf, findExchange } from "../../rules/exchange/chain";
import { nameTargets } from "../../rules/exchange/entry";
import type { Entrant } from "../../rules/exchange/events";
import { isPresent, owedMorale, standing } from "../../rules/exchange/state";
import { LIMITS } from "../../rules/limits";
import { isRefusal } from "../../rules/procedure/procedure";
import { oncePerActor, targetedFighters } from "../targeting";
import { poolContext } from "../roll/pool-editor";
import { aimsOf, offersOf } from "./composer";
import { flurryContext } from "./flurry";
import { seenGap } from "./ground";
import { sideContext } from "./sides";
import { suggestionsOf } from "./suggestions";
import type { Viewpoint } from "./viewpoint";
import { castOf, namesOf, numbered } from "./words";

const STEPS = ["roll", ...RANKS, "aftermath"] as const;

/** Whom an interrupter may pick: those in the frozen exchange, and anyone else whom they have targeted. */
export function victimsOf({ exchange, world }: Viewpoint): Entrant[] {
  const outer = findExchange(world, exchange.parent);
  const outside = targetedFighters()
    .map((who) => ({ ...who, side: 1 }))
    .filter((entrant) => !isRefusal(nameTargets(exchange, [entrant], world)));
  return oncePerActor([...(outer ? standing(outer) : []), ...outside]);
}

function victimsContext(view: Viewpoint): object[] {
  const victims = victimsOf(view);
  return numbered(victims.map(view.sight.person)).map((person, index) => {
    const actor = victims[index]?.actor ?? "";
    const givenUp = !person.unseen && characterOf(view.world.actor(actor))?.system.conditions.givenUp;
    return { ...person, actor, givenUp, on: view.draft.victims.includes(actor) };
  });
}

/** Everything that the GM can overrule. It stays folded away until asked for. */
function handContext({ exchange, present, play, fighting }: Viewpoint): object {
  const fighters = present.map((fighter) => ({
    ...fighter,
    fights: fighting && !fighter.out,
    owed: owedMorale(exchange, fighter.seat),
    demand: fighter.character && moraleDemand(fighter.character),
  }));
  return {
    fighters,
    declared: play?.declarations.some(({ struckOut }) => !struckOut),
    parts: PARTS,
    severities: SEVERITIES,
  };
}

export function windowContext(view: Viewpoint): object {
  const { exchange, world, sight, draft, play, near, far, roll, spend, need, fighting, over } = view;
  return {
    ...view,
    limits: LIMITS,
    rules: world.rules,
    steps: STEPS,
    step: STEPS.indexOf(fighting ? (exchange.plays.at(-1)?.rank ?? "roll") : "aftermath"),
    chain: chainOf(exchange, world).map((each) => ({
      ...each,
      names: namesOf(each.fighters.filter(isPresent), castOf(each, sight.person)),
    })),
    near: sideContext(view, near),
    far: sideContext(view, far),
    gap: near && far && seenGap(view, near, far),
    victims: need === "target" && victimsContext(view),
    pool: roll && poolContext(roll),
    rolling: roll && sight.isRolling?.(roll),
    rolls: view.asked.filter(({ fighter, need }) => need === "roll" && sight.answersFor(fighter)),
    rollers: view.present.filter(({ rolled, out, unseen }) => rolled && !out && !unseen),
    countering: draft.composing?.index !== undefined,
    flurry: play?.revealed && flurryContext(view, play),
    aims: aimsOf(view),
    offers: spend && offersOf(view, spend),
    suggestions: suggestionsOf(view),
    hand: sight.gm && draft.hand && handContext(view),
    owned: view.present.filter(sight.owns),
    again: over && standing(exchange).some(sight.owns) && again(view),
  };
}
