/** What the window's controls do. Each changes the form state or sends something; the window then redraws. */
import type { UndoScope } from "../../referee";
import type { Part } from "../../rules/body/parts";
import { IMPROVISED } from "../../rules/character/weapons";
import { chooseBestRollConfig } from "../../rules/checks/pool";
import type { Rank } from "../../rules/strikes/strikes";
import type { ExchangeCommand } from "../../rules/exchange/commands";
import type { Option } from "../../rules/exchange/option";
import { getRollRequest } from "../../rules/exchange/rolls";
import { mayStepIn } from "../../rules/exchange/waiting";
import type { Release } from "../../rules/holds/release";
import { reject } from "../../engine/workflow/workflow";
import { chooseSelection } from "../../rules/exchange/goon-choices";
import { t, warn } from "../../foundry/text";
import { confirm } from "../api/confirm";
import { readPool } from "../checks/pool-editor";
import { getSelectedPartAction } from "./part-actions";
import { listInterruptionTargets } from "./interruption-targets";
import { readImprovised } from "./improvise";
import { saveLayout, type WindowLayout } from "./layout";
import type { UserContext } from "./user-context";
import { postNamedArt } from "../reactions/account";
import { readStuntResult } from "./stunts";

export interface ExchangeClick {
  view: UserContext;
  data: DOMStringMap;
  /** The window's element. */
  root: HTMLElement;
}

/** Once a fighter's last command is accepted, the window moves on to the next fighter who is asked. */
async function endTurn({ formState }: UserContext, sent: Promise<unknown>): Promise<void> {
  const { seat } = formState;
  const isAccepted = (await sent) !== false;
  // The user may have turned to another fighter while the answer was on its way.
  if (isAccepted && formState.seat === seat) Object.assign(formState, { seat: null, composing: null, aim: "" });
}

function addTypedText({ formState: { fields }, openRank }: UserContext, option: Option): Option {
  const narration = openRank?.revealed && option.type !== "other" && fields.narration?.trim();
  const advantage = (option.type === "named" || option.type === "other") && fields.advantage?.trim();
  return { ...option, ...(narration && { narration }), ...(advantage && { advantage }) };
}

/** Spends the Strike in hand: into the selection, or at once in the Flurry. `used` names fields to clear. */
async function buyOption(view: UserContext, chosen: Option, ...used: string[]): Promise<void> {
  const { me, nextStrike, formState, selection, session } = view;
  if (!me || !nextStrike) return;
  const { seat } = me;
  const option = addTypedText(view, chosen);
  const { index, with: rank = nextStrike.rank } = formState.composing ?? {};
  if (selection) {
    const options = formState.selections[seat] ?? [];
    if (options.length >= me.strikes[nextStrike.rank]) return;
    Object.assign(formState, { seat, selections: { ...formState.selections, [seat]: [...options, option] } });
  } else {
    const command: ExchangeCommand =
      index === undefined ? { type: "commit", seat, option } : { type: "counter", seat, index, with: rank, option };
    if (!(await session.send(command))) return;
    Object.assign(formState, { composing: null, aim: "" });
  }
  for (const field of [...used, ...Object.keys(option)]) delete formState.fields[field];
}

/** A Counter that generates a Strike waits for its Option. A second click on it takes it back. */
async function toggleCounter({ view, data }: ExchangeClick): Promise<void> {
  const { me, formState, nextStrike, openRank, session } = view;
  const index = Number(data.index);
  const countered = view.exchange.fighters[openRank?.declarations[index]?.by ?? -1];
  const pressed = nextStrike && formState.composing?.index === index && formState.composing.with === data.rank;
  Object.assign(formState, {
    seat: me?.seat,
    // The generated Strike turns on whoever is Countered, unless that is an ally.
    target: countered?.side === me?.side ? formState.target : countered?.seat,
    aim: "",
    composing: pressed ? null : { index, with: data.rank as Rank },
  });
  // The Rank must not land while they choose the Option.
  if (me && mayStepIn(view, me)) await session.send({ type: "stepIn", seat: me.seat });
}

async function improvise({ view }: ExchangeClick): Promise<void> {
  const { me, formState, session, roll } = view;
  const improvised = readImprovised(formState.fields);
  if (!me || !improvised) return;
  if (!roll)
    return buyOption(view, { type: "improvise", name: improvised.name, severity: improvised.severity }, "improvised");
  await session.edit(me, { "system.improvised": improvised });
  formState.pools[roll.id] = { ...chooseBestRollConfig(roll.character, "melee", IMPROVISED), extra: roll.choice.extra };
  delete formState.fields.improvised;
}

