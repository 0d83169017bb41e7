import {
  answersForActor,
  identify,
  ownsActor,
  postDice,
  sendCommand,
  type CardClick,
  type CardDefinition,
  type WorkflowRun,
} from "../../../api/toolkit/applications";
import type { RollRequest } from "../../../api/toolkit/rules";
import { getChooser, deedWorkflow } from "../rules/deed";
import type { DiceRequest } from "../rules/fight";
import { listLuckOffers } from "../rules/lines";
import type { RollLine } from "../rules/state";
import { listOtherFighters } from "./dialog";
import { getDeedTitle, prepareRollLinesContext } from "./lines";

export function rollDice(run: WorkflowRun, request: RollRequest): Promise<void> {
  return postDice(run, request, (request as DiceRequest).dice.map((size) => `1d${size}`).join("+"));
}

/** Sends a control's value as the intent that its `data-type` names. */
function choose({ run, data, target }: CardClick<typeof deedWorkflow>): unknown {
  const { value } = target as HTMLInputElement;
  const line = Number(data.line);
  return sendCommand(
    run,
    data.type === "turn"
      ? { type: "turn", line, target: JSON.parse(value) }
      : { type: "critical", line, effect: value },
  );
}

export const DEED_CARD: CardDefinition<typeof deedWorkflow> = {
  workflow: deedWorkflow,
  template: "rule-sets/bhakashal/deed",
  view({ state: deed }) {
    const { parties, lines, asked, step } = deed;
    const people = parties.map((party) => ({ ...party, name: identify(party).name, owned: ownsActor(party.actor) }));
    const more = (line: RollLine): object => {
      const seat = getChooser(deed, line);
      const mine = asked.includes(seat) && people[seat]?.owned;
      return { mine, offers: mine && listLuckOffers(line, lines, step === "rollers") };
    };
    return {
      title: getDeedTitle(deed),
      subtitle: people[0]?.name,
      waiting: step === "roll" ? undefined : asked.map((seat) => people[seat]?.name ?? ""),
      context: {
        ...deed,
        people,
        lines: prepareRollLinesContext(lines, more),
        others: step === "rollers" && parties[0] && listOtherFighters(parties[0]),
      },
    };
  },
  clicks: { choose },
  changes: { choose },
  asks: ({ state: { step, asked, parties } }) =>
    asked.filter((seat) => answersForActor(parties[seat]?.actor ?? "")).map((seat) => step + seat),
  who: ({ state }, actor) => state.parties.find((party) => party.actor === actor),
  roll: rollDice,
};
