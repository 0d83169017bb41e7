import { answersForActor, ownsActor, personOf, postDice, type CardKind } from "../../../apps/cards";
import { world } from "../../../referee";
import { refusalText, t } from "../../../text";
import { boutProcedure, isFresh, requestOf, type DieRequest } from "../rules/bout";
import { optionsFor } from "../rules/options";
import { foeSeat, isAttack } from "../rules/play";
import { awaited, type Bout, type Line, type Task } from "../rules/state";
import { answerTask, type BoutAction } from "./rolls";
import { injuryName, modifiersText, optionText } from "./words";

function nameAt({ parties }: Bout, seat: number): string {
  return personOf(parties[seat] ?? { actor: "" }).name;
}

function lineContext(bout: Bout, line: Line): object {
  const { key, seat, total, item = "", value = "", side } = line;
  return {
    ...line,
    item,
    name: nameAt(bout, seat),
    other: nameAt(bout, foeSeat(bout, seat)),
    value: key === "injured" ? injuryName(String(value), side, total) : value,
    modifiers: modifiersText(line.modifiers),
  };
}

function taskContext(bout: Bout, task: Task): object {
  const options = optionsFor(bout, task, world).map((option) => ({
    ...option,
    label: optionText(option),
    why: option.why && refusalText(option.why),
  }));
  return { ...task, name: nameAt(bout, task.seat), die: requestOf(bout, task), options };
}

/** For a button of the card's template, which the tracker draws too. */
export function answerClick(action: BoutAction | null, { task: id, pick }: DOMStringMap): unknown {
  const task = action && awaited(action.state).find((each) => String(each.id) === id);
  return task && answerTask(action, task, pick);
}

export function boutTitle({ terms: { mode, charge, round = 0 } }: Bout): string {
  return t(`KTB.pseudo.mode.${mode === "melee" && charge ? "charge" : mode}`, { round });
}

export const BOUT_CARD: CardKind<typeof boutProcedure> = {
  procedure: boutProcedure,
  template: "pseudohistorical/card",
  view({ state: bout, voided }) {
    const { parties, terms } = bout;
    const tasks = voided ? [] : awaited(bout);
    const gm = game.user.isGM;
    const isMine = ({ type, seat }: Task): boolean => (type === "opening" ? gm : ownsActor(parties[seat]?.actor ?? ""));
    // A hidden bleeder's saves would give them away.
    const isShown = ({ seat }: Task | Line): boolean => terms.mode !== "round" || gm || !parties[seat]?.hidden;
    const names = { name: nameAt(bout, 0), other: nameAt(bout, 1) };
    return {
      title: boutTitle(bout),
      subtitle: isAttack(bout) ? t("KTB.pseudo.against", names) : terms.mode === "round" ? "" : names.name,
      context: {
        lines: bout.lines.filter(isShown).map((line) => lineContext(bout, line)),
        tasks: tasks.filter(isMine).map((task) => taskContext(bout, task)),
        callsOff: tasks.length > 0 && (gm || (isAttack(bout) && isFresh(bout) && ownsActor(parties[0]?.actor ?? ""))),
      },
      waiting: tasks
        .filter(isShown)
        .map(({ type, seat }) => (type === "opening" ? t("KTB.cards.gm") : nameAt(bout, seat))),
      rolls: false,
    };
  },
  asks: ({ state }) =>
    awaited(state)
      .filter(({ type, seat }) => type !== "opening" && answersForActor(state.parties[seat]?.actor ?? ""))
      .map(({ id }) => String(id)),
  clicks: { answer: ({ action, data }) => answerClick(action, data) },
  who: ({ state }, actor) => state.parties.find((party) => party.actor === actor),
  roll(action, request) {
    const { dice, faces, pick } = request as DieRequest & { pick?: string };
    return postDice(action, request, `${dice}d${faces}${dice > 1 ? "kl" : ""}`, pick);
  },
};
