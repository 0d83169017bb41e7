/** The hooks for rolls, exchanges and arts. Only the referee's tab fires them, so no player's tab learns a secret. */
import type { CheckModel } from "../data/messages/check";
import { world, type WorkflowRun } from "../referee";
import { electReferee, onProgress, type Progress } from "../referee/progress";
import { EXCHANGE, type Exchange } from "../rules/exchange/state";
import { findArtUses } from "../rules/run-events/art-facts";
import { readCheck, type RecordedCheck } from "../rules/run-events/checks";
import { countStrikes } from "../rules/strikes/strikes";
import type { CheckRoll, ExchangeSummary } from "./types";

function announceRoll(
  { actor, demand, rolled: { faces, strikes } }: RecordedCheck,
  source: Pick<CheckRoll, "key" | "kind" | "messageId">,
): void {
  const success = demand === null ? null : countStrikes(strikes) >= demand;
  Hooks.callAll("kill-the-buddha.roll", {
    ...source,
    actor,
    faces: [...faces],
    strikes: { ...strikes },
    demand,
    success,
  });
}

/** A card that answers an action is announced only once the action has taken it. One from practice has no actor. */
async function announceCheckCard(message: ChatMessage.Implementation): Promise<void> {
  if (message.type !== "check" || !game.user.isActiveGM || !message.isContentVisible) return;
  const { answers, strikes, demand } = message.system as CheckModel;
  const actor = message.speakerActor?.uuid;
  // An election writes to the GM's user, so none is held for a hook that nobody listens to.
  const isHeard = !!Hooks.events["kill-the-buddha.roll"]?.length;
  if (answers || !actor || !isHeard || !(await electReferee())) return;
  const results = message.rolls.flatMap(({ dice }) => dice).flatMap((die) => die.results);
  const faces = results.filter(({ active }) => active !== false).map(({ result }) => result);
  announceRoll({ actor, demand, rolled: { faces, strikes } }, { key: null, kind: null, messageId: message.id ?? "" });
}

function summarizeExchange({ key, messageId, state, voided }: WorkflowRun): ExchangeSummary {
  const { fighters, parent, phase } = state as Exchange;
  return {
    key,
    messageId,
    interrupts: parent,
    fighters: fighters.map(({ actor, token = null, side }) => ({ actor, token, side })),
    cancelled: voided || phase === "cancelled",
  };
}

function announceProgress({ run, events, hasStarted, hasEnded }: Progress): void {
  const source = { key: run.key, kind: run.workflow.kind, messageId: run.messageId };
  const isExchange = source.kind === EXCHANGE;
  if (isExchange && hasStarted) Hooks.callAll("kill-the-buddha.exchangeStart", summarizeExchange(run));
  for (const recorded of events) {
    const check = readCheck(recorded, world);
    if (check) announceRoll(check, source);
    for (const { art, name, by } of findArtUses(recorded.event)) {
      Hooks.callAll("kill-the-buddha.useArt", { ...source, actor: by, item: art, name });
    }
  }
  if (isExchange && hasEnded) Hooks.callAll("kill-the-buddha.exchangeEnd", summarizeExchange(run));
}

export function registerHooks(): void {
  onProgress(announceProgress);
  Hooks.on("createChatMessage", (message) => void announceCheckCard(message));
}
