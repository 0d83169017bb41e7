import { answersForActor, ownsActor, personOf, postDice, type CardClick, type CardKind } from "../../../apps/cards";
import { act, type Action } from "../../../referee";
import type { RollRequest } from "../../../rules/procedure/procedure";
import { chooserOf, deedProcedure } from "../rules/deed";
import type { DiceRequest } from "../rules/fight";
import { luckOffers } from "../rules/lines";
import type { Line } from "../rules/state";
import { othersThan } from "./dialog";
import { deedTitle, linesContext } from "./lines";

export function rollDice(action: Action, request: RollRequest): Promise<void> {
  return postDice(action, request, (request as DiceRequest).dice.map((size) => `1d${size}`).join("+"));
}

/** Sends a control's value as the intent that its `data-type` names. */
function choose({ action, data, target }: CardClick<typeof deedProcedure>): unknown {
  const { value } = target as HTMLInputElement;
  const line = Number(data.line);
  return act(
    action,
    data.type === "turn"
      ? { type: "turn", line, target: JSON.parse(value) }
      : { type: "critical", line, effect: value },
  );
}

export const DEED_CARD: CardKind<typeof deedProcedure> = {
  procedure: deedProcedure,
  template: "bhakashal/deed",
  view({ state: deed }) {
    const { parties, lines, asked, step } = deed;
    const people = parties.map((party) => ({ ...party, name: personOf(party).name, owned: ownsActor(party.actor) }));
    const more = (line: Line): object => {
      const seat = chooserOf(deed, line);
      const mine = asked.includes(seat) && people[seat]?.owned;
      return { mine, offers: mine && luckOffers(line, lines, step === "rollers") };
    };
    return {
      title: deedTitle(deed),
      subtitle: people[0]?.name,
      waiting: step === "roll" ? undefined : asked.map((seat) => people[seat]?.name ?? ""),
      context: {
        ...deed,
        people,
        lines: linesContext(lines, more),
        others: step === "rollers" && parties[0] && othersThan(parties[0]),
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
