/** What the window's controls do. Each changes the draft or sends something; the window then redraws. */
import * as v from "valibot";
import { PARTS } from "../../rules/body/parts";
import { IMPROVISED } from "../../rules/character/weapons";
import { bestChoice } from "../../rules/checks/pool";
import { RANKS } from "../../rules/checks/strikes";
import type { ExchangeIntent } from "../../rules/exchange/intents";
import { OptionSchema, type Option } from "../../rules/exchange/option";
import { requestOf } from "../../rules/exchange/rolls";
import { awaited } from "../../rules/exchange/waiting";
import { refuse } from "../../rules/procedure/procedure";
import { selectFor } from "../../rules/tactics/tactics";
import { t, warn } from "../../text";
import { readPool } from "../roll/pool-editor";
import { aimOf } from "./composer";
import { readImprovised } from "./improvise";
import { rollOf, victimsOf } from "./middle";
import type { Viewpoint } from "./viewpoint";

export interface Click {
  view: Viewpoint;
  data: DOMStringMap;
  /** The window's element. */
  root: HTMLElement;
}

/** After a fighter's turn is given, the window moves on to the next who is asked. */
async function finish({ draft }: Viewpoint, sent: Promise<unknown>): Promise<void> {
  if ((await sent) !== false) Object.assign(draft, { seat: null, composing: null, aim: "" });
}

function withWords({ draft: { fields }, play }: Viewpoint, option: Option): Option {
  const narration = play?.revealed && option.type !== "other" && fields.narration?.trim();
  const advantage = (option.type === "named" || option.type === "other") && fields.advantage?.trim();
  return { ...option, ...(narration && { narration }), ...(advantage && { advantage }) };
}

/** Spends the Strike in hand: into the selection, or at once in the Flurry. `used` names fields to clear. */
async function buy(view: Viewpoint, chosen: Option, ...used: string[]): Promise<void> {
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
    const intent: ExchangeIntent =
      index === undefined ? { type: "commit", seat, option } : { type: "counter", seat, index, with: rank, option };
    if (!(await sight.send(intent))) return;
    Object.assign(draft, { composing: null, aim: "" });
  }
  for (const field of [...used, ...Object.keys(option)]) delete draft.fields[field];
}

function counter({ view, data }: Click): unknown {
  const { me, moves, draft, sight, spend } = view;
  const rank = RANKS.find((each) => each === data.rank);
  const move = moves.counters.find((each) => String(each.declaration.index) === data.index && each.with === rank);
  if (!me || !move) return;
  const { index, by } = move.declaration;
  if (!move.generates) return sight.send({ type: "counter", seat: me.seat, index, with: move.with });
  const pressed = spend && draft.composing?.index === index && draft.composing.with === rank;
  return Object.assign(draft, {
    seat: me.seat,
    target: by,
    aim: "",
    composing: pressed ? null : { index, with: move.with },
  });
}

async function improvise({ view }: Click): Promise<void> {
  const { me, draft, sight } = view;
  const improvised = readImprovised(draft.fields);
  const roll = rollOf(view);
  if (!me || !improvised) return;
  if (!roll)
    return buy(view, { type: "improvise", name: improvised.name, severity: improvised.severity }, "improvised");
  await sight.edit(me, { "system.improvised": improvised });
  const { character, choice } = roll.setup;
  draft.pools[roll.request.id] = { ...bestChoice(character, "melee", IMPROVISED), extra: choice.extra };
  delete draft.fields.improvised;
}

async function roll({ view, root }: Click): Promise<void> {
  const asked = rollOf(view);
  if (!asked) return;
  let refused = false;
  const choice = readPool(root, { ...asked.setup, onRefused: () => (refused = true) });
  if (!refused) await finish(view, view.sight.roll(asked.request, choice));
}

async function rollAll({ view: { table, sight, draft } }: Click): Promise<void> {
  for (const { fighter } of awaited(table)) {
    const request = sight.answersFor(fighter) && requestOf(table, fighter);
    if (request) await sight.roll(request, draft.pools[request.id] ?? request.choice);
  }
}