async function roll({ view, root }: ExchangeClick): Promise<void> {
  if (!view.roll) return;
  let refused = false;
  const choice = readPool(root, { ...view.roll, onRefused: () => (refused = true) });
  if (!refused) await endTurn(view, view.session.roll(view.roll, choice));
}

async function rollAll({ view }: ExchangeClick): Promise<void> {
  const { session, formState, asked } = view;
  for (const { fighter } of asked) {
    const request = session.answersFor(fighter) && getRollRequest(view, fighter);
    if (request) await session.roll(request, formState.pools[request.id] ?? request.choice);
  }
}

async function yieldFight({ view: { me, session } }: ExchangeClick): Promise<void> {
  if (!me) return;
  const sure = await confirm("KTB.exchange.yield", t("KTB.exchange.yieldWarning", { name: me.name }));
  if (sure) await session.send({ type: "yield", seat: me.seat });
}

export const CLICKS: Record<string, (click: ExchangeClick) => unknown> = {
  /** With `data-last`, the command is the last of its fighter's turn. */
  send({ view, data }) {
    const sent = view.session.send(JSON.parse(data.command ?? "null") as ExchangeCommand);
    return data.last ? endTurn(view, sent) : sent;
  },
  postArt: ({ data }) => postNamedArt(data.uuid),
  roll,
  rollAll,
  pass({ view }) {
    const { me, openRank, session } = view;
    return (
      me && openRank && endTurn(view, session.send({ type: "pass", seat: me.seat, seen: openRank.declarations.length }))
    );
  },
  improvise,
  counter: toggleCounter,
  yield: yieldFight,

  actFor: ({ view, data }) => Object.assign(view.formState, { seat: Number(data.seat), composing: null }),
  target: ({ view, data }) => (view.formState.target = Number(data.seat)),
  watch: ({ view, data }) => (view.formState.watched = Number(data.seat)),
  aim: ({ view, data }) => (view.formState.aim = data.aim ?? ""),

  part({ view, data }) {
    const aim = getSelectedPartAction(view);
    return aim && buyOption(view, { ...aim.option, part: data.part as Part });
  },
  option: ({ view, data }) => buyOption(view, JSON.parse(data.option ?? "null") as Option),
  other({ view }) {
    const text = view.formState.fields.text?.trim();
    if (!text) return warn(reject("exchange.noText"));
    const target = view.far?.out === "dead" ? undefined : view.far;
    const result = target?.character && readStuntResult(target.character, view.formState.fields);
    const stunt = { ...(target && { target: target.seat }), ...(result && { result }) };
    return buyOption(view, { type: "other", text, ...stunt }, "stuntPart");
  },
  drop: ({ view: { me, formState }, data }) => me && formState.selections[me.seat]?.splice(Number(data.index), 1),
  ready: ({ view }) =>
    view.me && endTurn(view, view.session.ready(view.me.seat, view.formState.selections[view.me.seat] ?? [])),

  commit: ({ view: { formState, me, moves } }) =>
    moves?.commit && Object.assign(formState, { seat: me?.seat, composing: { with: moves.commit } }),
  back: ({ view }) => (view.formState.composing = null),

  victim({ view: { formState }, data: { actor = "" } }) {
    formState.victims = formState.victims.includes(actor)
      ? formState.victims.filter((each) => each !== actor)
      : [...formState.victims, actor];
  },
  nameTargets({ view }) {
    const picked = listInterruptionTargets(view).filter(({ actor }) => view.formState.victims.includes(actor));
    const fighters = picked.map(({ actor, token }) => ({
      actor,
      side: 1,
      ...(view.world.token(token ?? "") && { token }),
    }));
    return view.session.send({ type: "target", seat: 0, fighters });
  },
  again({ view: { session, me, exchange } }) {
    const starter = me && !me.out ? me : exchange.fighters.find((fighter) => !fighter.out && session.owns(fighter));
    return session.again?.(starter?.seat ?? 0);
  },
  release: ({ view, data }) => view.session.release?.(JSON.parse(data.hold ?? "null") as Release),
  sequel: ({ view }) => view.session.followUps?.[0]?.start(),
  show: ({ view, data }) => view.session.show?.(data.exchange ?? ""),

  leave: ({ view }) => view.session.closeTab?.(),
  layout: ({ data }) => saveLayout(data.layout as WindowLayout),

  hand: ({ view: { formState } }) => (formState.hand = !formState.hand),
  chooseFor({ view, data }) {
    const { formState } = view;
    const seat = Number(data.seat);
    Object.assign(formState, {
      seat,
      composing: null,
      selections: { [seat]: chooseSelection(view, seat), ...formState.selections },
    });
  },
  addFighter: ({ view }) => void view.session.addFighter?.(),
  undo: ({ view, data }) => view.session.undo?.(data.scope as UndoScope),
};
