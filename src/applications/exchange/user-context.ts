/** An exchange from one user's side: whom they act for, whom they face, and which Strike they are spending. */
import type { Rank } from "../../rules/strikes/strikes";
import { projectFighter } from "../../rules/exchange/preview-rank";
import { listFlurryMoves, type FlurryMoves } from "../../rules/exchange/moves";
import { listSelectionsToReveal } from "../../rules/exchange/reveal";
import { getRollRequest, type ExchangeRequest } from "../../rules/exchange/rolls";
import { createProjection, type ProjectedFighter } from "../../rules/exchange/projected-fighter";
import type { Fighter } from "../../rules/exchange/state";
import { getControlMode } from "../../rules/exchange/context";
import { getNeed, type Need } from "../../rules/exchange/waiting";
import type { Seal } from "../../engine/workflow/workflow";
import type { PoolSetup } from "../checks/pool-editor";
import type { FormState } from "./form-state";
import { createPendingOptions, type PendingOptions } from "./lines";
import type { ExchangeSession } from "./source";
import { createDisplayContext, type FighterRow, type DisplayContext } from "./display-context";

export interface OwnSelection extends PendingOptions {
  sealed: boolean;
  /** It was sealed on another device, and cannot be read here. */
  lost: boolean;
  /** The Strikes that it leaves unspent. */
  held: number;
}

/** The Strike that the next click on a Part or an Option would nextStrike. */
export interface NextStrike {
  rank: Rank;
  projected: ProjectedFighter;
}

export interface UserContext extends DisplayContext {
  session: ExchangeSession;
  formState: FormState;
  /** The sealed selections that are being revealed. */
  unsealing: Seal[];
  /** Null for an onlooker, and for a GM whose goons fight for themselves. */
  me: FighterRow | null;
  /** What is asked of `me` and can be given now. */
  need: Need | null;
  /** The two whose figures are drawn. */
  near?: FighterRow;
  far?: FighterRow;
  /** The roll that is asked of `me`, with the pool as they have set it. */
  roll?: PoolSetup & ExchangeRequest;
  selection?: OwnSelection;
  moves: FlurryMoves | null;
  nextStrike?: NextStrike;
}

function findActingFighter(
  display: DisplayContext,
  session: ExchangeSession,
  formState: FormState,
  unsealing: Seal[],
): FighterRow | null {
  const { present, asked } = display;
  const mine = present.filter(session.answersFor);
  return (
    present.find((fighter) => fighter.seat === formState.seat && session.owns(fighter)) ??
    mine.find(({ seat }) => asked.some(({ fighter, suggested }) => fighter.seat === seat && !suggested)) ??
    mine.find(({ seat }) => unsealing.some((seal) => seal.seat === seat) && !session.sealed(seat)) ??
    mine.find((fighter) => !session.gm || getControlMode(display, fighter) === "manual") ??
    null
  );
}

function findShownFighters({ present, session, formState, me }: UserContext): Pick<UserContext, "near" | "far"> {
  const near =
    me ?? present.find(({ seat }) => seat === formState.watched) ?? present.find(session.answersFor) ?? present[0];
  const others = present.filter((fighter) => fighter !== near);
  const foes = others.filter(({ side }) => side !== near?.side);
  const chosen = others.find(({ seat, out }) => seat === formState.target && (out !== "dead" || !me));
  return { near, far: chosen ?? foes.find(({ out }) => !out) ?? foes[0] ?? others[0] };
}

function prepareRoll(view: UserContext, me: Fighter): UserContext["roll"] {
  const request = getRollRequest(view, me);
  const character = view.characters[me.seat];
  if (view.halt || view.need === "art" || !request || !character) return undefined;
  const choice = view.formState.pools[request.id] ?? request.choice;
  return { ...request, world: view.world, character, choice, weapons: request.kind === "melee" && !me.bomb };
}

function prepareSelection(view: UserContext, { seat, strikes }: Fighter): OwnSelection | undefined {
  const { openRank, session, formState, identities } = view;
  const start = createProjection(view, seat);
  if (!openRank || openRank.revealed || !start || strikes[openRank.rank] === 0) return undefined;
  const sealed = !!openRank.seals[seat];
  const options = sealed ? session.sealed(seat) : (formState.selections[seat] ?? []);
  const pending = createPendingOptions(identities, start, options ?? [], openRank.rank);
  return { ...pending, sealed, lost: !options, held: strikes[openRank.rank] - pending.lines.length };
}

function findNextStrike(view: UserContext, me: Fighter): NextStrike | undefined {
  const { selection, openRank, moves, formState } = view;
  if (!openRank || !moves) return undefined;
  if (selection) return !selection.sealed && selection.held > 0 ? { ...selection, rank: openRank.rank } : undefined;
  const { composing } = formState;
  if (!composing) return undefined;
  // Someone else may have taken the Counter meanwhile; then nothing is being spent.
  const counter = moves.counters.find(
    (move) => move.declaration.index === composing.index && move.with === composing.with,
  );
  const rank = composing.index === undefined ? moves.commit : counter?.generates;
  const projected = projectFighter(view, me.seat);
  return rank && projected ? { rank, projected } : undefined;
}

export function createUserContext(session: ExchangeSession, formState: FormState): UserContext {
  const display = createDisplayContext(session.context, session.identify);
  const unsealing = listSelectionsToReveal(display);
  const me = findActingFighter(display, session, formState, unsealing);
  // A GM may act for a fighter while the exchange is paused.
  const active = !display.halt || (display.halt === "paused" && session.gm) ? me : null;
  const view: UserContext = {
    ...display,
    session,
    formState,
    unsealing,
    me,
    need: active && getNeed(display, active),
    moves: active && listFlurryMoves(display, active),
  };
  if (me) {
    view.roll = prepareRoll(view, me);
    view.selection = prepareSelection(view, me);
    view.nextStrike = findNextStrike(view, me);
  }
  return { ...view, ...findShownFighters(view) };
}
