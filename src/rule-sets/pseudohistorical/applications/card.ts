import { answersForActor, ownsActor, identify, postDice, type CardContent } from "../../../applications/chat";
import type { WorkflowDefinition } from "../../../applications/chat/register-workflow-card";
import { world } from "../../../referee";
import { t } from "../../../foundry/text";
import { boutWorkflow, isFresh, getDieRequest, type DieRequest } from "../rules/bout";
import { listTaskOptions } from "../rules/options";
import { isAttack } from "../rules/task-context";
import { listAwaitedTasks, type Bout, type BoutLine, type BoutTask } from "../rules/state";
import { INJURY_TABLE } from "../rules/tables";
import { answerTask, type BoutRun } from "./rolls";

/** For a button of the card's template, which the tracker draws too. */
export function answerClick(run: BoutRun | null, { task: id, pick }: DOMStringMap): unknown {
  const task = run && listAwaitedTasks(run.state).find((each) => String(each.id) === id);
  return task && answerTask(run, task, pick);
}

function title({ terms: { mode, charge, round = 0 } }: Bout): string {
  return t(`KTB.pseudo.mode.${mode === "melee" && charge ? "charge" : mode}`, { round });
}

export function prepareBoutCard({ state: bout, voided }: BoutRun): CardContent {
  const { parties, terms } = bout;
  const tasks = voided ? [] : listAwaitedTasks(bout);
  const gm = game.user.isGM;
  const names = parties.map((party) => identify(party).name);
  const [name = "", other = ""] = terms.mode === "round" ? [] : names;
  const owns = (seat: number): boolean => ownsActor(parties[seat]?.actor ?? "");
  // A hidden bleeder's saves would give them away.
  const isShown = ({ seat }: BoutTask | BoutLine): boolean => terms.mode !== "round" || gm || !parties[seat]?.hidden;
  return {
    title: title(bout),
    subtitle: other ? t("KTB.pseudo.against", { name, other }) : name,
    context: {
      names,
      rows: INJURY_TABLE,
      lines: bout.lines.filter(isShown),
      tasks: tasks
        .filter(({ type, seat }) => (type === "opening" ? gm : owns(seat)))
        .map((task) => ({ ...task, die: getDieRequest(bout, task), options: listTaskOptions(bout, task, world) })),
      callsOff: tasks.length > 0 && (gm || (isAttack(bout) && isFresh(bout) && owns(0))),
    },
    waiting: tasks
      .filter(isShown)
      .map(({ type, seat }) => (type === "opening" ? t("KTB.cards.gm") : (names[seat] ?? ""))),
    rolls: false,
  };
}

export const BOUT_CARD: WorkflowDefinition<typeof boutWorkflow> = {
  workflow: boutWorkflow,
  template: "rule-sets/pseudohistorical/card",
  title,
  parties: ({ parties }) => parties,
  view: prepareBoutCard,
  asks: ({ state }) =>
    listAwaitedTasks(state)
      .filter(({ type, seat }) => type !== "opening" && answersForActor(state.parties[seat]?.actor ?? ""))
      .map(({ id }) => String(id)),
  clicks: { answer: ({ run, data }) => answerClick(run, data) },
  roll(run, request) {
    const { dice, faces, pick } = request as DieRequest & { pick?: string };
    return postDice(run, request, `${dice}d${faces}${dice > 1 ? "kl" : ""}`, pick);
  },
};
