/** The bar above the fighters, which says where the exchange stands, and the one below, which says what to do. */
import { RANKS } from "../../rules/checks/strikes";
import { again } from "../../rules/exchange/again";
import { chainOf } from "../../rules/exchange/chain";
import type { ExchangeIntent } from "../../rules/exchange/intents";
import { dueSeals } from "../../rules/exchange/reveal";
import type { ExchangeRequest } from "../../rules/exchange/rolls";
import { isFighting, isOver, isPresent, type Fighter, type Play } from "../../rules/exchange/state";
import { awaited, awaitedOfGm } from "../../rules/exchange/waiting";
import { isRefusal } from "../../rules/procedure/procedure";
import { t } from "../../text";
import { joinNames } from "../cards";
import { rollOf } from "./middle";
import { awaitedNames } from "./roster";
import type { Viewpoint } from "./viewpoint";
import { castOf, strikesText } from "./words";

/** The context of `{{> ktb-command}}`. */
export interface Command {
  label: string;
  action: string;
  intent?: string;
  primary?: boolean;
  disabled?: boolean;
  icon?: string;
}

export function sending(label: string, intent: ExchangeIntent, primary = false): Command {
  return { label: t(label), action: "send", intent: JSON.stringify(intent), primary };
}

export function headContext({ exchange, table, sight, draft, play }: Viewpoint): object {
  const steps = ["roll", ...RANKS, "aftermath"] as const;
  const now = isFighting(exchange) ? ((play ?? exchange.plays.at(-1))?.rank ?? "roll") : "aftermath";
  const chain = chainOf(exchange, table.world);
  return {
    steps: steps.map((id, index) => ({
      rank: RANKS.find((rank) => rank === id),
      label: t(id === "roll" || id === "aftermath" ? `KTB.exchange.step.${id}` : `KTB.rank.${id}`),
      current: id === now,
      past: index < steps.indexOf(now),
    })),
    chain:
      chain.length > 1 &&
      chain.map((each) => {
        const cast = castOf(each, sight.person);
        const names = joinNames(each.fighters.filter(isPresent).map(({ seat }) => cast(seat).name));
        return { key: each.key, depth: each.depth, names, current: each.key === exchange.key };
      }),
    how: exchange.how,
    why: exchange.why,
    gm: sight.gm,
    hand: draft.hand,
  };
}

function selectCommands({ selection, table, sight, need }: Viewpoint, { seat }: Fighter): Command[] {
  if (need === "select") {
    return [
      { label: t("KTB.exchange.ready"), action: "ready", primary: true, disabled: selection?.verdicts.some(isRefusal) },
    ];
  }
  if (!selection?.sealed) return [];
  // This keeps Take back out of the place where Pass is about to appear.
  const sealed = { label: t("KTB.exchange.sealed"), action: "", primary: true, disabled: true };
  if (dueSeals(table).length === 0) return [sending("KTB.exchange.takeBack", { type: "unready", seat }), sealed];
  return sight.sealed(seat) ? [sealed] : [sending("KTB.exchange.chooseAgain", { type: "chooseAgain", seat }, true)];
}

function flurryCommands({ spend, draft, moves, need }: Viewpoint, { seat }: Fighter, play: Play): Command[] {
  if (spend) {
    const plain =
      draft.composing?.index === undefined ? [] : [{ label: t("KTB.exchange.counterOnly"), action: "counterOnly" }];
    return [{ label: t("KTB.exchange.back"), action: "back" }, ...plain];
  }
  const commit = moves.commit && {
    label: t("KTB.exchange.commit", { rank: t(`KTB.rank.${moves.commit}`) }),
    action: "commit",
  };
  const pass =
    need === "flurry" && sending("KTB.exchange.pass", { type: "pass", seat, seen: play.declarations.length }, true);
  return [commit, pass].filter((command) => !!command);
}

function rollCommands(view: Viewpoint, request: ExchangeRequest): Command[] {
  const { seat } = request;
  const disabled = view.sight.isRolling?.(request);
  const roll: Command = { label: t("KTB.common.roll"), action: "roll", primary: true, icon: "dice", disabled };
  if (disabled) return [roll];
  if (view.need === "morale") return [sending("KTB.exchange.giveUp", { type: "declineMorale", seat }), roll];
  const mine = awaited(view.table).filter(({ fighter, need }) => need === "roll" && view.sight.answersFor(fighter));
  return mine.length > 1 ? [{ label: t("KTB.exchange.rollAll"), action: "rollAll" }, roll] : [roll];
}

