import { readFileSync } from "node:fs";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { attackWorkflow } from "../../../../src/rule-sets/heavenly-weapons/rules/attack";
import { battleWorkflow } from "../../../../src/rule-sets/heavenly-weapons/rules/battle";
import { declarationWorkflow } from "../../../../src/rule-sets/heavenly-weapons/rules/declaration";
import { findDeclaration } from "../../../../src/rule-sets/heavenly-weapons/rules/turn";
import { Field, champion } from "./cast";

const saved = JSON.parse(readFileSync(new URL("../../../worlds/0.1.0.json", import.meta.url), "utf8"));

function replay(workflow, events = readSavedEvents(workflow)) {
  return events.reduce(
    (state, event) => workflow.evolve(state, v.parse(workflow.schemas.event, event)),
    workflow.initial,
  );
}

function readSavedEvents({ kind }) {
  const { system } = saved.messages.find((message) => message.system?.kind === kind);
  return Object.values<any>(system.events).flatMap(({ e }) => e ?? []);
}

it("reads the cards of release 0.1.0", () => {
  expect(replay(attackWorkflow)).toMatchObject({ stage: "over", guard: "parry", owed: null, result: { levels: 12 } });
  expect(replay(declarationWorkflow)).toMatchObject({ surcharge: 3, paid: true, actionId: null });
  expect(replay(battleWorkflow)).toMatchObject({ stage: "over", landed: true, members: [{ actor: "host" }] });
});

it("reads a battle that release 0.1.0 left in mid-fight", () => {
  const member = { actor: "host", successes: 2, next: 0, acting: false, actions: 0 };
  const battle = replay(battleWorkflow, [
    { combat: "Combat", hour: 6, landed: true },
    { seats: [member] },
    { stage: "fighting", best: 2, seats: [member] },
    { tick: 0, seats: [{ ...member, acting: true, actions: 1 }] },
    { seats: [{ ...member, next: 3, actions: 1 }] },
    { tick: 3, seats: [{ ...member, next: 3, acting: true, actions: 2 }] },
    { passed: 3, landed: true },
  ]);
  expect(battle).toMatchObject({ stage: "fighting", tick: 3, landedTick: 3, members: [{ acting: true, actions: 2 }] });
});

describe("a declaration that release 0.1.0 stored outside a battle", () => {
  function open() {
    const state = replay(declarationWorkflow);
    const field = new Field(champion(state.champion));
    field.cards.set("old", { kind: declarationWorkflow.kind, state });
    return {
      field,
      hero: state.champion,
      surcharge: () => findDeclaration(field, field.force(state.champion))?.surcharge,
      isKept: () => declarationWorkflow.isStillNeeded!({ key: "old", state }, field),
    };
  }

  it("is in force, and its card outlasts a cleared chat", () => {
    const { surcharge, isKept } = open();
    expect([surcharge(), isKept()]).toEqual([3, true]);
  });

  it.each([
    ["a new declaration", (field, hero) => field.declare(hero).rejection, 0],
    ["a rest", (field, hero) => field.rest(hero).rejection, undefined],
    ["a battle", (field) => field.battle().act({ type: "end" }), undefined],
  ])("ends with %s", (_, end, left) => {
    const { field, hero, surcharge, isKept } = open();
    expect([end(field, hero), surcharge(), isKept()]).toEqual([null, left, false]);
  });
});
