/** The middle of the window: the roll, the selection, the Flurry or the account, as the phase has it. */
import { STRIKE_BY_FACE } from "../../rules/checks/strikes";
import { findExchange } from "../../rules/exchange/chain";
import { nameTargets } from "../../rules/exchange/entry";
import type { Entrant } from "../../rules/exchange/events";
import { requestOf, type ExchangeRequest } from "../../rules/exchange/rolls";
import { isFighting, standing, type Play } from "../../rules/exchange/state";
import { fieldOf } from "../../rules/exchange/table";
import { isRefusal, refuse } from "../../rules/procedure/procedure";
import { gapBetween } from "../../rules/space/field";
import { t } from "../../text";
import { poolContext, type PoolSetup } from "../roll/pool-editor";
import { fates, landedRanks, rechosenText } from "./account";
import { composerContext } from "./composer";
import { targeted } from "./entrants";
import { flurryContext } from "./flurry";
import { plannedLine } from "./lines";
import { suggestionsContext } from "./suggestions";
import type { Viewpoint } from "./viewpoint";
import { gapText, numbered } from "./words";

/** The roll that is asked of the user's fighter, with the pool as they have set it. */
export function rollOf({
  table,
  me,
  need,
  draft,
  halt,
}: Viewpoint): { request: ExchangeRequest; setup: PoolSetup } | null {
  const request = me && !halt && (need === "roll" || need === "morale") ? requestOf(table, me) : null;
  const character = request && table.characters[request.seat];
  if (!request || !character) return null;
  const { kind, imposed, demand } = request;
  const choice = draft.pools[request.id] ?? request.choice;
  return { request, setup: { character, kind, choice, imposed, demand, weapons: kind === "melee" && !me?.bomb } };
}

/** Whom an interrupter may pick: those in the frozen exchange, and anyone else whom they have targeted. */
export function victimsOf({ exchange, table }: Viewpoint): (Entrant & { name?: string })[] {
  const outer = findExchange(table.world, exchange.parent);
  const inside = (outer ? standing(outer) : []).map(({ actor, token, name }) => ({ actor, token, name, side: 1 }));
  const outside = targeted()
    .filter(({ actor }) => !inside.some((each) => each.actor === actor))
    .map((who) => ({ ...who, side: 1 }))
    .filter((entrant) => !isRefusal(nameTargets(exchange, [entrant], table.world)));
  return [...inside, ...outside];
}

function victimsContext(view: Viewpoint): object[] {
  const victims = victimsOf(view);
  return numbered(victims.map((each) => view.sight.person(each))).map((person, index) => {
    const actor = victims[index]?.actor ?? "";
    return { ...person, actor, on: view.draft.victims.includes(actor) };
  });
}

/** What each fighter has rolled. A goon who rolls alone has no Strike card, so its dice show only here. */
function diceContext({ exchange, cast }: Viewpoint): object[] {
  return standing(exchange).flatMap(({ seat, rolled }) => {
    const dice = rolled?.faces
      .toSorted((a, b) => b - a)
      .map((face) => ({ face, rank: STRIKE_BY_FACE[face] ?? "miss" }));
    const { name, unseen } = cast(seat);
    return dice && !unseen ? { name, dice } : [];
  });
}

function selectionContext(view: Viewpoint, { rank }: Play): object | null {
  const { selection, me, cast } = view;
  if (!selection || !me) return null;
  const { options, verdicts, sealed } = selection;
  const held = me.strikes[rank] - options.length;
  return {
    sealed,
    rank,
    lines: options.map((option, index) => {
      const line = plannedLine(cast, me.seat, rank, option, verdicts[index] ?? refuse("malformed"));
      return sealed || option.type === "other"
        ? line
        : { ...line, narrates: true, typed: line.narration, narration: "" };
    }),
    // A selection that was sealed on another device cannot be counted here.
    held: held > 0 && !(sealed && !view.sight.sealed(me.seat)) && Array(held).fill(rank),
  };
}

function headline({ exchange, play, need, selection }: Viewpoint): string {
  if (need === "target" || need === "roll" || need === "morale") return need;
  if (!play) return isFighting(exchange) ? "gathering" : "over";
  return play.revealed ? "flurry" : selection?.sealed ? "sealed" : "select";
}

export function middleContext(view: Viewpoint): object {
  const { sight, table, exchange, play, cast, near, far, halt, draft, me, need } = view;
  const measured = near && far && !cast(near.seat).unseen && !cast(far.seat).unseen;
  const gap = measured ? gapBetween(fieldOf(table, table.holds), near.seat, far.seat) : null;
  const name = me ? cast(me.seat).name : "";
  const roll = rollOf(view);
  const ranks = landedRanks(cast, exchange);
  const selecting = !!play && !play.revealed;
  return {
    headline: t(`KTB.exchange.headline.${headline(view)}`, { name }),
    name,
    gap: gap !== null && gapText(gap),
    notices: [
      sight.notice,
      halt && t(`KTB.refusal.exchange.${halt}`),
      ...(play ? rechosenText(cast, play) : []),
    ].filter(Boolean),
    victims: need === "target" && victimsContext(view),
    dice: !roll && isFighting(exchange) && !exchange.plays.some(({ revealed }) => revealed) && diceContext(view),
    pool: roll && poolContext(roll.setup),
    improvises: roll?.setup.weapons,
    selection: selecting && selectionContext(view, play),
    noStrike: selecting && me && !me.out && !view.selection,
    flurry: play?.revealed && flurryContext(view, play),
    generated: draft.composing?.index !== undefined,
    composer: composerContext(view),
    suggestions: suggestionsContext(view),
    // While the next Rank is chosen, the last one stays in view.
    earlier: selecting ? ranks.slice(-1) : [],
    account: isFighting(exchange) ? [] : ranks,
    fates: fates(cast, exchange),
  };
}
