/** What the window's templates get: the user context, and whatever else only the rules can tell them. */
import { PARTS } from "../../rules/body/parts";
import { SEVERITIES } from "../../rules/body/track";
import { toCharacter } from "../../rules/character/character";
import { getMoraleDemand } from "../../rules/character/morale";
import { RANKS } from "../../rules/checks/strikes";
import { buildRepeatStart } from "../../rules/exchange/again";
import { listExchangeChain, findExchange } from "../../rules/exchange/interruptions";
import { nameTargets } from "../../rules/exchange/entry";
import type { Entrant } from "../../rules/exchange/events";
import { isPresent, findOwedMoraleCheck, listStandingFighters } from "../../rules/exchange/state";
import { LIMITS } from "../../rules/limits";
import { isRejection } from "../../engine/workflow/workflow";
import { uniqueByActor, listTargetedFighters } from "../targeting";
import { preparePoolContext } from "../checks/pool-editor";
import { listPartActions, prepareOptionButtons } from "./composer";
import { prepareFlurryContext } from "./flurry";
import { getVisibleGap } from "./distance";
import { prepareSideContext } from "./sides";
import { prepareSuggestions } from "./suggestions";
import type { UserContext } from "./user-context";
import { identifyFighters, joinFighterNames, numberNamesakes } from "./labels";

const STEPS = ["roll", ...RANKS, "aftermath"] as const;

/** Whom an interrupter may pick: those in the frozen exchange, and anyone else whom they have targeted. */
export function listInterruptionTargets({ exchange, world }: UserContext): Entrant[] {
  const outer = findExchange(world, exchange.parent);
  const outside = listTargetedFighters()
    .map((who) => ({ ...who, side: 1 }))
    .filter((entrant) => !isRejection(nameTargets(exchange, [entrant], world)));
  return uniqueByActor([...(outer ? listStandingFighters(outer) : []), ...outside]);
}

function prepareInterruptionTargets(view: UserContext): object[] {
  const victims = listInterruptionTargets(view);
  return numberNamesakes(victims.map(view.session.person)).map((person, index) => {
    const actor = victims[index]?.actor ?? "";
    const givenUp = !person.unseen && toCharacter(view.world.actor(actor))?.system.conditions.givenUp;
    return { ...person, actor, givenUp, on: view.formState.victims.includes(actor) };
  });
}

/** Everything that the GM can overrule. It stays folded away until asked for. */
function handContext({ exchange, present, play, fighting }: UserContext): object {
  const fighters = present.map((fighter) => ({
    ...fighter,
    fights: fighting && !fighter.out,
    owed: findOwedMoraleCheck(exchange, fighter.seat),
    demand: fighter.character && getMoraleDemand(fighter.character),
  }));
  return {
    fighters,
    declared: play?.declarations.some(({ struckOut }) => !struckOut),
    parts: PARTS,
    severities: SEVERITIES,
  };
}

export function prepareWindowContext(view: UserContext): object {
  const { exchange, world, session, formState, play, near, far, roll, spend, need, fighting, over } = view;
  return {
    ...view,
    limits: LIMITS,
    rules: world.rules,
    steps: STEPS,
    step: STEPS.indexOf(fighting ? (exchange.plays.at(-1)?.rank ?? "roll") : "aftermath"),
    chain: listExchangeChain(exchange, world).map((each) => ({
      ...each,
      names: joinFighterNames(each.fighters.filter(isPresent), identifyFighters(each, session.person)),
    })),
    near: prepareSideContext(view, near),
    far: prepareSideContext(view, far),
    gap: near && far && getVisibleGap(view, near, far),
    victims: need === "target" && prepareInterruptionTargets(view),
    pool: roll && preparePoolContext(roll),
    rolling: roll && session.isRolling?.(roll),
    rolls: view.asked.filter(({ fighter, need }) => need === "roll" && session.answersFor(fighter)),
    rollers: view.present.filter(({ rolled, out, unseen }) => rolled && !out && !unseen),
    countering: formState.composing?.index !== undefined,
    flurry: play?.revealed && prepareFlurryContext(view, play),
    aims: listPartActions(view),
    offers: spend && prepareOptionButtons(view, spend),
    suggestions: prepareSuggestions(view),
    hand: session.gm && formState.hand && handContext(view),
    owned: view.present.filter(session.owns),
    again: over && listStandingFighters(exchange).some(session.owns) && buildRepeatStart(view),
  };
}
