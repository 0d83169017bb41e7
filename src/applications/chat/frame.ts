/** What every action's card has round its own template. */
import { sendCommand, canUndo, getPresence, resolveConflict, undoRun, world, type WorkflowRun } from "../../referee";
import { isOpen } from "../../engine/referee/run";
import { toCharacter } from "../../rules/character/character";
import { countDice } from "../../rules/checks/strikes";
import { buildPool } from "../../rules/checks/pool";
import type { AnyWorkflow, RollRequest } from "../../engine/workflow/workflow";
import { t } from "../../foundry/text";
import { prepareConflictContext } from "./conflicts";
import { getCardDefinition, getCardPartial, type CardClick, type CardDefinition } from "./card-definitions";
import { ownsActor, identify } from "../targeting";
import { isCheck, isRolling, rollRequest, identifyRoller, listRollRequests } from "./rolls";

/** The name of whoever's attack this roll answers, if it answers one. */
export function attackerName(run: WorkflowRun, request: RollRequest): string | null {
  const attacker = getCardDefinition(run)?.attacker?.(run);
  return attacker && attacker.actor !== request.actor ? identify(attacker).name : null;
}

function rollButton(run: WorkflowRun, kind: CardDefinition, request: RollRequest): object {
  const { name } = identifyRoller(run, request);
  const character = toCharacter(world.actor(request.actor));
  if (!isCheck(request) || !character)
    return {
      id: request.id,
      name,
      check: kind.rollLabel?.(run, request) ?? t("KTB.common.roll"),
      made: isRolling(run, request),
    };
  const dice = countDice(buildPool(character, request.kind, request.choice, request.imposed).size);
  return {
    ...request,
    name,
    dice,
    against: attackerName(run, request),
    check: t(`KTB.check.${request.kind}`),
    made: isRolling(run, request),
  };
}

/** Why nothing can happen just now, if that is so. */
export function getPresenceNotice(): string | null {
  return getPresence() === "present" ? null : t(`KTB.referee.presence.${getPresence()}`);
}

export function prepareFrameContext(
  run: WorkflowRun,
  kind: CardDefinition,
): { live: boolean } & Record<string, unknown> {
  const view = kind.view(run);
  const gm = game.user.isGM;
  const open = isOpen(run);
  const wanted = listRollRequests(run);
  const awaited = view.waiting ?? wanted.map((request) => identifyRoller(run, request).name);
  const mine = view.rolls === false ? [] : wanted.filter(({ actor }) => ownsActor(actor));
  const last = canUndo(run, "last");
  const rewinds = !!run.workflow.rewind;
  return {
    ...view,
    kind: run.workflow.kind,
    partial: getCardPartial(kind),
    body: { gm, ...view.context },
    voided: run.voided,
    live: open || view.live === true || run.conflicts.length > 0,
    rolls: mine.map((request) => rollButton(run, kind, request)),
    waiting: open ? [...new Set(awaited)] : [],
    notice: open && getPresenceNotice(),
    conflicts: gm ? run.conflicts.map(prepareConflictContext) : [],
    undoLast: last && rewinds,
    undoAll: canUndo(run, "all") && (last || !rewinds),
    rewinds,
  };
}

function roll({ run, data }: CardClick<AnyWorkflow>, adjust: boolean): unknown {
  const request = listRollRequests(run).find(({ id }) => id === data.request);
  return request && rollRequest(run, request, { adjust });
}

/** Handlers that any card's template may name. `send` sends the JSON in `data-command`. */
export const FRAME_CLICKS: NonNullable<CardDefinition["clicks"]> = {
  rollNow: (click) => roll(click, false),
  rollAdjusted: (click) => roll(click, true),
  undo: ({ run, data }) => undoRun(run, data.scope === "last" ? "last" : "all"),
  resolve: ({ run, data }) => resolveConflict(run, data.conflict ?? "", Boolean(data.apply)),
  send: ({ run, data }) => sendCommand(run, JSON.parse(data.command ?? "null")),
};
