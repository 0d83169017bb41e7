/** What every run's card has round its own template. */
import { compact, uniq } from "es-toolkit";
import {
  sendCommand,
  canCancel,
  cancelRun,
  canUndo,
  getPresence,
  resolveConflict,
  undoRun,
  world,
  type WorkflowRun,
} from "../../referee";
import { isOpen } from "../../engine/referee/run";
import type { RollRequest } from "../../engine/workflow/workflow";
import { toCharacter } from "../../rules/character/character";
import { countDice } from "../../rules/strikes/strikes";
import { buildPool, type RollConfig } from "../../rules/checks/pool";
import { t } from "../../foundry/text";
import type { ButtonView } from "../api/buttons";
import { confirm } from "../api/confirm";
import { ownsActor, identify, joinNames } from "../targeting";
import { getCardDefinition, getCardPartial, type CardDefinition } from "../runs/card-definitions";
import { describeConflict } from "./conflicts";
import { isCheck, isRolling, rollPending, identifyRoller, listRollRequests } from "./rolls";
import { addRollArt, listRollArts, settleRollArts } from "../../rules/reactions/roll-arts";
import { postNamedArt } from "../reactions/account";
import {
  getArtButtonLook,
  labelArt,
  listAwaitedForArts,
  listRunOffers,
  prepareArtsContext,
  type ArtsView,
} from "../reactions/offers";
import { hidesResults } from "../runs/roll-result";

interface RollButtonView {
  id: string;
  label: string;
  /** Who rolls, how many dice, and against what. */
  details: string;
  disabled: boolean;
  /** Opens the roll dialog. Only a d6 Check has one. */
  adjust: ButtonView | null;
  /** Each rolls with one more art. */
  withArts: ButtonView[];
}

/** The context of `chat/frame.hbs`. */
export interface FrameView {
  kind: string;
  title: string;
  subtitle: string | undefined;
  voided: boolean;
  /** Whether the card may change while its message does not. */
  live: boolean;
  partial: string;
  body: object;
  arts: ArtsView | null;
  rolls: RollButtonView[];
  conflicts: { text: string; buttons: ButtonView[] }[];
  notice: string | null;
  footer: { waiting: string | null; buttons: ButtonView[] } | null;
}

/** The name of whoever's attack this roll answers, if it answers one. */
export function attackerName(run: WorkflowRun, request: RollRequest): string | null {
  const attacker = getCardDefinition(run)?.attacker?.(run);
  return attacker && attacker.actor !== request.actor ? identify(attacker).name : null;
}

function prepareRollButton(run: WorkflowRun, definition: CardDefinition, request: RollRequest): RollButtonView {
  const { id } = request;
  const { name } = identifyRoller(run, request);
  const disabled = isRolling(run, request);
  const character = toCharacter(world.actor(request.actor));
  if (!isCheck(request) || !character) {
    const label = definition.rollLabel?.(run, request) ?? t("KTB.common.roll");
    return { id, label, details: name, disabled, adjust: null, withArts: [] };
  }
  const choice = settleRollArts({ ...request, world, character });
  const withArts = listRollArts({ ...request, world, character, choice }, "beforeRoll").map((art) => ({
    ...getArtButtonLook(art),
    label: t("KTB.reaction.rollWith", { art: labelArt(art) }),
    action: "rollWith",
    data: { request: id, choice: JSON.stringify(addRollArt(choice, art.id)) },
    disabled,
  }));
  const dice = countDice(buildPool(character, request.kind, choice, request.imposed).size);
  const attacker = attackerName(run, request);
  const details = compact([
    name,
    `${dice}d6`,
    request.demand && t("KTB.common.demandOf", { demand: request.demand }),
    attacker && t("KTB.targeting.against", { name: attacker }),
  ]);
  const adjust = {
    label: t("KTB.cards.adjust", { name }),
    action: "rollAdjusted",
    data: { request: id },
    icon: "edit",
    iconOnly: true,
    disabled,
  };
  return { id, label: t(`KTB.check.${request.kind}`), details: details.join(" · "), disabled, adjust, withArts };
}

/** Why nothing can happen just now, if that is so. */
export function getPresenceNotice(): string | null {
  return getPresence() === "present" ? null : t(`KTB.referee.presence.${getPresence()}`);
}

function listConflicts(run: WorkflowRun): FrameView["conflicts"] {
  return run.conflicts.map((conflict) => ({
    text: describeConflict(conflict),
    buttons: [
      { label: t("KTB.cards.conflict.apply"), action: "resolve", data: { conflict: conflict.id, apply: "true" } },
      { label: t("KTB.cards.conflict.leave"), action: "resolve", data: { conflict: conflict.id } },
    ] as ButtonView[],
  }));
}

