import { expect, it } from "vitest";
import { numberGroupNames } from "../../../../src/rules/character/quick-goon";
import { followRename } from "../../../../src/rules/targeting/renaming";

it("counts on from a name that ends in a number", () => {
  expect(numberGroupNames("Monk 1", 2, [])).toEqual(["Monk 1", "Monk 2"]);
  expect(numberGroupNames("Monk 1", 2, ["Monk 1", "Monk 2"])).toEqual(["Monk 3", "Monk 4"]);
  expect(numberGroupNames("Agent 47", 1, [])).toEqual(["Agent 47"]);
});

it("renames a token with its actor, and keeps its number or its disguise", () => {
  const renamed = ["Monk", "Monk 2", "Monk (3)", "Monkey", "Beggar"].map((name) => followRename(name, "Monk", "Nun"));
  expect(renamed).toEqual(["Nun", "Nun 2", "Nun (3)", "Monkey", "Beggar"]);
});
