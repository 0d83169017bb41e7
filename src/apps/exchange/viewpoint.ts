/** Where one user stands in an exchange: whom they act for, whom they face, and which Strike they are spending. */
import type { Rank } from "../../rules/checks/strikes";
import { stanceOf } from "../../rules/exchange/forecast";
import { flurryMoves, type FlurryMoves } from "../../rules/exchange/moves";
import { dueSeals } from "../../rules/exchange/reveal";
import { requestOf, type ExchangeRequest } from "../../rules/exchange/rolls";
import { freshStance, type Stance } from "../../rules/exchange/stance";
import type { Fighter } from "../../rules/exchange/state";
import { modeOf } from "../../rules/exchange/table";
import { needOf, type Need } from "../../rules/exchange/waiting";
import type { Seal } from "../../rules/procedure/procedure";
import type { PoolSetup } from "../roll/pool-editor";
import type { WindowDraft } from "./draft";
import { planOf, type Plan } from "./lines";
import type { Sight } from "./source";
import { storyOf, type Listed, type Story } from "./story";

export interface Selection extends Plan {
  sealed: boolean;
  /** It was sealed on another device, and cannot be read here. */
  lost: boolean;
  /** The Strikes that it leaves unspent. */
  held: number;
}

/** The Strike that the next click on a Part or an Option would spend. */
export interface Spend {
  rank: Rank;
  stance: Stance;
}

export interface Viewpoint extends Story {
  sight: Sight;
  draft: WindowDraft;
  /** The seals that are being opened. */
  due: Seal[];
  /** Null for an onlooker, and for a GM whose goons fight for themselves. */
  me: Listed | null;
  /** What is asked of `me` and can be given now. */
  need: Need | null;
  /** The two whose figures are drawn. */
  near?: Listed;
  far?: Listed;
  /** The roll that is asked of `me`, with the pool as they have set it. */
  roll?: PoolSetup & ExchangeRequest;
  selection?: Selection;
  moves: FlurryMoves | null;
  spend?: Spend;
}

function actingFighter(story: Story, sight: Sight, draft: WindowDraft, due: Seal[]): Listed | null {
  const { present, asked } = story;
  const mine = present.filter(sight.answersFor);
  return (
    present.find((fighter) => fighter.seat === draft.seat && sight.owns(fighter)) ??
    mine.find(({ seat }) => asked.some(({ fighter, suggested }) => fighter.seat === seat && !suggested)) ??
    mine.find(({ seat }) => due.some((seal) => seal.seat === seat) && !sight.sealed(seat)) ??
    mine.find((fighter) => !sight.gm || modeOf(story, fighter) === "manual") ??
    null
  );
}

function facing({ present, sight, draft, me }: Viewpoint): Partial<Viewpoint> {
  const near = me ?? present.find(({ seat }) => seat === draft.watched) ?? present.find(sight.answersFor) ?? present[0];
  const others = present.filter((fighter) => fighter !== near);
  const foes = others.filter(({ side }) => side !== near?.side);
  const chosen = others.find(({ seat, out }) => seat === draft.target && (out !== "dead" || !me));
  return { near, far: chosen ?? foes.find(({ out }) => !out) ?? foes[0] ?? others[0] };
}

function rollOf(view: Viewpoint, me: Fighter): Viewpoint["roll"] {
  const request = requestOf(view, me);
  const character = view.characters[me.seat];
  if (view.halt || !request || !character) return undefined;
  const choice = view.draft.pools[request.id] ?? request.choice;
  return { ...request, character, choice, weapons: request.kind === "melee" && !me.bomb };
}

function selectionOf(view: Viewpoint, { seat, strikes }: Fighter): Selection | undefined {
  const { play, sight, draft, cast } = view;
  const start = freshStance(view, seat);
  if (!play || play.revealed || !start || strikes[play.rank] === 0) return undefined;
  const sealed = !!play.seals[seat];
  const options = sealed ? sight.sealed(seat) : (draft.selections[seat] ?? []);
  const plan = planOf(cast, start, options ?? [], play.rank);
  return { ...plan, sealed, lost: !options, held: strikes[play.rank] - plan.lines.length };
}

function spendOf(view: Viewpoint, me: Fighter): Spend | undefined {
  const { selection, play, moves, draft } = view;
  if (!play || !moves) return undefined;
  if (selection) return !selection.sealed && selection.held > 0 ? { ...selection, rank: play.rank } : undefined;
  const { composing } = draft;
  if (!composing) return undefined;
  // Someone else may have taken the Counter meanwhile; then nothing is being spent.
  const counter = moves.counters.find(
    (move) => move.declaration.index === composing.index && move.with === composing.with,
  );
  const rank = composing.index === undefined ? moves.commit : counter?.generates;
  const stance = stanceOf(view, me.seat);
  return rank && stance ? { rank, stance } : undefined;
}

export function viewpointOf(sight: Sight, draft: WindowDraft): Viewpoint {
  const story = storyOf(sight.table, sight.person);
  const due = dueSeals(story);
  const me = actingFighter(story, sight, draft, due);
  // The GM pauses in order to act.
  const free = !story.halt || (story.halt === "paused" && sight.gm) ? me : null;
  const view: Viewpoint = {
    ...story,
    ...{ sight, draft, due, me },
    need: free && needOf(story, free),
    moves: free && flurryMoves(story, free),
  };
  if (me) {
    view.roll = rollOf(view, me);
    view.selection = selectionOf(view, me);
    view.spend = spendOf(view, me);
  }
  return { ...view, ...facing(view) };
}
