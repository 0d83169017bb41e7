import { exchangeWorkflow } from "../../rules/exchange/workflow";
import type { CardDefinition } from "../chat";
import { findRepeatStarter, prepareCardContent } from "./card-context";
import { promptInterrupt, promptJoin } from "./enter";
import { listFollowUps } from "./follow-ups";
import { fightAgain } from "./launch";
import { showExchange } from "./opener";
import { t } from "../../foundry/text";

export const EXCHANGE_CARD: CardDefinition<typeof exchangeWorkflow> = {
  workflow: exchangeWorkflow,
  template: "exchange/card",
  title: () => t("KTB.check.melee"),
  // Someone who left and came back has two entries, and the later one counts.
  participants: ({ fighters }) => fighters.toReversed(),
  view: prepareCardContent,
  clicks: {
    open: ({ run }) => showExchange(run.key),
    join: ({ run }) => promptJoin(run),
    interrupt: ({ run }) => promptInterrupt(run),
    followUp: ({ run, data }) =>
      listFollowUps(run)
        .find(({ id }) => id === data.id)
        ?.start(),
    again: ({ run }) => fightAgain(run, findRepeatStarter(run.state) ?? 0),
  },
};
