import { strikesIn } from "../../rules/checks/request";
import { contestProcedure, isAllRolled, standingOf } from "../../rules/contests/contest";
import { t } from "../../text";
import { personOf, wantedRolls } from "../cards";
import type { ActionKind } from "../shared/action";

export const CONTEST_ACTION: ActionKind<typeof contestProcedure> = {
  procedure: contestProcedure,
  template: "contests/card",
  title: ({ against }) => t(against === "eachOther" ? "KTB.contest.mode.opposed" : "KTB.check.plain"),
  parties: ({ rollers }) => rollers.map(({ who }) => who),
  view(action) {
    const contest = action.state;
    const { against } = contest;
    const opposed = against === "eachOther";
    const judged = typeof against === "number";
    const secret = !!contest.blind && !game.user.isGM;
    const ranked = !secret && opposed && isAllRolled(contest);
    const rollers = contest.rollers
      .map((roller, place) => ({
        ...roller,
        ...personOf(roller.who),
        place,
        standing: ranked ? standingOf(contest, roller) : 0,
        strikes: strikesIn(roller.rolled),
      }))
      // A hidden rival must be owned up to, but nobody need know that a hidden fighter was asked too.
      .filter(({ unseen }) => opposed || !unseen)
      .sort((a, b) => a.standing - b.standing);
    const awaited = rollers.filter(({ who }) => wantedRolls(action).some(({ actor }) => actor === who.actor));
    return {
      subtitle: judged ? `${t("KTB.common.demand")} ${against}` : undefined,
      context: {
        rollers,
        judged: judged && !secret,
        secret,
        alike: new Set(rollers.map(({ core, cultivation }) => `${core} ${cultivation}`)).size === 1,
        winners: rollers.filter(({ rolled, standing }) => rolled && standing === 1).map(({ name }) => name),
      },
      waiting: awaited.map(({ name }) => name),
    };
  },
};
