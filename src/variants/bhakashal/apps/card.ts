import { answersForActor, ownsActor, personOf, postDice, type CardKind } from "../../../apps/cards";
import { act, type Action } from "../../../referee";
import type { RollRequest } from "../../../rules/procedure/procedure";
import { chooserOf, deedProcedure } from "../rules/deed";
import type { DiceRequest } from "../rules/fight";
import { GENERAL_CRITICALS, luckOffers } from "../rules/lines";
import { othersThan } from "./dialog";
import { deedTitle, linesContext } from "./lines";

export function rollDice(action: Action, request: RollRequest): Promise<void> {
  return postDice(action, request, (request as DiceRequest).dice.map((size) => `1d${size}`).join("+"));
}

export const DEED_CARD: CardKind<typeof deedProcedure> = {
  procedure: deedProcedure,
  template: "bhakashal/deed",
  view({ state: deed }) {
    const { parties, lines, asked, step, harms } = deed;
    const people = parties.map((party, seat) => ({ seat, name: personOf(party).name, owned: ownsActor(party.actor) }));
    const awaited = people.filter(({ seat }) => asked.includes(seat));
    return {
      title: deedTitle(deed),
      subtitle: people[0]?.name,
      waiting: awaited.length > 0 ? awaited.map(({ name }) => name) : undefined,
      context: {
        ...deed,
        awaited,
        harms: harms.map((harm) => ({ ...harm, ...people[harm.seat] })),
        lines: linesContext(lines, (line) => {
          const isMine = awaited.some(({ seat, owned }) => owned && seat === chooserOf(deed, line));
          const isRoller = isMine && step === "rollers";
          const turns = isRoller && line.use === "bite" && parties[0] ? othersThan(parties[0]) : [];
          return {
            roller: people[line.seat]?.name,
            target: people[line.at]?.name,
            offers: isMine && luckOffers(line, lines, isRoller),
            invented: ![...line.effects, ...GENERAL_CRITICALS].includes(line.effect),
            choices: isRoller && [...new Set([...line.effects, ...GENERAL_CRITICALS])],
            turns: turns.map(({ who, name }) => ({ ...who, name, on: who.actor === parties[line.at]?.actor })),
          };
        }),
      },
    };
  },
  clicks: {
    critical: ({ action, data }) =>
      act(action, { type: "critical", line: Number(data.line), effect: data.effect ?? "" }),
  },
  changes: {
    invent: ({ action, data, target }) =>
      act(action, { type: "critical", line: Number(data.line), effect: (target as HTMLInputElement).value }),
    turn: ({ action, data, target }) =>
      act(action, { type: "turn", line: Number(data.line), target: JSON.parse((target as HTMLSelectElement).value) }),
  },
  asks: ({ state: { step, asked, parties } }) =>
    asked.filter((seat) => answersForActor(parties[seat]?.actor ?? "")).map((seat) => step + seat),
  who: ({ state }, actor) => state.parties.find((party) => party.actor === actor),
  roll: rollDice,
};
