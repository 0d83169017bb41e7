import { isRejection } from "../../engine/workflow/workflow";
import { t } from "../../foundry/text";
import { toCharacter } from "../../rules/character/character";
import { nameTargets } from "../../rules/exchange/entry";
import { MAX_DEPTH, type Entrant } from "../../rules/exchange/events";
import { findExchange } from "../../rules/exchange/interruptions";
import { listStandingFighters } from "../../rules/exchange/state";
import { uniqueByActor, listTargetedFighters, numberNamesakes } from "../targeting";
import type { UserContext } from "./user-context";

export interface InterruptionView {
  targets: { actor: string; name: string; portrait: string | null; givenUp: boolean; isPicked: boolean }[];
  hint: string | null;
}

/** Whom an interrupter may pick: those in the frozen exchange, and anyone else whom they have targeted. */
export function listInterruptionTargets({ exchange, world }: UserContext): Entrant[] {
  const outer = findExchange(world, exchange.parent);
  const outside = listTargetedFighters()
    .map((fighter) => ({ ...fighter, side: 1 }))
    .filter((entrant) => !isRejection(nameTargets(exchange, [entrant], world)));
  return uniqueByActor([...(outer ? listStandingFighters(outer) : []), ...outside]);
}

export function prepareInterruptionContext(view: UserContext): InterruptionView {
  const { session, world, formState, exchange } = view;
  const entrants = listInterruptionTargets(view);
  const targets = numberNamesakes(entrants.map(session.identify)).map(({ name, portrait, unseen }, index) => {
    const actor = entrants[index]?.actor ?? "";
    const givenUp = !unseen && toCharacter(world.actor(actor))?.system.conditions.givenUp === true;
    return { actor, name, portrait, givenUp, isPicked: formState.victims.includes(actor) };
  });
  // The innermost exchange may target only fighters of the one that it interrupts.
  return { targets, hint: exchange.depth < MAX_DEPTH ? t("KTB.exchange.victimsHint") : null };
}
