import { expect, test } from "vitest";
import { listDefaultTags } from "../../../../src/rule-sets/bhakashal/rules/action-opening";
import { listIntactItems } from "../../../../src/rule-sets/bhakashal/rules/fighter";
import { countFallenForMorale } from "../../../../src/rule-sets/bhakashal/rules/members";
import { DECAY, LANYARD, Table } from "./table";

const column = (deed, name) => deed.outcomes().map((outcome) => outcome[name]);

test("the ambush of Mharal replays with the author's dice", () => {
  const table = new Table().begin([3, 0], [2, 3]);
  const { hp, cards, score } = table;
  const kit = (actor) =>
    listIntactItems(table.world.actor(actor) as any, "bhakashalWeapon", "bhakashalGear").map(({ name }) => name);

  /** Lands an attack, and checks its row of the table. */
  function row(deed, modifiers, totals, damage) {
    deed.finish();
    expect([deed.modifiers(), column(deed, "total"), column(deed, "damage")]).toEqual([modifiers, totals, damage]);
    return deed;
  }

  // Surprise
  table.set("mharal", { mounted: true });
  expect(table.fight.state).toMatchObject({ round: 0, feet: 30 });
  expect(table.ready()).toEqual(["toru", "layam", "borgam", "cuthross"]);
  const fromBehind = { weapon: 2, rear: 2, armor: 3, ac: 7 };
  row(table.attack("borgam", "Crossbow", "mharal", [3, 1], { tags: ["rear"], feet: 30 }), fromBehind, [17], [1]);
  row(table.attack("cuthross", "Crossbow", "mharal", [8, 1], { tags: ["rear"], feet: 30 }), fromBehind, [22], [2]);
  expect(hp("mharal")).toBe(16);
  const charge = { tags: ["charge"], feet: 30 };
  row(table.attack("layam", "Spear", "julki", [5, 8], charge), { weapon: 2, charge: 2, armor: 3, ac: 6 }, [18], [4]);
  expect(hp("julki")).toBe(36);
  table.dice.push(2);
  row(
    table.attack("toru", "Bardiche", "mharal", [10, 1, 2], charge),
    { weapon: 7, charge: 2, armor: 3, ac: 7 },
    [29],
    [6],
  );
  expect([hp("mharal"), cards("mharal"), table.sheet("mharal").mounted]).toEqual([10, 0, false]);
  table.must("next");

  // Round 1
  table.declare({
    ...{ layam: [4, "Spear", "julki"], borgam: [2, "Crossbow", "mharal"], cuthross: [3, "Crossbow", "mharal"] },
    ...{ julki: [3, "Claw", "layam"], toru: [5, "Bardiche", "mharal"], mharal: [2, "Jump"] },
  });
  expect(score("toru")).toBe(11);
  table.must("luck", { actor: "mharal", points: 1 });
  table.must("luck", { actor: "toru", points: 4 });
  expect(["mharal", "julki", "borgam", "cuthross", "layam", "toru"].map(score)).toEqual([2, 4, 5, 6, 7, 7]);
  expect([hp("mharal"), cards("mharal"), hp("toru")]).toEqual([9, 1, 22]);
  table.stepTo(2);
  expect(column(table.cast("mharal", "Jump", 54), "tier")).toEqual([1]);
  table.must("declare", { actor: "julki", item: "", text: "Springs after him" });
  table.stepTo(4);
  table.must("passed", { actor: "julki", on: true });
  table.stepTo(5);
  const inTrees = { weapon: 2, cover75: -7, armor: 3, ac: 7 };
  row(table.attack("borgam", "Crossbow", "mharal", [6, 1], { tags: ["cover75"], feet: 114 }), inTrees, [11], [0]);
  table.stepTo(6);
  table.dice.push(2, 3);
  const past = { tags: ["cover75"], targets: ["mharal", "toru", "layam"] };
  const stray = row(table.attack("cuthross", "Crossbow", "mharal", [7, 4], past), inTrees, [12, 18], [0, 3]);
  expect(stray.modifiers(1)).toEqual({ weapon: 2, rear: 2, armor: -1, ac: 7 });
  expect([stray.state.lines[1].faces[0], stray.state.lines[1].location, hp("layam"), cards("layam")]).toEqual([
    8, 3, 4, 0,
  ]);
  table.stepTo(7);
  for (const actor of ["toru", "layam"]) table.must("held", { actor, on: true });
  table.must("running", { actor: "toru", on: true });
  expect(table.feet("toru")).toBe(18);
  table.stepTo(10);
  table.set("mharal", { mounted: true });
  table.must("next");

  // Round 2: four charge through the woods, and the spell is quicker than any of them.
  const charges = (item, feet) => [null, item, "mharal", { charge: true, feet }] as any;
  for (const actor of ["toru", "layam", "borgam", "cuthross"]) table.must("woods", { actor, on: true });
  table.declare({
    ...{ toru: charges("Bardiche", 60), layam: charges("Spear", 60), mharal: [null, DECAY], julki: [6, ""] },
    ...{ borgam: charges("Broadsword", 72), cuthross: charges("Bastard Sword", 72) },
  });
  expect(["mharal", "toru", "borgam"].map(score)).toEqual([3, 7, 6]);
  table.stepTo(3);
  expect([table.feet("toru"), table.feet("borgam")]).toEqual([9, 12]);
  const decay = table.cast("mharal", DECAY, 13, ["layam", "toru"]);
  // The sheets list weapons first, and then armour.
  expect(decay.roll("1", { faces: [11, 18, 13, 2, 5], claim: null })).toBeNull();
  expect(decay.roll("2", { faces: [12, 14, 19, 2, 15, 9], claim: null })).toBeNull();
  expect(column(decay, "total").slice(6)).toEqual([12, 17, 19, 2, 15, 11]);
  expect(decay.luck("roll", 5, 11)).toBeUndefined();
  decay.finish();
  expect([kit("layam"), kit("toru"), hp("toru")]).toEqual([
    ["Longsword"],
    ["Broadsword", "Battle Chain", "Plate and Iron Mask"],
    17,
  ]);
  const parley = table.roll("mharal", { mode: "reaction", tags: ["opposed", "caster", "outnumbered"] }, [8]);
  expect(parley.outcomes()).toMatchObject([{ bonus: 22, total: 30, tier: 2 }]);

  // After the parley they begin again, out of the woods.
  table.must("end");
  table.begin().declare({
    ...{ toru: charges("Broadsword", 60), layam: charges("Longsword", 60), mharal: [null, "Naginata", "layam"] },
    ...{ borgam: [5, "Crossbow"], cuthross: [2, "Crossbow"], julki: [2, "Claw", "toru"] },
  });
  expect(["julki", "mharal", "cuthross", "borgam"].map(score)).toEqual([3, 4, 5, 8]);
  table.stepTo(3);
  const leap = { tags: ["leap", ...listDefaultTags("julki", "toru", table.world)] };
  const mauling = row(
    table.attack("julki", "Claw", "toru", [11, 4, 8, 3, 6, 4, 5, 2, 1, 1, 15, 2, 2], leap),
    { weapon: 7, charging: 2, leap: 2, armor: -1, ac: -1 },
    [20, 17, 15, 11, 24],
    [5, 2, 5, 0, 4],
  );
  expect(mauling.state.results.map(({ after }) => [after.hp, after.cards])).toEqual([
    [12, 1],
    [10, 2],
    [5, 3],
    [1, 4],
  ]);
  table.must("passed", { actor: "toru", on: true });
  table.stepTo(4);
  expect(table.ready()).toEqual(["mharal"]);
  // The printed blow forgets Layam's charge, and that his armour is gone.
  table.set("layam.Breastplate and Greaves", { ruined: false });
  row(
    table.attack("mharal", "Naginata", "layam", [9, 4], { tags: ["mounted"] }),
    { weapon: 5, mounted: 2, cards: -1, armor: -1, ac: 7 },
    [21],
    [8],
  );
  expect([hp("layam"), table.ready(), countFallenForMorale(table.fight.state, table.seats)]).toEqual([-4, [], 1]);
  table.must("stand");
  table.stepTo(5);
  for (const actor of ["borgam", "cuthross"]) table.must("passed", { actor, on: true });

  // Mharal and Julki each act again in this round, which only the GM can allow.
  table.cast("mharal", LANYARD, 1, ["toru", "borgam", "cuthross"], { gm: true });
  expect(table.ready()).toEqual([]);
  const last = table.attack("julki", "Claw", "cuthross", [7, 1, 10, 1, 17, 1, 1, 9, 1, 1, 20, 1, 1], {
    tags: ["leap"],
    gm: true,
  });
  expect(last.act({ type: "turn", line: 2, target: { actor: "borgam" } })).toBeNull();
  last.finish();
  expect([column(last, "bonus"), column(last, "total").slice(0, 4)]).toEqual([
    [19, 19, 20, 19, 19],
    [26, 29, 37, 28],
  ]);
  expect(last.state.results.map(({ points }) => points)).toEqual([5, 5, 12, 8]);
  expect([hp("cuthross"), hp("borgam"), hp("toru"), hp("mharal"), hp("julki")]).toEqual([0, 0, 1, 9, 36]);
  expect(table.dice).toEqual([]);
});
