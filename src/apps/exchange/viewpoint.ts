/** Where one user stands in an exchange: whom they act for, whom they face, and which Strike they are spending. */
import type { Rank } from "../../rules/checks/strikes";
import { haltOf, type Halt } from "../../rules/exchange/chain";
import { judgeSelection, stanceOf } from "../../rules/exchange/forecast";
import { flurryMoves, type FlurryMoves } from "../../rules/exchange/moves";
import type { Option } from "../../rules/exchange/option";
import { dueSeals } from "../../rules/exchange/reveal";
import { freshStance, type Stance } from "../../rules/exchange/stance";
import { isPresent, openPlay, type Exchange, type Fighter, type Play } from "../../rules/exchange/state";
import { modeOf, type Table } from "../../rules/exchange/table";
import type { Verdict } from "../../rules/exchange/verdict";
import { awaited, needOf, type Need } from "../../rules/exchange/waiting";
import type { Refusal } from "../../rules/procedure/procedure";
import type { WindowDraft } from "./draft";
import type { Sight } from "./source";
import { castOf, type Cast } from "./words";

export interface Selection {
  options: readonly Option[];
  verdicts: readonly (Verdict | Refusal)[];
  sealed: boolean;
}

export interface Viewpoint {
  sight: Sight;
  draft: WindowDraft;
  table: Table;
  exchange: Exchange;
  play: Play | null;
  cast: Cast;
  halt: Halt | null;
  /** Null for an onlooker, and for a GM whose goons fight for themselves. */
  me: Fighter | null;
  /** What is asked of `me` and can be given now. */
  need: Need | null;
  /** The two whose figures are drawn. */
  near: Fighter | undefined;
  far: Fighter | undefined;
  selection: Selection | null;
  moves: FlurryMoves;
  /** The Strike that the next click on a Part or an Option would spend. */
  spend: { rank: Rank; stance: Stance } | null;
}

function actingFighter(sight: Sight, draft: WindowDraft): Fighter | null {
  const { table } = sight;
  const chosen = table.exchange.fighters[draft.seat ?? -1];
  if (chosen && isPresent(chosen) && sight.owns(chosen)) return chosen;
  const asked = awaited(table).find(({ fighter, suggested }) => !suggested && sight.answersFor(fighter));
  const isMine = (fighter: Fighter): boolean =>
    isPresent(fighter) && sight.answersFor(fighter) && (!sight.gm || modeOf(table, fighter) === "manual");
  const stranded = dueSeals(table)
    .flatMap(({ seat }) => (sight.sealed(seat) ? [] : (table.exchange.fighters[seat] ?? [])))
    .find(sight.answersFor);
  return asked?.fighter ?? stranded ?? table.exchange.fighters.find(isMine) ?? null;
}

function facing(sight: Sight, draft: WindowDraft, me: Fighter | null): Pick<Viewpoint, "near" | "far"> {
  const present = sight.table.exchange.fighters.filter(isPresent);
  const at = (seat: number | null): Fighter | undefined => present.find((fighter) => fighter.seat === seat);
  const near = me ?? at(draft.watched) ?? present.find(sight.answersFor) ?? present[0];
  const others = present.filter((fighter) => fighter !== near);
  const foes = others.filter(({ side }) => side !== near?.side);
  const chosen = others.find(({ seat, out }) => seat === draft.target && (out !== "dead" || !me));
  return { near, far: chosen ?? foes.find(({ out }) => !out) ?? foes[0] ?? others[0] };
}

function selecting(sight: Sight, draft: WindowDraft, me: Fighter, play: Play): Pick<Viewpoint, "selection" | "spend"> {
  const start = freshStance(sight.table, me.seat);
  if (!start || me.strikes[play.rank] === 0) return { selection: null, spend: null };
  const sealed = play.seals[me.seat] !== undefined;
  const options = (sealed ? sight.sealed(me.seat) : draft.selections[me.seat]) ?? [];
  const { verdicts, stance } = judgeSelection(start, options, play.rank);
  const more = !sealed && options.length < me.strikes[play.rank];
  return { selection: { options, verdicts, sealed }, spend: more ? { rank: play.rank, stance } : null };
}

/** Someone else may have taken the Counter meanwhile; then nothing is being spent. */
function composing(table: Table, { composing }: WindowDraft, me: Fighter, moves: FlurryMoves): Viewpoint["spend"] {
  if (!composing) return null;
  const counter = moves.counters.find(
    (move) => move.declaration.index === composing.index && move.with === composing.with,
  );
  const rank = composing.index === undefined ? moves.commit : counter?.generates;
  const stance = rank && stanceOf(table, me.seat);
  return rank && stance ? { rank, stance } : null;
}

export function viewpointOf(sight: Sight, draft: WindowDraft): Viewpoint {
  const { table } = sight;
  const { exchange } = table;
  const play = openPlay(exchange);
  const halt = haltOf(exchange, table.world);
  const me = actingFighter(sight, draft);
  // The GM pauses in order to act.
  const free = me && (!halt || (halt === "paused" && sight.gm)) ? me : null;
  const moves = free && !free.out ? flurryMoves(table, free) : { counters: [], commit: null };
  const spending =
    me && play && !play.revealed
      ? selecting(sight, draft, me, play)
      : { selection: null, spend: me && composing(table, draft, me, moves) };
  return {
    ...{ sight, draft, table, exchange, play, halt, me, moves },
    ...facing(sight, draft, me),
    cast: castOf(exchange, sight.person),
    need: free && needOf(table, free),
    selection: spending.selection,
    spend: free && spending.spend,
  };
}
