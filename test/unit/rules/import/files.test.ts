import { describe, expect, it } from "vitest";
import { IMPORT_LIMITS } from "../../../../src/rules/import/draft";
import { writeTemplate } from "../../../../src/rules/import/spreadsheet";
import { PEER_FOE, SERPENT, build, itemsOf } from "./samples";

describe("an export of the other system", () => {
  it("keeps a foe's numbers, and counts its Soak once", () => {
    const { documents, warnings } = build(PEER_FOE);
    expect(warnings).toEqual(["0 unread"]);
    expect(documents[0]).toMatchObject({
      type: "goon",
      system: {
        purse: 12,
        cores: { physique: 2, motorics: 3, mind: 1, spirit: 2 },
        cultivations: { handEyeCoordination: 2, thewsAndSinews: 1 },
        morale: { value: 2, bonus: 1 },
        flame: { bonus: 1, burnt: 1 },
        parts: { rightArm: { wounds: ["dire"] }, leftLeg: { wounds: ["dire", "dire", "dire"] } },
        biography: "<p>Opens the gates for a fee.</p><p>Gatekeeper (job)</p>",
      },
    });
    expect(itemsOf(documents[0])).toMatchObject({
      "Sluice Gun": { rating: 3, standsInFor: "handEyeCoordination" },
      "Rivet Gun": { readied: true, price: 40, range: { optimal: 30 }, ammo: { value: 6 } },
      Gaff: { readied: false, reach: 3, weight: 2.5, tags: ["polearm"] },
      "Rubber Apron": { worn: true, soak: { torso: 2 } },
      Soak: { soak: { torso: 1 } },
      "High Water": { sect: "Sluice Gun", stars: 2, on: "installed", cost: { install: 2 } },
    });
  });

  it("adds what that system derives, and names what has no place here", () => {
    const coverage = { torso: 2, head: 1 };
    const items = [
      { name: "Rounds", type: "ammunition", system: { quantity: 50, r21: { weight: 1 } } },
      {
        name: "Knife",
        type: "weapon",
        system: { quantity: 3, r21: { mods: { toxic: true, ritual: true, holy: false } } },
      },
      {
        name: "Coat",
        type: "fashion",
        system: { equipped: true, r21: { coverage, mod: "retributiveScript", morale: 2 } },
      },
      { name: "Broad", type: "asset", system: { key: "mountainFrame", stars: 1 } },
    ];
    const system = {
      savings: 300,
      morale: { value: 4 },
      parts: { torso: { damage: 8 }, head: { damage: 8 } },
      assets: [{ key: "debt", stars: 2, notes: "To the ferryman" }],
    };
    const { documents, warnings } = build(JSON.stringify({ name: "Ash", type: "wanderer", system, items }));
    expect(warnings).toEqual(Array(4).fill("0 noCounterpart"));
    expect(documents[0].system).toMatchObject({
      morale: { value: 4, bonus: 3 },
      // The Asset gives the Torso a ninth hit point, so only the Head is Disabled.
      parts: { torso: { wounds: ["dire", "dire"] }, head: { wounds: ["dire", "dire", "dire"] } },
      biography: "<p>debt ✦✦ To the ferryman</p><p>savings: 300</p>",
    });
    expect(itemsOf(documents[0])).toMatchObject({
      Rounds: { quantity: 50, weight: 0.02 },
      Knife: { tags: ["ritual"], description: "<p>mod: toxic</p><p>quantity: 3</p>" },
      Coat: { soak: { torso: 3, head: 1, leftArm: 0 }, description: "<p>mod: retributiveScript</p>" },
    });
  });

  it("reads numbers that are written as text", () => {
    expect(build(PEER_FOE.replace(/: ([\d.]+)/g, ': "$1"'))).toEqual(build(PEER_FOE));
  });

  it("finds the Cores of the older edition", () => {
    const system = { cultivations: { vio: 4, grc: 3, dia: 2 }, cores: { phy: 1 } };
    const { documents, warnings } = build(JSON.stringify({ name: "Old Hand", type: "wanderer", system }));
    expect(documents[0].system.cores).toMatchObject({ physique: 4, motorics: 3, mind: 2, wits: 1 });
    expect(warnings).toEqual(["0 olderEdition"]);
  });

  it("refuses one that is cut short, or of a third system", () => {
    expect(build(PEER_FOE.slice(0, 200))).toEqual({ documents: [], warnings: ["0 brokenExport"] });
    expect(build(PEER_FOE.replace(`"systemId": "10k`, `"systemId": "x`))).toEqual({
      documents: [],
      warnings: ["0 otherSystem"],
    });
  });
});