/**
 * `data-grave` keeps it from inheriting the focus of a button that has gone, where a second Enter would undo.
 * "Undo last" is `data-volatile`: after a redraw, it may mean a landing that the GM has not seen.
 */
function createUndoButton(label: string, scope: "last" | "all"): ButtonView {
  const data = { scope, grave: "", ...(scope === "last" && { volatile: "" }) };
  return { label, action: "undo", data, cssClass: "ktb-quiet" };
}

function listUndoButtons(run: WorkflowRun): ButtonView[] {
  if (!run.workflow.rewind) return canUndo(run, "all") ? [createUndoButton(t("KTB.cards.undo"), "all")] : [];
  if (!canUndo(run, "last")) return [];
  const buttons = [createUndoButton(t("KTB.cards.undoLast"), "last")];
  if (canUndo(run, "all")) buttons.push(createUndoButton(t("KTB.cards.undoAll"), "all"));
  return buttons;
}

function listFooterButtons(run: WorkflowRun): ButtonView[] {
  if (!canCancel(run)) return listUndoButtons(run);
  const cancel = {
    label: t("KTB.referee.cancel.label"),
    action: "cancelRun",
    data: { grave: "" },
    cssClass: "ktb-quiet",
  };
  return run.landings.length > 0 ? [...listUndoButtons(run), cancel] : [cancel];
}

/** Asks first where more would go than one throw of the dice. */
async function confirmAndCancel(run: WorkflowRun): Promise<void> {
  const needsConfirmation = run.workflow.rewind !== undefined || run.consequences.length > 0;
  if (needsConfirmation && !(await confirm("KTB.referee.cancel.label", t("KTB.referee.cancel.confirm")))) return;
  await cancelRun(run);
}

function prepareFooter(run: WorkflowRun, awaited: readonly string[]): FrameView["footer"] {
  const isWaiting = isOpen(run) && awaited.length > 0;
  const waiting = isWaiting ? t("KTB.cards.waiting", { names: joinNames(uniq(awaited)) }) : null;
  const buttons = listFooterButtons(run);
  return isWaiting || buttons.length > 0 ? { waiting, buttons } : null;
}

function isBlindRun({ state }: WorkflowRun): boolean | undefined {
  const { blind, plan } = state as { blind?: boolean; plan?: { blind?: boolean } | null };
  return blind ?? plan?.blind;
}

export function prepareFrameContext(run: WorkflowRun, definition: CardDefinition): FrameView {
  const content = definition.view(run);
  const gm = game.user.isGM;
  const requests = listRollRequests(run);
  const offers = content.arts === false ? [] : listRunOffers(run);
  const awaited = content.waiting ?? requests.map((request) => identifyRoller(run, request).name);
  const ownRequests = content.rolls === false ? [] : requests.filter(({ actor }) => ownsActor(actor));
  return {
    kind: run.workflow.kind,
    title: content.title ?? definition.title?.(run.state) ?? "",
    subtitle: content.subtitle,
    voided: run.voided,
    live: isOpen(run) || content.live === true || run.conflicts.length > 0,
    partial: getCardPartial(definition),
    body: { gm, ...content.context },
    arts: content.arts === false ? null : prepareArtsContext(run, offers, hidesResults(isBlindRun(run))),
    rolls: ownRequests.map((request) => prepareRollButton(run, definition, request)),
    conflicts: gm ? listConflicts(run) : [],
    notice: isOpen(run) ? getPresenceNotice() : null,
    footer: prepareFooter(run, [...awaited, ...listAwaitedForArts(run, offers)]),
  };
}

/** Click handlers that any card's template may name. `send` sends the JSON in `data-command`. */
export const FRAME_CLICKS: NonNullable<CardDefinition["clicks"]> = {
  rollNow: ({ run, data }) => rollPending(run, { id: data.request }),
  rollWith: ({ run, data }) =>
    rollPending(run, { id: data.request }, { choice: JSON.parse(data.choice ?? "") as RollConfig }),
  postArt: ({ data }) => postNamedArt(data.uuid),
  rollAdjusted: ({ run, data }) => rollPending(run, { id: data.request }, { adjust: true }),
  undo: ({ run, data }) => undoRun(run, data.scope === "last" ? "last" : "all"),
  cancelRun: ({ run }) => confirmAndCancel(run),
  resolve: ({ run, data }) => resolveConflict(run, data.conflict ?? "", Boolean(data.apply)),
  send: ({ run, data }) => sendCommand(run, JSON.parse(data.command ?? "null")),
};
