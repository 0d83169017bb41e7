import { answersForActor, ownsActor, personOf, postDice, type CardView } from "../../../apps/cards";
import type { ActionKind } from "../../../apps/shared/action";
import { world } from "../../../referee";
import { t } from "../../../text";
import { boutProcedure, isFresh, requestOf, type DieRequest } from "../rules/bout";
import { optionsFor } from "../rules/options";
import { isAttack } from "../rules/play";
import { awaited, type Bout, type Line, type Task } from "../rules/state";
import { INJURY_TABLE } from "../rules/tables";
import { answerTask, type BoutAction } from "./rolls";

/** For a button of the card's template, which the tracker draws too. */
export function answerClick(action: BoutAction | null, { task: id, pick }: DOMStringMap): unknown {
  const task = action && awaited(action.state).find((each) => String(each.id) === id);
  return task && answerTask(action, task, pick);
}

function title({ terms: { mode, charge, round = 0 } }: Bout): string {
  return t(`KTB.pseudo.mode.${mode === "melee" && charge ? "charge" : mode}`, { round });
}

export function boutView({ state: bout, voided }: BoutAction): CardView {
  const { parties, terms } = bout;
  const tasks = voided ? [] : awaited(bout);
  const gm = game.user.isGM;
  const names = parties.map((party) => personOf(party).name);
  const [name = "", other = ""] = terms.mode === "round" ? [] : names;
  const owns = (seat: number): boolean => ownsActor(parties[seat]?.actor ?? "");
  // A hidden bleeder's saves would give them away.
  const isShown = ({ seat }: Task | Line): boolean => terms.mode !== "round" || gm || !parties[seat]?.hidden;
  return {
    title: title(bout),
    subtitle: other ? t("KTB.pseudo.against", { name, other }) : name,
    context: {
      names,
      rows: INJURY_TABLE,
      lines: bout.lines.filter(isShown),
      tasks: tasks
        .filter(({ type, seat }) => (type === "opening" ? gm : owns(seat)))
        .map((task) => ({ ...task, die: requestOf(bout, task), options: optionsFor(bout, task, world) })),
      callsOff: tasks.length > 0 && (gm || (isAttack(bout) && isFresh(bout) && owns(0))),
    },
    waiting: tasks
      .filter(isShown)
      .map(({ type, seat }) => (type === "opening" ? t("KTB.cards.gm") : (names[seat] ?? ""))),
    rolls: false,
  };
}

export const BOUT_CARD: ActionKind<typeof boutProcedure> = {
  procedure: boutProcedure,
  template: "pseudohistorical/card",
  title,
  parties: ({ parties }) => parties,
  view: boutView,
  asks: ({ state }) =>
    awaited(state)
      .filter(({ type, seat }) => type !== "opening" && answersForActor(state.parties[seat]?.actor ?? ""))
      .map(({ id }) => String(id)),
  clicks: { answer: ({ action, data }) => answerClick(action, data) },
  roll(action, request) {
    const { dice, faces, pick } = request as DieRequest & { pick?: string };
    return postDice(action, request, `${dice}d${faces}${dice > 1 ? "kl" : ""}`, pick);
  },
};
