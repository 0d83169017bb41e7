import {
  answersForActor,
  postDice,
  sendCommand,
  type CardClick,
  type CardDefinition,
  type WorkflowRun,
} from "../../../api/toolkit/applications";
import type { RollRequest } from "../../../api/toolkit/rules";
import { actionWorkflow } from "../rules/action";
import { type DiceRequest } from "../rules/dice-request";
import { getActionTitle } from "./lines";
import { prepareActionContext } from "./card-context";
import { getParticipantName } from "./card-line";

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
  template: "rule-sets/bhakashal/action",
  title: getActionTitle,
  view({ state: action }) {
    const asked = action.asked.map((participant) => getParticipantName(action, participant));
    return {
      subtitle: getParticipantName(action, 0),
      waiting: action.step === "roll" ? undefined : asked,
      context: prepareActionContext(action),
    };
  },
  clicks: { choose },
  changes: { choose },
  asks: ({ state: { step, asked, participants } }) =>
    asked.filter((seat) => answersForActor(participants[seat]?.actor ?? "")).map((seat) => step + seat),
  participants: ({ participants }) => participants,
  roll: rollDice,
};
