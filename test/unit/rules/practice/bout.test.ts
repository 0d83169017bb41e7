import { expect, it } from "vitest";
import { getRollRequest } from "../../../../src/rules/exchange/rolls";
import { getOpenRank } from "../../../../src/rules/exchange/state";
import { LESSONS, PracticeFight } from "../../../../src/rules/practice/practice-fight";
import { seeded } from "../../../../tools/simulate/play/chance";
import { randomFlurryCommand, randomSelection } from "../../../../tools/simulate/play/random-player";

const NAMES = { learner: "Pilgrim", goon: "Thug", sword: "Jian", club: "Cudgel", art: "Red Footnote" };

/** Plays to the end by the hints alone, and returns them. */
function play(bout, select, flurry) {
  const hints = [];
  for (let step = 0; bout.hint !== "over"; step += 1) {
    const { hint, table } = bout;
    const [learner] = table.exchange.fighters;
    const request = getRollRequest(table, learner);
    hints.push(hint);
    expect(step).toBeLessThan(100);
    expect(bout.paused).toBe(hint === "landing");
    if (hint === "landing") bout.land();
    else if (request) expect(bout.roll(request, request.choice)).toBeNull();
    else if (hint === "counter" || hint === "commit") expect(bout.act(flurry(table, learner))).toBeNull();
    else expect(bout.ready(select(table))).toBeNull();
  }
  return hints;
}

it("takes a learner who follows its hints through every Rank and a Counter", () => {
  const strike = (table) => {
    const part = { minor: "torso", major: "leftArm", critical: "head" }[getOpenRank(table.exchange).rank];
    return [{ type: "wound", target: 1, part }];
  };
  const pass = (table) => ({ type: "pass", seat: 0, seen: getOpenRank(table.exchange).declarations.length });
  const hints = play(new PracticeFight(NAMES, seeded(1).die, "basics"), strike, pass);
  expect(hints).toEqual(expect.arrayContaining(["roll", "minor", "counter", "landing", "major", "critical"]));
});

it("ends with no GM, whatever the dice and the learner do", () => {
  const seen = new Set();
  for (let seed = 0; seed < 200; seed += 1) {
    const chance = seeded(seed);
    const hints = play(
      new PracticeFight(NAMES, chance.die, LESSONS[seed % 4] ?? "free"),
      (table) => randomSelection(table, 0, chance),
      (table, learner) => randomFlurryCommand(table, learner, chance),
    );
    for (const hint of hints) seen.add(hint);
  }
  expect(seen).toContain("commit");
});
