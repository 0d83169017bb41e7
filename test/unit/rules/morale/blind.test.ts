import { expect, test } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { blastWorkflow } from "../../../../src/rules/blast/workflow";
import { hazardWorkflow } from "../../../../src/rules/hazard/workflow";
import { loaded, roll, sheet, wanderer, worldOf } from "./cast";

test.each([true, false])("a fall and the Morale Check after it are asked for blind: %s", (blind) => {
  const world = worldOf([wanderer("a", { "cores.motorics": 1 })]);
  const fall = new LocalRun(hazardWorkflow, world, loaded());
  fall.open({ who: { actor: "a" }, parts: ["head"], fall: 5, blind }, true);
  expect(fall.wanted.map((request) => !!request.blind)).toEqual([blind]);
  roll(fall, "a", 1);
  expect(sheet(world, "a").body.head).toEqual(["dire"]);
  expect(fall.wanted.map((request) => [request.kind, !!request.blind])).toEqual([["morale", blind]]);
});

test.each([true, false])("a Blast's dodge is asked for blind: %s", (blind) => {
  const blast = new LocalRun(blastWorkflow, worldOf([wanderer("a")]), loaded());
  const extent = { shape: "circle", radius: 3, fringe: 1 } as const;
  const check = { core: "wits", cultivation: "thewsAndSinews", demand: 1 } as const;
  const charge = { name: "Fuel", severity: "dire", extent, ...check } as const;
  blast.open({ cause: { charge }, where: [{ who: { actor: "a" }, zone: "core" }], blind }, true);
  expect(blast.wanted.map((request) => [request.kind, !!request.blind])).toEqual([["dodge", blind]]);
});
