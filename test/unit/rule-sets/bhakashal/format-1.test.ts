import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, it } from "vitest";
import { actionWorkflow } from "../../../../src/rule-sets/bhakashal/rules/action";
import { fightWorkflow } from "../../../../src/rule-sets/bhakashal/rules/fight";
import { listOutcomes } from "../../../../src/rule-sets/bhakashal/rules/lines";

/** The saved world holds one document on each line. */
function replay(workflow) {
  const lines = readFileSync("test/worlds/0.1.0.json", "utf8").split("\n");
  const card = JSON.parse(lines.find((line) => line.includes(`"kind":"${workflow.kind}"`))!.replace(/,$/, ""));
  const events = Object.values<any>(card.system.events).flatMap((entry) => entry.e ?? []);
  return events.reduce(
    (state, event) => workflow.evolve(state, v.parse(workflow.schemas.event, event)),
    workflow.initial,
  );
}

it("reads an attack that 0.1.0 stored", () => {
  const action = replay(actionWorkflow);
  expect(action.participants.map(({ actor }) => actor).slice(0, 2)).toEqual(["hero1", "goon1"]);
  expect(action.lines[0]).toMatchObject({ item: { name: "claw" }, target: 1, faces: [20, 1] });
  expect(listOutcomes(action)[0]!.tier).toBe(3);
});

it("reads a fight that 0.1.0 stored", () => {
  const fight = replay(fightWorkflow);
  expect(fight).toMatchObject({ combat: "Combat.road", feet: 60 });
  expect(fight.plans).toHaveLength(4);
});
