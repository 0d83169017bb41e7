import { actorAt } from "../../documents/views";
import { write } from "../../documents/write";
import * as referee from "../../referee";
import { exchange } from "../../rules/exchange/exchange";
import type { Option } from "../../rules/exchange/option";
import { openPlay } from "../../rules/exchange/state";
import { tableOf } from "../../rules/exchange/table";
import { release } from "../../rules/holds/release";
import { pendingBlasts, resolveBlast } from "../blasts/after-exchange";
import { answersForActor, isRolling, onTableChange, ownsActor, personOf, presenceNotice, rollRequest } from "../cards";
import { promptJoin } from "./enter";
import { fightAgain, type ExchangeAction } from "./launch";
import type { ExchangeSource, Sight } from "./source";

function sightOf(action: ExchangeAction, show: Sight["show"]): Sight {
  return {
    table: tableOf(action.state, referee.world),
    gm: game.user.isGM,
    notice: presenceNotice(),
    owns: ({ actor }) => ownsActor(actor),
    answersFor: ({ actor }) => answersForActor(actor),
    person: personOf,
    sealed(seat) {
      const text = referee.sealedText(action, openPlay(action.state)?.seals[seat] ?? "");
      return text === null ? null : (JSON.parse(text) as Option[]);
    },
    send: async (intent) => !(await referee.act(action, intent)),
    ready: async (seat, options) =>
      !(await referee.seal(action, seat, JSON.stringify(options), (hash) => ({ type: "ready" as const, seat, hash }))),
    roll: (request, choice) => rollRequest(action, request, { choice }),
    isRolling: (request) => isRolling(action, request),
    async edit(fighter, changes) {
      const actor = actorAt(fighter.actor);
      if (actor) await write(actor, changes);
    },
    again: (seat) => fightAgain(action, seat),
    undoable: { last: referee.canUndo(action, "last"), all: referee.canUndo(action, "all") },
    undo: (scope) => referee.undo(action, scope),
    release: (hold) => referee.start(release, hold, { private: action.whisper.length > 0 }),
    sequels: pendingBlasts(action).map(({ seat, label }) => ({ label, run: () => resolveBlast(action, seat) })),
    addFighter: () => promptJoin(action),
    show,
  };
}

/** The exchange on a chat card. */
export function cardSource(key: string, show: Sight["show"]): ExchangeSource {
  const current = (): ExchangeAction | null => {
    const action = referee.actionOf(key, exchange);
    return action && referee.isVisible(action) ? action : null;
  };
  const withAction = <T>(use: (action: ExchangeAction) => T): T | null => {
    const action = current();
    return action && use(action);
  };
  return {
    read: () => withAction((action) => sightOf(action, show)),
    watch: onTableChange,
    loadDraft: () => withAction((action) => referee.loadDraft(action, "window")),
    saveDraft: (draft) => withAction((action) => referee.saveDraft(action, "window", draft)),
  };
}
