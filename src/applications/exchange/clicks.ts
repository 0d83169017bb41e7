/** What the window's controls do. Each changes the draft or sends something; the window then redraws. */
import type { UndoScope } from "../../referee";
import type { Part } from "../../rules/body/parts";
import { IMPROVISED } from "../../rules/character/weapons";
import { chooseBestRollConfig } from "../../rules/checks/pool";
import type { Rank } from "../../rules/checks/strikes";
import type { ExchangeCommand } from "../../rules/exchange/commands";
import type { Option } from "../../rules/exchange/option";
import { getRollRequest } from "../../rules/exchange/rolls";
import type { Release } from "../../rules/holds/release";
import { reject } from "../../engine/workflow/workflow";
import { chooseSelection } from "../../rules/tactics/goon-choices";
import { t, warn } from "../../foundry/text";
import { readPool } from "../checks/pool-editor";
import { getSelectedPartAction } from "./composer";
import { listInterruptionTargets } from "./context";
import { readImprovised } from "./improvise";
import type { UserContext } from "./user-context";

export interface ExchangeClick {
  view: UserContext;
  data: DOMStringMap;
  /** The window's element. */
  root: HTMLElement;
}

/** After a fighter's turn is given, the window moves on to the next who is asked. */
async function finish({ draft }: UserContext, sent: Promise<unknown>): Promise<void> {
  if ((await sent) !== false) Object.assign(draft, { seat: null, composing: null, aim: "" });
}

function withWords({ draft: { fields }, play }: UserContext, option: Option): Option {
  const narration = play?.revealed && option.type !== "other" && fields.narration?.trim();
  const advantage = (option.type === "named" || option.type === "other") && fields.advantage?.trim();
  return { ...option, ...(narration && { narration }), ...(advantage && { advantage }) };
}

/** Spends the Strike in hand: into the selection, or at once in the Flurry. `used` names fields to clear. */
async function buy(view: UserContext, chosen: Option, ...used: string[]): Promise<void> {
  const { me, spend, draft, selection, sight } = view;
  if (!me || !spend) return;
  const { seat } = me;
  const option = withWords(view, chosen);
  const { index, with: rank = spend.rank } = draft.composing ?? {};
  if (selection) {
    const options = draft.selections[seat] ?? [];
    if (options.length >= me.strikes[spend.rank]) return;
    Object.assign(draft, { seat, selections: { ...draft.selections, [seat]: [...options, option] } });
  } else {
    const command: ExchangeCommand =
      index === undefined ? { type: "commit", seat, option } : { type: "counter", seat, index, with: rank, option };
    if (!(await sight.send(command))) return;
    Object.assign(draft, { composing: null, aim: "" });
  }
  for (const field of [...used, ...Object.keys(option)]) delete draft.fields[field];
}

/** A Counter that generates a Strike waits for its Option. A second click on it takes it back. */
function counter({ view: { me, draft, spend, play }, data }: ExchangeClick): unknown {
  const index = Number(data.index);
  const pressed = spend && draft.composing?.index === index && draft.composing.with === data.rank;
  return Object.assign(draft, {
    seat: me?.seat,
    target: play?.declarations[index]?.by,
    aim: "",
    composing: pressed ? null : { index, with: data.rank as Rank },
  });
}

async function improvise({ view }: ExchangeClick): Promise<void> {
  const { me, draft, sight, roll } = view;
  const improvised = readImprovised(draft.fields);
  if (!me || !improvised) return;
  if (!roll)
    return buy(view, { type: "improvise", name: improvised.name, severity: improvised.severity }, "improvised");
  await sight.edit(me, { "system.improvised": improvised });
  draft.pools[roll.id] = { ...chooseBestRollConfig(roll.character, "melee", IMPROVISED), extra: roll.choice.extra };
  delete draft.fields.improvised;
}

async function roll({ view, root }: ExchangeClick): Promise<void> {
  if (!view.roll) return;
  let refused = false;
  const choice = readPool(root, { ...view.roll, onRefused: () => (refused = true) });
  if (!refused) await finish(view, view.sight.roll(view.roll, choice));
}

