/** What the window's templates get: the user context, and whatever else only the rules can tell them. */
import { toCharacter } from "../../rules/character/character";
import { RANKS } from "../../rules/strikes/strikes";
import { listExchangeChain, findExchange } from "../../rules/exchange/interruptions";
import { nameTargets } from "../../rules/exchange/entry";
import type { Entrant } from "../../rules/exchange/events";
import { isPresent, listStandingFighters } from "../../rules/exchange/state";
import { LIMITS } from "../../rules/limits";
import { isRejection } from "../../engine/workflow/workflow";
import { uniqueByActor, listTargetedFighters } from "../targeting";
import { preparePoolContext } from "../checks/pool-editor";
import { listPartActions, prepareOptionButtons } from "./composer";
import { prepareFlurryContext } from "./flurry";
import { prepareFooterContext } from "./footer";
import { prepareGmPanelContext } from "./gm-panel";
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

export function prepareWindowContext(view: UserContext): object {
  const { exchange, world, session, formState, play, near, far, roll, spend, need, fighting } = view;
  const flurry = play?.revealed ? prepareFlurryContext(view, play) : null;
  return {
    ...view,
    limits: LIMITS,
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
    rollers: view.present.filter(({ rolled, out, unseen }) => rolled && !out && !unseen),
    countering: formState.composing?.index !== undefined,
    flurry,
    aims: listPartActions(view),
    offers: spend && prepareOptionButtons(view, spend),
    suggestions: prepareSuggestions(view),
    hand: session.gm && formState.hand && prepareGmPanelContext(view, flurry?.lines ?? []),
    footer: prepareFooterContext(view),
  };
}
