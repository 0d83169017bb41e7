/** What reactions change in an exchange's own state: the Strikes that pay for them. */
import type { ArtUse } from "../checks/art-use";
import type { ReactionEvent } from "../reactions/state";
import { addStrikes } from "../strikes/strikes";
import { listArtUsesOn, nameDeclaration } from "./art-situation";
import { getOpenRank, isLiveDeclaration, type Exchange } from "./state";

function givePayingStrike(state: Exchange, { strike, situation }: ArtUse, count: number): Exchange {
  if (!strike) return state;
  const fighters = state.fighters.map((fighter) =>
    fighter.actor === situation.user.actor && !fighter.out
      ? { ...fighter, strikes: addStrikes(fighter.strikes, strike, count) }
      : fighter,
  );
  return { ...state, fighters };
}

/** An art changes what the Rank would do, so those whom it threatens are asked again, and the GM if it is grave. */
export function evolveExchangeArts(state: Exchange, event: ReactionEvent): Exchange {
  const open = getOpenRank(state);
  if (event.type !== "artChosen" || !open) return state;
  const passed = open.passed.filter((seat) => !event.threatens?.includes(state.fighters[seat]?.actor ?? ""));
  const plays = state.plays.map((each) => (each === open ? { ...each, passed, grave: [], approved: false } : each));
  return givePayingStrike({ ...state, plays }, event.use, -1);
}

/** Takes back the reactions to a Wound that has since been Countered, or to a Counter that was struck out. */
export function dropLapsedArts(state: Exchange): Exchange {
  const open = getOpenRank(state);
  if (!open || state.arts.chosen.length === 0) return state;
  const lapsed = open.declarations.flatMap((declaration) =>
    listArtUsesOn(state, open.rank, declaration.index).filter(({ moment }) =>
      moment.startsWith(`${nameDeclaration(open.rank, declaration.index)} counter`)
        ? declaration.counteredBy === null
        : !isLiveDeclaration(declaration),
    ),
  );
  const arts = { ...state.arts, chosen: state.arts.chosen.filter((use) => !lapsed.includes(use)) };
  return lapsed.reduce<Exchange>((each, use) => givePayingStrike(each, use, 1), { ...state, arts });
}