async function rollAll({ view }: ExchangeClick): Promise<void> {
  const { sight, draft, asked } = view;
  for (const { fighter } of asked) {
    const request = sight.answersFor(fighter) && getRollRequest(view, fighter);
    if (request) await sight.roll(request, draft.pools[request.id] ?? request.choice);
  }
}

async function yieldFight({ view: { me, sight } }: ExchangeClick): Promise<void> {
  if (!me) return;
  const content = `<p>${foundry.utils.escapeHTML(t("KTB.exchange.yieldWarning", { name: me.name }))}</p>`;
  const sure = await foundry.applications.api.DialogV2.confirm({ window: { title: "KTB.exchange.yield" }, content });
  if (sure) await sight.send({ type: "yield", seat: me.seat });
}

export const CLICKS: Record<string, (click: ExchangeClick) => unknown> = {
  /** With `data-last`, the intent is the last of its fighter's turn. */
  send({ view, data }) {
    const sent = view.sight.send(JSON.parse(data.command ?? "null") as ExchangeCommand);
    return data.last ? finish(view, sent) : sent;
  },
  roll,
  rollAll,
  pass({ view }) {
    const { me, play, sight } = view;
    return me && play && finish(view, sight.send({ type: "pass", seat: me.seat, seen: play.declarations.length }));
  },
  improvise,
  counter,
  yield: yieldFight,

  actFor: ({ view, data }) => Object.assign(view.draft, { seat: Number(data.seat), composing: null }),
  target: ({ view, data }) => (view.draft.target = Number(data.seat)),
  watch: ({ view, data }) => (view.draft.watched = Number(data.seat)),
  aim: ({ view, data }) => (view.draft.aim = data.aim ?? ""),

  part({ view, data }) {
    const aim = getSelectedPartAction(view);
    return aim && buy(view, { ...aim.option, part: data.part as Part });
  },
  option: ({ view, data }) => buy(view, JSON.parse(data.option ?? "null") as Option),
  other({ view }) {
    const text = view.draft.fields.text?.trim();
    if (!text) return warn(reject("exchange.noText"));
    return buy(view, { type: "other", text, ...(view.far && view.far.out !== "dead" && { target: view.far.seat }) });
  },
  drop: ({ view: { me, draft }, data }) => me && draft.selections[me.seat]?.splice(Number(data.index), 1),
  ready: ({ view }) =>
    view.me && finish(view, view.sight.ready(view.me.seat, view.draft.selections[view.me.seat] ?? [])),

  commit: ({ view: { draft, me, moves } }) =>
    moves?.commit && Object.assign(draft, { seat: me?.seat, composing: { with: moves.commit } }),
  back: ({ view }) => (view.draft.composing = null),

  victim({ view: { draft }, data: { actor = "" } }) {
    draft.victims = draft.victims.includes(actor)
      ? draft.victims.filter((each) => each !== actor)
      : [...draft.victims, actor];
  },
  nameTargets({ view }) {
    const picked = listInterruptionTargets(view).filter(({ actor }) => view.draft.victims.includes(actor));
    const fighters = picked.map(({ actor, token }) => ({
      actor,
      side: 1,
      ...(view.world.token(token ?? "") && { token }),
    }));
    return view.sight.send({ type: "target", seat: 0, fighters });
  },
  again({ view: { sight, me, exchange } }) {
    const starter = me && !me.out ? me : exchange.fighters.find((fighter) => !fighter.out && sight.owns(fighter));
    return sight.again?.(starter?.seat ?? 0);
  },
  release: ({ view, data }) => view.sight.release?.(JSON.parse(data.hold ?? "null") as Release),
  sequel: ({ view }) => view.sight.sequels?.[0]?.run(),
  show: ({ view, data }) => view.sight.show?.(data.key ?? ""),

  hand: ({ view: { draft } }) => (draft.hand = !draft.hand),
  stepIn({ view, data }) {
    const { draft } = view;
    const seat = Number(data.seat);
    Object.assign(draft, {
      seat,
      composing: null,
      selections: { [seat]: chooseSelection(view, seat), ...draft.selections },
    });
  },
  addFighter: ({ view }) => void view.sight.addFighter?.(),
  undo: ({ view, data }) => view.sight.undo?.(data.scope as UndoScope),
};
