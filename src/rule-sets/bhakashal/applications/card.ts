import {
  answersForActor,
  identify,
  ownsActor,
  postDice,
  sendCommand,
  world,
  type CardClick,
  type CardDefinition,
  type WorkflowRun,
} from "../../../api/toolkit/applications";
import type { RollRequest } from "../../../api/toolkit/rules";
import { actionWorkflow } from "../rules/action";
import { type DiceRequest } from "../rules/dice-request";
import { listOutcomes } from "../rules/lines";
import { getChooser, listLuckOffers } from "../rules/luck-offers";
import { type RollLine } from "../rules/state";
import { listOtherFighters } from "./dialog";
import { getActionTitle, prepareRollLineViews } from "./lines";

export function rollDice(run: WorkflowRun, request: RollRequest): Promise<void> {
  return postDice(run, request, (request as DiceRequest).dice.map((size) => `1d${size}`).join("+"));
}

/** Sends a control's value as the command that its `data-type` names. */
function choose({ run, data, target }: CardClick<typeof actionWorkflow>): unknown {
  const { value } = target as HTMLInputElement;
  const line = Number(data.line);
  return sendCommand(
    run,
    data.type === "turn" ? { type: "turn", line, target: JSON.parse(value) } : { type: "critical", line, name: value },
  );
}

export const ACTION_CARD: CardDefinition<typeof actionWorkflow> = {
  workflow: actionWorkflow,
  template: "rule-sets/bhakashal/deed",
  title: getActionTitle,
  view({ state: action }) {
    const { participants, lines, asked, step } = action;
    const people = participants.map((party) => ({
      ...party,
      name: identify(party).name,
      owned: ownsActor(party.actor),
    }));
    const getChoices = (line: RollLine): object => {
      const seat = getChooser(action, line);
      const mine = asked.includes(seat) && people[seat]?.owned;
      return { mine, offers: mine && listLuckOffers(action, line, world) };
    };
    return {
      subtitle: people[0]?.name,
      waiting: step === "roll" ? undefined : asked.map((seat) => people[seat]?.name ?? ""),
      context: {
        ...action,
        people,
        lines: prepareRollLineViews(lines, listOutcomes(action)).map((line) => ({ ...line, ...getChoices(line) })),
        others: step === "rollers" && participants[0] && listOtherFighters(participants[0]),
      },
    };
  },
  clicks: { choose },
  changes: { choose },
  asks: ({ state: { step, asked, participants } }) =>
    asked.filter((seat) => answersForActor(participants[seat]?.actor ?? "")).map((seat) => step + seat),
  participants: ({ participants }) => participants,
  roll: rollDice,
};
