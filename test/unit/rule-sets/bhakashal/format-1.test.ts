import { readFileSync } from "node:fs";
import * as v from "valibot";
import { expect, it } from "vitest";
import { actionWorkflow } from "../../../../src/rule-sets/bhakashal/rules/action";
import { fightWorkflow } from "../../../../src/rule-sets/bhakashal/rules/fight";
import { listOutcomes } from "../../../../src/rule-sets/bhakashal/rules/lines";
import { reverseChanges } from "../../../../src/rules/undo/reverse-changes";
import { Table } from "./table";

/** The saved world holds one document on each line. */
function readEntries(workflow) {
  const lines = readFileSync("test/worlds/0.1.0.json", "utf8").split("\n");
  const card = JSON.parse(lines.find((line) => line.includes(`"kind":"${workflow.kind}"`))!.replace(/,$/, ""));
  return Object.values<any>(card.system.events);
}

function replay(workflow) {
  const events = readEntries(workflow).flatMap((entry) => entry.e ?? []);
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

it("undoes an attack that 0.1.0 stored, and leaves a blow that was struck since", () => {
  const table = new Table();
  const changes = readEntries(actionWorkflow)
    .flatMap((entry) => entry.c ?? [])
    .filter(([uuid]) => uuid === "goon1")
    .map(([, path, before, after]) => ({ uuid: "cuthross", path, before, after }));
  table.world.apply(changes);
  expect([table.hp("cuthross"), table.cards("cuthross")]).toEqual([5, 4]);
  table.attack("layam", "Spear", "cuthross", [14, 2]).finish();
  const undo = reverseChanges(changes, table.world);
  table.world.apply(undo.changes);
  expect([undo.conflicts, table.hp("cuthross"), table.cards("cuthross"), table.sheet("cuthross").mounted]).toEqual([
    [],
    14,
    0,
    true,
  ]);
});
