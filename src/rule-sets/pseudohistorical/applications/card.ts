import {
  answersForActor,
  createCommandButton,
  identify,
  ownsActor,
  postDice,
  world,
  type ButtonView,
  type CardDefinition,
} from "../../../api/toolkit/applications";
import { describeRejection, t } from "../../../api/toolkit/data";
import { boutWorkflow, getDieRequest, isFresh, type BoutCommand, type DieRequest } from "../rules/bout";
import { listTaskOptions, type TaskOption } from "../rules/options";
import { listAwaitedTasks, type Bout, type BoutLine, type BoutTask } from "../rules/state";
import { isAttack } from "../rules/task-context";
import { describeModifiers, getInjuryLabel, getOptionLabel } from "./labels";
import { answerTask, type BoutRun } from "./rolls";

interface LineView {
  key: string;
  text: string;
  /** Set for a roll. `total` is there only when it is not simply the die. */
  roll?: { name: string; faces: number[]; modifiers: string; total: string | null };
}

interface OptionView {
  pick: string;
  label: string;
  cssClass: string;
  hint: string | null;
  /** A forbidden choice stays clickable, and says why. A forbidden roll would post dice for nothing. */
  disabled: boolean;
}

interface TaskView {
  id: number;
  type: string;
  name: string;
  label: string;
  die: string | null;
  options: OptionView[];
}

export interface BoutView {
  title: string;
  subtitle: string;
  context: { lines: LineView[]; tasks: TaskView[]; callOff: ButtonView | null };
  waiting: string[];
  rolls: false;
}

/** For a button of the card's template, which the tracker draws too. */
export function answerClick(run: BoutRun | null, { task: id, pick }: DOMStringMap): unknown {
  const task = run && listAwaitedTasks(run.state).find((each) => String(each.id) === id);
  return task && answerTask(run, task, pick);
}

function getTitle({ terms: { mode, charge, round = 0 } }: Bout): string {
  return t(`KTB.pseudo.mode.${mode === "melee" && charge ? "charge" : mode}`, { round });
}

function prepareLine(line: BoutLine, names: string[]): LineView {
  const { key, seat, faces, item = "", value = "", total } = line;
  const name = names[seat] ?? "";
  if (faces?.length) {
    const modifiers = describeModifiers(line.modifiers);
    const text = item || t(key === "clash" ? "KTB.pseudo.option.fists" : `KTB.pseudo.task.${key}`);
    return { key, text, roll: { name, faces, modifiers, total: modifiers || faces.length > 1 ? String(total) : null } };
  }
  const shownValue = key === "injured" ? getInjuryLabel(String(value), line.side, total) : value;
  return { key, text: t(`KTB.pseudo.line.${key}`, { name, other: names[1 - seat] ?? "", item, value: shownValue }) };
}

function prepareOption({ type }: BoutTask, option: TaskOption, isFirst: boolean): OptionView {
  const { pick, key, why } = option;
  const label = getOptionLabel(option);
  if (why) return { pick, label, cssClass: "is-barred", hint: describeRejection(why), disabled: type === "clash" };
  const isUsual = isFirst && (type === "clash" || type === "blow");
  const hint = type === "trick" ? t(`KTB.pseudo.stunt.${key}`) : null;
  return { pick, label, cssClass: isUsual ? "ktb-primary" : "", hint, disabled: false };
}

function describeDie({ dice, faces }: DieRequest): string {
  return dice > 1 ? t("KTB.pseudo.lowerOfTwo") : `d${faces}`;
}

function prepareTask(bout: Bout, task: BoutTask, names: string[]): TaskView {
  const request = getDieRequest(bout, task);
  return {
    id: task.id,
    type: task.type,
    name: names[task.seat] ?? "",
    label: t(`KTB.pseudo.task.${task.type}`),
    die: request && describeDie(request),
    options: listTaskOptions(bout, task, world).map((option, index) => prepareOption(task, option, index === 0)),
  };
}

export function prepareBoutCard({ state: bout, voided }: BoutRun): BoutView {
  const { parties, terms } = bout;
  const { isGM } = game.user;
  const tasks = voided ? [] : listAwaitedTasks(bout);
  const names = parties.map((party) => identify(party).name);
  const [name = "", other = ""] = terms.mode === "round" ? [] : names;
  const owns = (seat: number): boolean => ownsActor(parties[seat]?.actor ?? "");
  // A hidden fighter's bleeding saves would give them away.
  const isShown = ({ seat }: BoutTask | BoutLine): boolean => terms.mode !== "round" || isGM || !parties[seat]?.hidden;
  const mayCallOff = tasks.length > 0 && (isGM || (isAttack(bout) && isFresh(bout) && owns(0)));
  const cssClass = "ktb-quiet ktb-pseudo-off";
  return {
    title: getTitle(bout),
    subtitle: other ? t("KTB.pseudo.against", { name, other }) : name,
    context: {
      lines: bout.lines.filter(isShown).map((line) => prepareLine(line, names)),
      tasks: tasks
        .filter(({ type, seat }) => (type === "opening" ? isGM : owns(seat)))
        .map((task) => prepareTask(bout, task, names)),
      callOff: mayCallOff
        ? createCommandButton<BoutCommand>(t("KTB.pseudo.callOff"), { type: "callOff" }, { cssClass })
        : null,
    },
    waiting: tasks
      .filter(isShown)
      .map(({ type, seat }) => (type === "opening" ? t("KTB.cards.gm") : (names[seat] ?? ""))),
    rolls: false,
  };
}

export const BOUT_CARD: CardDefinition<typeof boutWorkflow> = {
  workflow: boutWorkflow,
  template: "rule-sets/pseudohistorical/card",
  title: getTitle,
  participants: ({ parties }) => parties,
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