describe("a spreadsheet", () => {
  const SHEET =
    'name,severity,reach,price,description\nBoat Hook,mortal,1.5,1200,"Long, and wet"\nÉpée,flesh,1,30,Thin\n';

  it("reads its own template", () => {
    const { documents, warnings } = build(writeTemplate(), () => ({ place: "", system: {} }));
    expect(warnings).toEqual([]);
    expect(documents).toMatchObject([
      {
        type: "goon",
        system: { cores: { physique: 3 }, cultivations: { beastShrine: 2 }, morale: { value: 3, bonus: 0 } },
      },
      { type: "weapon", system: { price: 15, reach: 1 } },
      { system: { core: "motorics", range: { optimal: 20, max: 40 }, ammo: { value: 1, max: 1 } } },
      { type: "armor", system: { soak: { torso: 1, leftArm: 1, rightArm: 1, head: 0 } } },
      { type: "gear", system: { weight: 1 } },
    ]);
    expect(Object.keys(itemsOf(documents[0]))).toEqual(["Cargo Hook", "Pistol", "Tarred Jerkin"]);
  });

  it.each([
    ["a title, a BOM and CRLF", `\ufeffMy weapons\n\n${SHEET}`.replaceAll("\n", "\r\n")],
    ["semicolons and decimal commas", SHEET.replace(/,(?! )/g, ";").replace("1.5", "1,5")],
    ["tabs", SHEET.replace(/,(?! )/g, "\t").replaceAll('"', "")],
    ["spaces after commas", SHEET.replace(/,(?! )/g, ", ")],
    [
      "other headings and units",
      SHEET.replace("name,severity,reach", "NAME ,Severity,Reach (m)").replace("1200", "1 200 Mag"),
    ],
  ])("gives the same with %s", (_name, text) => {
    expect(build(text)).toEqual(build(SHEET));
    expect(build(text).documents[0]).toMatchObject({
      type: "weapon",
      system: { severity: "mortal", reach: 1.5, price: 1200 },
    });
  });

  it("names the line of each cell or row that it cannot read", () => {
    const { documents, warnings } = build(
      `${SHEET}Oar,grave,x,"1,200","two\nlines"\n,dire\nPole,dire,1,5,2,Long\nNet,"dire`,
    );
    expect(warnings).toEqual([
      "6 noName",
      "7 longRow",
      "8 openQuote",
      "4 noChoice",
      "4 numberUnreadable",
      "4 numberAmbiguous",
    ]);
    expect(documents[2].system.description).toContain("<p>price: 1,200</p>");
  });

  it("says that a file was not UTF-8", () => {
    expect(build(new TextDecoder().decode(Buffer.from(SHEET, "latin1"))).warnings).toEqual(["3 garbled"]);
  });
});

it("refuses what is past a limit, or holds nothing", () => {
  expect(build(SERPENT.padEnd(IMPORT_LIMITS.characters + 1))).toEqual({ documents: [], warnings: ["0 tooLong"] });
  expect(build(SERPENT.repeat(IMPORT_LIMITS.entries + 1))).toEqual({ documents: [], warnings: ["0 tooMany"] });
  expect(build("\nDear diary")).toEqual({ documents: [], warnings: ["2 nothingFound"] });
});
