import { countRolledStrikes } from "../../rules/checks/request";
import { checkRequestWorkflow, isAllRolled, getStanding } from "../../rules/check-request/workflow";
import { t } from "../../foundry/text";
import { identify, listRollRequests } from "../chat";
import type { WorkflowDefinition } from "../chat/register-workflow-card";

export const CHECK_REQUEST_CARD: WorkflowDefinition<typeof checkRequestWorkflow> = {
  workflow: checkRequestWorkflow,
  template: "check-request/card",
  title: ({ against }) => t(against === "eachOther" ? "KTB.contest.mode.opposed" : "KTB.check.plain"),
  parties: ({ rollers }) => rollers.map(({ who }) => who),
  view(run) {
    const contest = run.state;
    const { against } = contest;
    const opposed = against === "eachOther";
    const judged = typeof against === "number";
    const secret = !!contest.blind && !game.user.isGM;
    const ranked = !secret && opposed && isAllRolled(contest);
    const rollers = contest.rollers
      .map((roller, place) => ({
        ...roller,
        ...identify(roller.who),
        place,
        standing: ranked ? getStanding(contest, roller) : 0,
        strikes: countRolledStrikes(roller.rolled),
      }))
      // A hidden rival must be owned up to, but nobody need know that a hidden fighter was asked too.
      .filter(({ unseen }) => opposed || !unseen)
      .sort((a, b) => a.standing - b.standing);
    const awaited = rollers.filter(({ who }) => listRollRequests(run).some(({ actor }) => actor === who.actor));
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
