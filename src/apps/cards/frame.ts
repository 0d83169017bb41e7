/** What every action's card has round its own template. */
import { act, canUndo, presence, resolveConflict, undo, world, type Action } from "../../referee";
import { isOpen } from "../../referee/core/action";
import { characterOf } from "../../rules/character/character";
import { diceFor } from "../../rules/checks/strikes";
import { poolFor } from "../../rules/checks/pool";
import type { AnyProcedure, RollRequest } from "../../rules/procedure/procedure";
import { t } from "../../text";
import { conflictContext } from "./conflicts";
import { kindOf, partialOf, type CardClick, type CardKind } from "./kinds";
import { ownsActor, personOf } from "../targeting";
import { isCheck, isRolling, rollRequest, rollerOf, wantedRolls } from "./rolls";

/** The name of whoever's attack this roll answers, if it answers one. */
export function attackerName(action: Action, request: RollRequest): string | null {
  const attacker = kindOf(action)?.attacker?.(action);
  return attacker && attacker.actor !== request.actor ? personOf(attacker).name : null;
}

function rollButton(action: Action, kind: CardKind, request: RollRequest): object {
  const { name } = rollerOf(action, request);
  const character = characterOf(world.actor(request.actor));
  if (!isCheck(request) || !character)
    return {
      id: request.id,
      name,
      check: kind.rollLabel?.(action, request) ?? t("KTB.common.roll"),
      made: isRolling(action, request),
    };
  const dice = diceFor(poolFor(character, request.kind, request.choice, request.imposed).size);
  return {
    ...request,
    name,
    dice,
    against: attackerName(action, request),
    check: t(`KTB.check.${request.kind}`),
    made: isRolling(action, request),
  };
}

/** Why nothing can happen just now, if that is so. */
export function presenceNotice(): string | null {
  return presence() === "present" ? null : t(`KTB.referee.presence.${presence()}`);
}

export function frameContext(action: Action, kind: CardKind): { live: boolean } & Record<string, unknown> {
  const view = kind.view(action);
  const gm = game.user.isGM;
  const open = isOpen(action);
  const wanted = wantedRolls(action);
  const awaited = view.waiting ?? wanted.map((request) => rollerOf(action, request).name);
  const mine = view.rolls === false ? [] : wanted.filter(({ actor }) => ownsActor(actor));
  const last = canUndo(action, "last");
  const rewinds = !!action.procedure.rewind;
  return {
    ...view,
    kind: action.procedure.kind,
    partial: partialOf(kind),
    body: { gm, ...view.context },
    voided: action.voided,
    live: open || view.live === true || action.conflicts.length > 0,
    rolls: mine.map((request) => rollButton(action, kind, request)),
    waiting: open ? [...new Set(awaited)] : [],
    notice: open && presenceNotice(),
    conflicts: gm ? action.conflicts.map(conflictContext) : [],
    undoLast: last && rewinds,
    undoAll: canUndo(action, "all") && (last || !rewinds),
    rewinds,
  };
}

function roll({ action, data }: CardClick<AnyProcedure>, adjust: boolean): unknown {
  const request = wantedRolls(action).find(({ id }) => id === data.request);
  return request && rollRequest(action, request, { adjust });
}

/** Handlers that any card's template may name. `send` sends the JSON in `data-intent`. */
export const FRAME_CLICKS: NonNullable<CardKind["clicks"]> = {
  rollNow: (click) => roll(click, false),
  rollAdjusted: (click) => roll(click, true),
  undo: ({ action, data }) => undo(action, data.scope === "last" ? "last" : "all"),
  resolve: ({ action, data }) => resolveConflict(action, data.conflict ?? "", Boolean(data.apply)),
  send: ({ action, data }) => act(action, JSON.parse(data.intent ?? "null")),
};
