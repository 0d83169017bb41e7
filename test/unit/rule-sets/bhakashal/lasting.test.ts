import { describe, expect, it } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { actionWorkflow } from "../../../../src/rule-sets/bhakashal/rules/action";
import { listFreedCaptives, listThrownRiders } from "../../../../src/rule-sets/bhakashal/rules/endings";
import { findFighter } from "../../../../src/rule-sets/bhakashal/rules/fighter";
import { CRITICAL, criticalShape } from "../../../../src/rule-sets/bhakashal/rules/shapes";
import { reverseChanges } from "../../../../src/rules/undo/reverse-changes";
import { DECAY, LANYARD, Table } from "./table";

const listFighters = ({ world }: Table) => world.data.actors.map(({ uuid }) => findFighter(world, uuid)!);
const uuids = (fighters) => fighters.map(({ uuid }) => uuid);
const swing = (table, actor, item, target) => table.open(actor, { mode: "attack", item, targets: [target] });

/** Toru's chain does 3 damage, with this critical. */
function landCritical(table: Table, target: string, name: string) {
  const action = table.attack("toru", "Battle Chain", target, [20, 3]);
  expect(action.act({ type: "critical", line: 0, name })).toBeNull();
  return action.finish();
}

describe("a critical", () => {
  it("Trip costs its victim 2 and gives their foes 2, for this round and the next", () => {
    const table = new Table();
    landCritical(table, "mharal", "trip");
    const readAt = (time) => {
      table.world.data.time = time;
      const [own, foes] = [swing(table, "mharal", "Naginata", "toru"), swing(table, "layam", "Spear", "mharal")];
      return [own.modifiers().prone, foes.modifiers().targetProne];
    };
    expect([table.hp("mharal"), readAt(119), readAt(120)]).toEqual([16, [-2, 2], [undefined, undefined]]);
  });

  it("Disarm takes the declared weapon for as long, and leaves the others", () => {
    const table = new Table().begin().declare({ layam: [null, "Longsword"] });
    const action = table.attack("toru", "Battle Chain", "layam", [20, 3], { gm: true });
    action.act({ type: "critical", line: 0, name: "disarm" });
    expect(action.finish().state.results.at(-1)).toMatchObject({ what: "disarmed", weapon: "Longsword" });
    const declare = (item) => table.tell("declare", { actor: "layam", item });
    expect([declare("Longsword"), declare("Spear")]).toEqual(["bhakashal.noItem", undefined]);
    table.world.data.time = 120;
    expect(declare("Longsword")).toBeUndefined();
  });

  it("Disarm cannot take a claw", () => {
    const table = new Table();
    expect(landCritical(table, "julki", "disarm").state.results.map(({ what }) => what)).toEqual(["hurt"]);
    expect(swing(table, "julki", "Claw", "toru").refused).toBeUndefined();
  });

  it.each(["Brain", " CLEAVE"])("a GM's own, called %j, applies itself in place of any of that name", (name) => {
    const table = new Table();
    const system = { ...criticalShape.create(), extraDamage: 4, condition: "stunned", lasts: 0 };
    (table.world.actor("toru")!.items as object[]).push({ id: "own", uuid: "toru.own", type: CRITICAL, name, system });
    landCritical(table, "mharal", name);
    table.world.data.time = 86_400;
    expect([table.hp("mharal"), swing(table, "mharal", "Naginata", "toru").refused]).toEqual([12, "bhakashal.unable"]);
  });
});

describe("a spell", () => {
  const cast = (table, item, more) => {
    const start = { mode: "cast", who: table.who("mharal"), item, ...more };
    return new LocalRun(actionWorkflow, table.world, table.die).open(start, false);
  };
  /** From the centre of Mharal's token. An aim's elevation is in metres. */
  const aimAt = (feet, elevation = 0) => ({
    aim: { scene: "Scene", x: 25 + feet * 10, y: 25, direction: 0, elevation },
  });
  const tooFar = (feet) => ({ refused: "bhakashal.outOfReach", data: { feet, reach: 60 } });

  it("is refused past its range or its radius, by the caster's level", () => {
    const table = new Table({ places: { mharal: 0 } });
    expect([aimAt(60), aimAt(65), { feet: 61 }].map((more) => cast(table, DECAY, more))).toEqual([
      null,
      tooFar(65),
      tooFar(61),
    ]);
    expect(cast(table, DECAY, { ...aimAt(60), radius: 31 })).toEqual({
      refused: "bhakashal.tooWide",
      data: { radius: 31, most: 30 },
    });
  });

  it("counts elevation, to a point and to a target", () => {
    const table = new Table({ places: { mharal: 0, toru: 60 } });
    const bind = () => cast(table, LANYARD, { targets: [table.who("toru")] });
    expect(bind()).toBeNull();
    table.world.write("Token.mharal", "elevation", 80);
    expect([cast(table, DECAY, aimAt(60)), cast(table, DECAY, aimAt(60, 24))]).toEqual([tooFar(100), null]);
    expect(bind()).toMatchObject({ refused: "bhakashal.outOfReach" });
  });

  it("frees those in its rope when it is ended early", () => {
    const table = new Table();
    table.cast("mharal", LANYARD, 1, ["toru", "layam"]);
    table.set("borgam", { rope: 5 });
    expect(listFreedCaptives(listFighters(table))).toEqual([]);
    table.set("mharal", { ongoing: [] });
    expect(uuids(listFreedCaptives(listFighters(table)))).toEqual(["toru", "layam"]);
  });
});

describe("a mount that falls", () => {
  it("to a blow outside a fight drops its rider, and an undo seats him again", () => {
    const table = new Table({ places: { mharal: 0, julki: 0, layam: 5 } });
    table.set("mharal", { mounted: true });
    table.set("julki", { "hp.value": 1 });
    const { changes } = table.attack("layam", "Spear", "julki", [9, 5]).finish();
    expect(table.sheet("mharal").mounted).toBe(false);
    table.world.apply(reverseChanges(changes, table.world).changes);
    expect([table.sheet("mharal").mounted, table.hp("julki")]).toEqual([true, 1]);
  });

  it("by an edit throws its own rider and no other", () => {
    const table = new Table();
    table.set("mharal", { mounted: true });
    table.set("toru", { mount: "borgam", mounted: true });
    const thrownAt = (hp) => {
      table.set("julki", { "hp.value": hp });
      return uuids(listThrownRiders(findFighter(table.world, "julki")!, listFighters(table)));
    };
    expect([thrownAt(1), thrownAt(0)]).toEqual([[], ["mharal"]]);
  });
});
