import type { Action } from "../../referee";
import { isAllRolled, standingOf, strikesBy, type Contest, type Roller } from "../../rules/contests/contest";
import type { contestProcedure } from "../../rules/contests/contest";
import { t } from "../../text";
import { rolledContext } from "../aftermath/card";
import { joinNames, ownsActor, personOf, wantedRolls, type CardView } from "../cards";

function traitsText({ core, cultivation }: Roller): string {
  return [t(`KTB.core.${core}`), ...(cultivation ? [t(`KTB.cultivation.${cultivation}`)] : [])].join(" + ");
}

function resultOf(contest: Contest): string | null {
  const first = contest.rollers.filter((roller) => roller.rolled && standingOf(contest, roller) === 1);
  const names = joinNames(first.map(({ who }) => personOf(who).name));
  return first.length === 0 ? null : t(first.length > 1 ? "KTB.contest.tie" : "KTB.contest.wins", { names });
}

export function contestView(action: Action<typeof contestProcedure>): CardView {
  const contest = action.state;
  const { against, reason } = contest;
  const opposed = against === "eachOther";
  const ranked = opposed && isAllRolled(contest);
  // A hidden rival must be owned up to, but nobody need know that a hidden fighter was asked too.
  const shown = contest.rollers.filter(({ who }) => opposed || !personOf(who).unseen);
  const traits = new Set(shown.map(traitsText));
  const rollers = shown
    .toSorted((a, b) => (ranked ? standingOf(contest, a) - standingOf(contest, b) : 0))
    .map((roller) => {
      const { name, unseen } = personOf(roller.who);
      return {
        name,
        standing: ranked && shown.length > 2 && standingOf(contest, roller),
        traits: traits.size > 1 && !unseen && traitsText(roller),
        rolled: roller.rolled && !unseen && rolledContext(roller.rolled),
        forgone: roller.rolled === null,
        judged: !!roller.rolled && typeof against === "number",
        success: typeof against === "number" && strikesBy(roller) >= against,
        place: contest.rollers.indexOf(roller),
        mayForgo: roller.rolled === undefined && ownsActor(roller.who.actor),
      };
    });
  const awaited = shown.filter(({ who }) => wantedRolls(action).some(({ actor }) => actor === who.actor));
  return {
    title: t(opposed ? "KTB.contest.mode.opposed" : "KTB.check.plain"),
    subtitle: typeof against === "number" ? `${t("KTB.common.demand")} ${against}` : undefined,
    context: { reason, traits: traits.size === 1 && [...traits][0], rollers, result: ranked && resultOf(contest) },
    waiting: awaited.map(({ who }) => personOf(who).name),
  };
}
