import { expect, it, vi } from "vitest";
import { findFightPlace } from "../../../../src/rule-sets/bhakashal/rules/members";
import { Table } from "./table";

vi.mock("../../../../src/api/toolkit/applications", () => ({}));
vi.mock("../../../../src/foundry/text", () => ({ t: (key) => key }));
// The table has by now set up the Foundry classes that the toolkit extends.
const { prepareRow } = await import("../../../../src/rule-sets/bhakashal/applications/tracker-row");

it("says that the declared weapon is ruined, until another is declared", () => {
  const table = new Table().begin().declare({ toru: [1, "Bardiche", "mharal"] });
  const row: any = { id: "toru", owned: false, friendly: true };
  const readStatus = () => prepareRow(findFightPlace("toru", table.world)!, row, []).status;
  expect(readStatus()).toBe("Bardiche");
  table.set("toru.Bardiche", { ruined: true });
  expect(readStatus()).toBe("KTB.bhakashal.lostItem");
  table.must("declare", { actor: "toru", item: "Broadsword" });
  expect(readStatus()).toBe("Broadsword");
});
