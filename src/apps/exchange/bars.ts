/** The bar above the fighters, which says where the exchange stands, and the one below, which says what to do. */
import { RANKS } from "../../rules/checks/strikes";
import { again } from "../../rules/exchange/again";
import { chainOf } from "../../rules/exchange/chain";
import type { ExchangeIntent } from "../../rules/exchange/intents";
import { dueSeals } from "../../rules/exchange/reveal";
import type { ExchangeRequest } from "../../rules/exchange/rolls";
import { isFighting, isOver, isPresent, standing, type Play } from "../../rules/exchange/state";
import { awaited, awaitedOfGm } from "../../rules/exchange/waiting";
import { isRefusal } from "../../rules/procedure/procedure";
import { t } from "../../text";
import { joinNames } from "../cards";
import { rollOf } from "./middle";
import { awaitedNames } from "./roster";
import type { Viewpoint } from "./viewpoint";
import { castOf, namesOf, strikesText } from "./words";

/** The context of `{{> ktb-command}}`. It sends its intent, or else `id` names its click. */
export interface Command {
  id: string;
  /** Goes into its words. */
  name?: string;
  intent?: string;
  primary?: boolean;
  disabled?: boolean;
  icon?: string;
}

/** Commands, and gaps where one is not on offer. */
type Offered = (Command | false | null | undefined)[];

const STEPS = ["roll", ...RANKS, "aftermath"] as const;

export function sending(intent: ExchangeIntent, primary = false): Command {
  return { id: intent.type, intent: JSON.stringify(intent), primary };
}

export function headContext({ exchange, table, sight }: Viewpoint): object {
  const now = STEPS.indexOf(isFighting(exchange) ? (exchange.plays.at(-1)?.rank ?? "roll") : "aftermath");
  return {
    steps: STEPS,
    now,
    chain: chainOf(exchange, table.world).map((each) => ({
      ...each,
      names: namesOf(each.fighters.filter(isPresent), castOf(each, sight.person)),
    })),
  };
}

function selectCommands({ selection, table, sight, need }: Viewpoint, seat: number): Command[] {
  if (need === "select") return [{ id: "ready", primary: true, disabled: selection?.verdicts.some(isRefusal) }];
  if (!selection?.sealed) return [];
  // This keeps Take back out of the place where Pass is about to appear.
  const sealed = { id: "sealed", primary: true, disabled: true };
  if (dueSeals(table).length === 0) return [sending({ type: "unready", seat }), sealed];
  return [sight.sealed(seat) ? sealed : sending({ type: "chooseAgain", seat }, true)];
}

function flurryCommands({ spend, draft, moves, need }: Viewpoint, seat: number, play: Play): Offered {
  if (spend) return [{ id: "back" }, draft.composing?.index !== undefined && { id: "counterOnly" }];
  return [
    moves.commit && { id: "commit", name: t(`KTB.rank.${moves.commit}`) },
    need === "flurry" && sending({ type: "pass", seat, seen: play.declarations.length }, true),
  ];
}

function rollCommands({ sight, table, need }: Viewpoint, request: ExchangeRequest): Offered {
  const disabled = sight.isRolling?.(request);
  const mine = awaited(table).filter((each) => each.need === "roll" && sight.answersFor(each.fighter));
  const other =
    need === "morale" ? sending({ type: "declineMorale", seat: request.seat }) : mine[1] && { id: "rollAll" };
  return [!disabled && other, { id: "roll", primary: true, icon: "dice", disabled }];
}

function seatCommands(view: Viewpoint): Offered {
  const { me, play, need, draft } = view;
  if (!me) return [];
  const { seat } = me;
  if (me.absent && !isOver(view.exchange)) return [sending({ type: "return", seat }, true)];
  if (need === "target") {
    return [sending({ type: "withdraw", seat: 0 }), { id: "nameTargets", primary: true, disabled: !draft.victims[0] }];
  }
  const roll = rollOf(view);
  if (roll) return rollCommands(view, roll.request);
  if (!play) return [];
  return play.revealed ? flurryCommands(view, seat, play) : selectCommands(view, seat);
}

/** What only the GM can give now. */
export function gmCommands({ table, cast }: Pick<Viewpoint, "table" | "cast">): Command[] {
  const type = awaitedOfGm(table);
  if (!type) return [];
  if (type !== "decideBomb") return [...(type === "resume" ? [sending({ type: "end" })] : []), sending({ type }, true)];
  const fighter = table.exchange.fighters.findIndex(({ bomb, bombFate }) => bomb && !bombFate);
  return (["none", "feet"] as const).map((fate) => ({
    ...sending({ type, fighter, fate }),
    id: `bomb.${fate}`,
    name: cast(fighter).name,
  }));
}

function endCommands({ exchange, table, sight }: Viewpoint): Offered {
  if (!isOver(exchange)) return [];
  const sequel = sight.sequels?.[0];
  if (sequel) return [{ id: "sequel", name: sequel.label, primary: true }];
  const offered = sight.again && standing(exchange).some(sight.owns) && again(table);
  return [offered && { id: "again", icon: "melee" }, { id: "leave", primary: true }];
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
  const names = joinNames(awaitedNames(table, cast));
  const offered = [...(sight.gm ? gmCommands(view) : []), ...seatCommands(view), ...endCommands(view)];
  const commands = offered.filter((command) => !!command);
  const main = commands.findLast(({ primary, id }) => primary && id !== "sealed") ?? commands.at(-1);
  const owned = exchange.fighters.filter((fighter) => isPresent(fighter) && sight.owns(fighter));
  return {
    names,
    status: names ? "waiting" : idleStatus(view),
    stake: atStake(view),
    actingFor:
      owned.length > 1 &&
      !isOver(exchange) &&
      owned.map(({ seat }) => ({ value: seat, label: cast(seat).name, selected: seat === me?.seat })),
    yields: me && !me.out && isFighting(exchange) && exchange.phase !== "gather",
    commands: commands.map((command) => ({
      ...command,
      main: command === main,
      primary: command.primary && (command === main || command.disabled),
    })),
  };
}