function seatCommands(view: Viewpoint): Command[] {
  const { me, play, need, draft } = view;
  if (!me) return [];
  if (me.absent && !isOver(view.exchange))
    return [sending("KTB.exchange.return", { type: "return", seat: me.seat }, true)];
  if (need === "target") {
    const strike = {
      label: t("KTB.exchange.interrupt"),
      action: "nameTargets",
      primary: true,
      disabled: draft.victims.length === 0,
    };
    return [sending("KTB.exchange.withdraw", { type: "withdraw", seat: 0 }), strike];
  }
  const roll = rollOf(view);
  if (roll) return rollCommands(view, roll.request);
  if (!play) return [];
  return play.revealed ? flurryCommands(view, me, play) : selectCommands(view, me);
}

/** What only the GM can give now. */
export function gmCommands({ table, cast }: Pick<Viewpoint, "table" | "cast">): Command[] {
  const asked = awaitedOfGm(table);
  if (asked === "resume")
    return [sending("KTB.exchange.gm.end", { type: "end" }), sending("KTB.exchange.gm.resume", { type: asked }, true)];
  if (asked !== "decideBomb") return asked ? [sending(`KTB.exchange.gm.${asked}`, { type: asked }, true)] : [];
  const fighter = table.exchange.fighters.findIndex(({ bomb, bombFate }) => bomb && !bombFate);
  return (["none", "feet"] as const).map((fate) => ({
    ...sending("KTB.common.none", { type: asked, fighter, fate }),
    label: t(`KTB.exchange.gm.bomb.${fate}`, { name: cast(fighter).name }),
  }));
}

function endCommands({ exchange, table, sight }: Viewpoint): Command[] {
  if (!isOver(exchange)) return [];
  const sequel = sight.sequels?.[0];
  if (sequel) return [{ label: sequel.label, action: "sequel", primary: true }];
  const offered =
    sight.again && exchange.fighters.some((fighter) => !fighter.out && sight.owns(fighter)) && again(table);
  const close = { label: t("KTB.exchange.done"), action: "leave", primary: true };
  return offered ? [{ label: t("KTB.exchange.again"), action: "again", icon: "melee" }, close] : [close];
}

/** Which Strikes Ready or Pass would put at risk. */
function atStake({ me, play, need, selection, table, spend }: Viewpoint): string | null {
  if (!me || !play || (need !== "select" && need !== "flurry")) return null;
  const left = me.strikes[play.rank] - (selection?.options.length ?? 0);
  const strikes = strikesText(left, play.rank);
  if (need === "flurry")
    return spend ? null : left > 0 ? t("KTB.exchange.stake.pass", { strikes }) : t("KTB.exchange.stake.none");
  if (left <= 0) return null;
  const mayCommit = table.world.rules.freeCommit || selection?.options.length;
  return t(mayCommit ? "KTB.exchange.stake.held" : "KTB.exchange.stake.all", { strikes });
}

/** What is going on while nobody is asked anything. */
function idleStatus({ exchange, table, halt, play }: Viewpoint): string {
  if (isOver(exchange)) return "over";
  if (halt) return "frozen";
  if (dueSeals(table).length > 0) return "unsealing";
  return play?.revealed ? "landing" : "moving";
}

export function footContext(view: Viewpoint): object {
  const { table, cast, sight, exchange, me } = view;
  const names = awaitedNames(table, cast);
  const commands = [...(sight.gm ? gmCommands(view) : []), ...seatCommands(view), ...endCommands(view)];
  const main = commands.findLast(({ primary, action }) => primary && action) ?? commands.at(-1);
  const owned = exchange.fighters.filter((fighter) => isPresent(fighter) && sight.owns(fighter));
  const idle = idleStatus(view);
  return {
    waiting: names.length > 0,
    status: names.length > 0 ? t("KTB.cards.waiting", { names: joinNames(names) }) : t(`KTB.exchange.status.${idle}`),
    stake: idle === "unsealing" ? t("KTB.exchange.unsealingHint") : atStake(view),
    actingFor:
      owned.length > 1 &&
      !isOver(exchange) &&
      owned.map(({ seat }) => ({ value: seat, label: cast(seat).name, selected: seat === me?.seat })),
    nobody: !me,
    yields: !!me && !me.out && isFighting(exchange) && exchange.phase !== "gather",
    commands: commands.map((command) => ({
      ...command,
      main: command === main,
      primary: command.primary && (command === main || command.disabled),
    })),
  };
}
