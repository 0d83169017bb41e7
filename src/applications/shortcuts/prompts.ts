/** The rolls and choices that open runs are waiting for from this user. */
import { isVisible, listOpenRuns, world, type WorkflowRun } from "../../referee";
import { findHalt } from "../../rules/exchange/interruptions";
import { EXCHANGE, type Exchange } from "../../rules/exchange/state";
import { createExchangeContext } from "../../rules/exchange/context";
import { listAwaitedFighters, getAwaitedGmCommand } from "../../rules/exchange/waiting";
import type { RollRequest } from "../../engine/workflow/workflow";
import { listYetToAct } from "../../rules/sword/roster";
import { SWORD, type Sword } from "../../rules/sword-state/state";
import { t } from "../../foundry/text";
import { answersForActor, listRollRequests } from "../chat";
import { getCardDefinition } from "../runs/card-definitions";
import { listRunOffers } from "../reactions/offers";

export function listVisibleRuns(): WorkflowRun[] {
  return listOpenRuns().filter((run) => isVisible(run) && !run.voided);
}

export function listOwnRollRequests(run: WorkflowRun): RollRequest[] {
  return listRollRequests(run).filter(({ actor }) => answersForActor(actor));
}

function listExchangePrompts(state: Exchange): string[] {
  const context = createExchangeContext(state, world);
  const waiting = findHalt(state, world) ? [] : listAwaitedFighters(context);
  const mine = waiting.filter(({ fighter, suggested }) => !suggested && answersForActor(fighter.actor));
  const gmPrompt = game.user.isActiveGM && getAwaitedGmCommand(context);
  return [...mine.map(({ fighter, need }) => `${fighter.seat} ${need}`), ...(gmPrompt ? [gmPrompt] : [])];
}

/** Each new Cut asks the players what they do. The GM opens it, and needs no telling. */
function listSwordPrompts(sword: Sword): string[] {
  if (sword.stage !== "open" || game.user.isGM) return [];
  const mine = listYetToAct(world, sword).filter(({ actor }) => answersForActor(actor));
  return mine.map(({ actor }) => `${sword.played.length} ${actor}`);
}

function listCardPrompts(run: WorkflowRun): string[] {
  const gmPrompt = game.user.isActiveGM && getCardDefinition(run)?.view(run).waiting?.includes(t("KTB.cards.gm"));
  return [
    ...listOwnRollRequests(run).map(({ id }) => id),
    ...(getCardDefinition(run)?.asks?.(run) ?? []),
    ...listRunOffers(run).flatMap(({ moment }) =>
      moment.waits && answersForActor(moment.situation.user.actor) ? moment.id : [],
    ),
    ...(gmPrompt ? ["gm"] : []),
  ];
}

/** One id for each prompt, which stays the same until it is answered. */
export function listPromptIds(run: WorkflowRun): string[] {
  const { key, epoch, phase, workflow, state } = run;
  if (workflow.kind === EXCHANGE) return listExchangePrompts(state as Exchange).map((ask) => `${key} ${phase} ${ask}`);
  return (workflow.kind === SWORD ? listSwordPrompts(state as Sword) : listCardPrompts(run)).map(
    (ask) => `${key} ${epoch} ${ask}`,
  );
}
