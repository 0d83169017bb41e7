import { findActor } from "../../documents/actor-snapshots";
import { updateDocument } from "../../documents/write";
import * as referee from "../../referee";
import type { Option } from "../../rules/exchange/option";
import { getOpenRank } from "../../rules/exchange/state";
import { createExchangeContext } from "../../rules/exchange/context";
import { releaseWorkflow } from "../../rules/holds/release";
import { answersForActor, isRolling, ownsActor, identify, getPresenceNotice, rollRequest } from "../chat";
import { promptJoin } from "./enter";
import { listFollowUps } from "./follow-ups";
import { fightAgain } from "./launch";
import type { ExchangeRun } from "./run";
import type { ExchangeSession } from "./source";

/** The exchange on a chat card. */
export function createCardSession(run: ExchangeRun): ExchangeSession {
  return {
    context: createExchangeContext(run.state, referee.world),
    gm: game.user.isGM,
    notice: getPresenceNotice(),
    owns: ({ actor }) => ownsActor(actor),
    answersFor: ({ actor }) => answersForActor(actor),
    identify,
    sealed(seat) {
      const text = referee.readSealedText(run, getOpenRank(run.state)?.seals[seat] ?? "");
      return text === null ? null : (JSON.parse(text) as Option[]);
    },
    send: async (command) => !(await referee.sendCommand(run, command)),
    ready: async (seat, options) =>
      !(await referee.sendSealedChoice(run, seat, JSON.stringify(options), (hash) => ({
        type: "ready" as const,
        seat,
        hash,
      }))),
    roll: (request, choice) => rollRequest(run, request, { choice }),
    isRolling: (request) => isRolling(run, request),
    async edit(fighter, changes) {
      const actor = findActor(fighter.actor);
      if (actor) await updateDocument(actor, changes);
    },
    again: (seat) => fightAgain(run, seat),
    undoable: { last: referee.canUndo(run, "last"), all: referee.canUndo(run, "all") },
    undo: (scope) => referee.undoRun(run, scope),
    release: (hold) => referee.startRun(releaseWorkflow, hold, { private: run.whisper.length > 0 }),
    followUps: listFollowUps(run),
    addFighter: () => promptJoin(run),
    loadFormState: () => referee.loadFormState(run, "window"),
    saveFormState: (formState) => referee.saveFormState(run, "window", formState),
  };
}
