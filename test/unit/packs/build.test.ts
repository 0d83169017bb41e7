import { readdirSync } from "node:fs";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { describe, expect, it } from "vitest";
import { packFiles } from "../../../tools/packs/cache";
import { expand } from "../../../tools/packs/documents";
import { idOf, readEntries } from "../../../tools/packs/sources";
import { readJson, readManifest, ROOT, write } from "../../../tools/project";
import { folderWith } from "../tools/folder";
import { check } from "./library";

const pack = (name, type) => ({ name, type, path: `packs/${name}` });
const manifest = { ...readManifest(ROOT), packs: [pack("items", "Item"), pack("actors", "Actor")] };
const sword = { name: "Sword", type: "weapon", img: "portraits/katana.svg", system: {} };
const guard = { name: "Guard", type: "goon", img: "portraits/pikeman.svg", system: {} };

function expanded({ item = {}, actor = {}, files = {} }) {
  const root = folderWith({
    "packs/items/a.yaml": { folder: "Blades", entries: { sword: { ...sword, ...item } } },
    "packs/actors/a.yaml": { entries: { guard: { ...guard, ...actor } } },
    ...files,
  });
  return expand({ manifest, entries: readEntries(root, manifest) }, check);
}

describe("an entry", () => {
  it("gains the model's defaults, its folder and its gear", () => {
    const packs = expanded({ item: { system: { reach: 2 } }, actor: { items: { "items/sword": { readied: true } } } });
    const [folder, item] = packs.get("items").values();
    expect(item).toMatchObject({ folder: folder._id, system: { reach: 2, severity: "dire", readied: false } });
    expect(packs.get("actors").get("actors/guard").items).toMatchObject([
      {
        img: "systems/kill-the-buddha/portraits/katana.svg",
        system: { reach: 2, readied: true },
        _stats: { coreVersion: "13.346", compendiumSource: `Compendium.kill-the-buddha.items.Item.${item._id}` },
      },
    ]);
  });

  it("has its Markdown and links turned into Foundry's", () => {
    const packs = expanded({ item: { system: { description: "**Issued** to a @UUID[actors/guard]." } } });
    expect(packs.get("items").get("items/sword").system.description).toBe(
      `<p><strong>Issued</strong> to a @UUID[Compendium.kill-the-buddha.actors.Actor.${idOf("actors/guard")}]{Guard}.</p>`,
    );
  });

  it.each([
    [{ item: { system: { raech: 2 } } }, "packs/items/a.yaml: items/sword: system.raech is not a field."],
    [{ item: { system: { reach: -1 } } }, "system.reach is -1, but would become 0."],
    [{ item: { system: { reach: "2" } } }, 'system.reach is "2", but would become 2.'],
    [{ item: { system: { severity: "grievous" } } }, "severity"],
    [{ item: { system: { tags: ["vorpal"] } } }, "tags"],
    [{ item: { type: "spell" } }, 'declares no Item type "spell"'],
    [{ item: { nmae: "Sword" } }, "nmae"],
    [{ item: { img: "sword.png" } }, "An image is an SVG in portraits/"],
    [{ item: { system: { description: "![A sword](sword.png)" } } }, "sword.png is not in the package."],
    [{ item: { system: { description: "@UUID[items/axe]" } } }, "The link to items/axe leads nowhere."],
    [{ actor: { items: { "items/axe": null } } }, "There is no item items/axe."],
    [{ actor: { items: { "items/sword": { redied: true } } } }, "actors/guard: system.redied is not a field."],
    [{ files: { "packs/items/b.yaml": { entries: { sword } } } }, "items/sword is already in packs/items/a.yaml."],
    [{ files: { "packs/spells/a.yaml": {} } }, "packs/spells/a.yaml: system.json declares no pack"],
    [{ files: { "packs/items/b.yaml": "entries: [" } }, "packs/items/b.yaml: "],
  ])("is refused for %j", (change, message) => {
    expect(() => expanded(change)).toThrow(message);
  });
});

describe("a table", () => {
  const project = (...ranges) => {
    const results = ranges.map((range) => ({ range, name: "Row" }));
    const table = { name: "Luck", img: "portraits/katana.svg", description: "Roll.", formula: "1d6", results };
    return {
      "system.json": { ...manifest, packs: [pack("t", "RollTable")] },
      "packs/t/a.yaml": { entries: { table } },
    };
  };

  it("needs exactly one result for each roll", async () => {
    await expect(packFiles(folderWith(project([1, 5])))).rejects.toThrow("A roll of 6 has 0 results.");
    await expect(packFiles(folderWith(project([1, 3], [3, 6])))).rejects.toThrow("A roll of 3 has 2 results.");
  });

  it("reads back from the shipped files, and follows a change to its source", async () => {
    const root = folderWith(project([1, 6]));
    await packFiles(root);
    write(join(root, "packs/t/a.yaml"), JSON.stringify(project([1, 2], [3, 6])["packs/t/a.yaml"]));
    for (const [file, content] of await packFiles(root)) write(join(root, "dist", file), content);
    await extractPack(join(root, "dist/packs/t"), join(root, "out"));
    const [table] = readdirSync(join(root, "out")).map((file) => readJson(join(root, "out", file)));
    expect(table.results.map(({ weight }) => weight)).toEqual([2, 4]);
  });
});

it("checks an optional rule set's entries against its own models", async () => {
  const root = folderWith({
    "package.json": { type: "module" },
    "system.json": { ...manifest, documentTypes: { Item: { charm: {} } }, packs: [pack("charms", "Item")] },
    "packs/charms/a.yaml": { entries: { ward: { ...sword, type: "charm", system: { cost: 11 } } } },
    "src/rule-sets/war/data/models.ts": `
      class charm extends foundry.abstract.TypeDataModel {
        static defineSchema() { return { cost: new foundry.data.fields.NumberField({ max: 10 }) }; }
      }
      export const MODELS = { Item: { charm } };`,
  });
  await expect(packFiles(root)).rejects.toThrow("system.cost is 11, but would become 10.");
});