async function yieldFight({ view: { me, sight, cast } }: Click): Promise<void> {
  if (!me) return;
  const content = `<p>${foundry.utils.escapeHTML(t("KTB.exchange.yieldWarning", { name: cast(me.seat).name }))}</p>`;
  const sure = await foundry.applications.api.DialogV2.confirm({ window: { title: "KTB.exchange.yield" }, content });
  if (sure) await sight.send({ type: "yield", seat: me.seat });
}

export const CLICKS: Record<string, (click: Click) => unknown> = {
  send({ view, data }) {
    const intent = JSON.parse(data.intent ?? "null") as ExchangeIntent;
    const sent = view.sight.send(intent);
    return ["pass", "declineMorale", "accept"].includes(intent.type) ? finish(view, sent) : sent;
  },
  roll,
  rollAll,
  improvise,
  counter,
  yield: yieldFight,

  actFor: ({ view, data }) => Object.assign(view.draft, { seat: Number(data.seat), composing: null }),
  target: ({ view, data }) => (view.draft.target = Number(data.seat)),
  view: ({ view, data }) => (view.draft.target = Number(data.seat)),
  watch: ({ view, data }) => (view.draft.watched = Number(data.seat)),
  aim: ({ view, data }) => (view.draft.aim = data.aim ?? ""),

  part({ view, data }) {
    const part = PARTS.find((each) => each === data.part);
    const aim = aimOf(view);
    return part && aim && buy(view, aim.option(part));
  },
  option: ({ view, data }) => buy(view, v.parse(OptionSchema, JSON.parse(data.option ?? "null"))),
  other({ view }) {
    const text = view.draft.fields.text?.trim();
    if (!text) return warn(refuse("exchange.noText"));
    return buy(view, { type: "other", text, ...(view.far && view.far.out !== "dead" && { target: view.far.seat }) });
  },
  drop: ({ view: { me, draft }, data }) => me && draft.selections[me.seat]?.splice(Number(data.index), 1),
  ready: ({ view }) =>
    view.me && finish(view, view.sight.ready(view.me.seat, view.draft.selections[view.me.seat] ?? [])),

  commit: ({ view: { draft, me, moves } }) =>
    moves.commit && Object.assign(draft, { seat: me?.seat, composing: { with: moves.commit } }),
  back: ({ view }) => (view.draft.composing = null),
  counterOnly({ view }) {
    const { me, draft, sight } = view;
    if (!me || draft.composing?.index === undefined) return;
    return finish(
      view,
      sight.send({ type: "counter", seat: me.seat, index: draft.composing.index, with: draft.composing.with }),
    );
  },

  victim({ view: { draft }, data: { actor = "" } }) {
    draft.victims = draft.victims.includes(actor)
      ? draft.victims.filter((each) => each !== actor)
      : [...draft.victims, actor];
  },
  nameTargets({ view }) {
    const picked = victimsOf(view).filter(({ actor }) => view.draft.victims.includes(actor));
    const fighters = picked.map(({ actor, token, side }) => ({
      actor,
      side,
      ...(view.table.world.token(token ?? "") && { token }),
    }));
    return view.sight.send({ type: "target", seat: 0, fighters });
  },
  again({ view: { sight, me, exchange } }) {
    const starter = me && !me.out ? me : exchange.fighters.find((fighter) => !fighter.out && sight.owns(fighter));
    return sight.again?.(starter?.seat ?? 0);
  },
  release({ view: { me, sight }, data }) {
    const part = PARTS.find((each) => each === data.part);
    return me && part && sight.release?.({ by: me.actor, held: data.held ?? "", part });
  },
  sequel: ({ view }) => view.sight.sequels?.[0]?.run(),
  show: ({ view, data }) => view.sight.show?.(data.key ?? ""),

  hand: ({ view: { draft } }) => (draft.hand = !draft.hand),
  stepIn({ view: { draft, table }, data }) {
    const seat = Number(data.seat);
    Object.assign(draft, {
      seat,
      composing: null,
      selections: { [seat]: selectFor(table, seat), ...draft.selections },
    });
  },
  addFighter: ({ view }) => void view.sight.addFighter?.(),
  undoLast: ({ view }) => view.sight.undo?.last?.(),
  undoAll: ({ view }) => view.sight.undo?.all?.(),
};
