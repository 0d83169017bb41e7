import { expect, it } from "vitest";
import { toCharacter } from "../../../../src/rules/character/character";
import { createActorSnapshot, createItemSnapshot } from "../../../../src/rules/character/factories";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import { directWoundWorkflow } from "../../../../src/rules/direct-wound/workflow";

const HURT = {
  "parts.torso.wounds": ["dire", "flesh"],
  "parts.leftLeg.wounds": ["mortal"],
  "parts.head.wounds": ["flesh"],
};

function decree(terms, { values = {}, items = [], party = ["a"], faces = [] } = {}) {
  const world = new MemoryWorld({
    actors: [createActorSnapshot("wanderer", "a", values, items), createActorSnapshot("wanderer", "b")],
  });
  const action = new LocalRun(directWoundWorkflow, world, () => faces.shift());
  const rejection = action.open({
    party: party.map((actor) => ({ actor })),
    terms: { count: 1, reason: "", ...terms },
  });
  const wounds = (uuid = "a") =>
    Object.fromEntries(Object.entries(toCharacter(world.actor(uuid)).body).filter(([, track]) => track.length > 0));
  return { action, rejection, wounds };
}

it("wounds everyone named, after Soak", () => {
  const items = [createItemSnapshot("armor", "helmet", { worn: true, "soak.head": 1 })];
  const { wounds } = decree({ verb: "wound", part: "head", severity: "flesh", count: 2 }, { items, party: ["a", "b"] });
  expect([wounds("a"), wounds("b")]).toEqual([{ head: ["flesh"] }, { head: ["flesh", "flesh"] }]);
});

it("rolls a Part for each Wound when none is named", () => {
  const { wounds } = decree({ verb: "wound", severity: "flesh", count: 2 }, { faces: [1, 6] });
  expect(wounds()).toEqual({ rightLeg: ["flesh"], head: ["flesh"] });
});

it("asks for a Morale Check when its Wounds shake someone", () => {
  const { action } = decree({ verb: "wound", part: "leftArm", severity: "dire", count: 3 });
  expect(action.wanted).toMatchObject([{ actor: "a", kind: "morale" }]);
});

it.each([
  [{}, { torso: ["dire", "flesh"], head: ["flesh"] }],
  [{ count: 18 }, {}],
  [{ part: "torso" }, { torso: ["flesh"], leftLeg: ["mortal"], head: ["flesh"] }],
  [
    { severity: "flesh", count: 18 },
    { torso: ["dire"], leftLeg: ["mortal"] },
  ],
])("heals the worst that fit %j", (terms, left) => {
  expect(decree({ verb: "heal", ...terms }, { values: HURT }).wounds()).toEqual(left);
});

it.each([
  [{ verb: "heal", part: "leftArm" }, ["a"], "nothingToHeal"],
  [{ verb: "heal" }, ["a", "a"], "namedTwice"],
  [{ verb: "heal" }, ["a", "gone"], "attack.fighterGone"],
  [{ verb: "wound" }, ["a"], "malformed"],
])("refuses %j for %j", (terms, party, refused) => {
  const { rejection, action } = decree(terms, { values: HURT, party });
  expect([rejection?.refused, action.changes]).toEqual([refused, []]);
});

it("lets an owner do it to one fighter, and only a GM to several", () => {
  const mayOpen = (...actors) => directWoundWorkflow.mayOpen({ party: actors.map((actor) => ({ actor })) } as any);
  expect([mayOpen("a"), mayOpen("a", "b")]).toEqual([{ owner: "a" }, "gm"]);
});
