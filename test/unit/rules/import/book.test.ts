import { describe, expect, it } from "vitest";
import { listArtProblems } from "../../../../src/rules/effects/validate";
import { toWounds } from "../../../../src/rules/import/hit-points";
import { ARTS, SERPENT, TOLLKEEPER, build, itemsOf } from "./samples";

const ALL = [TOLLKEEPER, SERPENT, ARTS].join("\n");

it("reads each version of a stat block", () => {
  const { documents, warnings } = build(TOLLKEEPER);
  const [first, second, third] = documents;
  expect(warnings).toEqual([]);
  expect(documents.map(({ name }) => name)).toEqual(
    ["", " (Sidhi 3)", " (Sidhi 5)"].map((end) => `Mudflat Tollkeeper${end}`),
  );
  expect(first.system).toMatchObject({
    plan: "humanoid",
    cores: { physique: 3, motorics: 2, wits: 2, mind: 1, spirit: 2, voice: 2 },
    cultivations: { beastShrine: 2, handEyeCoordination: 2, stillness: 0 },
    morale: { value: 3, bonus: 1 },
    movement: { base: 2 },
  });
  expect(first.system.biography).toMatch(/two from those that cannot swim.*Dash 5.*A wet ledger/);
  expect(itemsOf(first)).toEqual({
    "Boat Hook": expect.objectContaining({
      reach: 2,
      readied: true,
      hand: "rightArm",
      durability: { value: 5, max: 5 },
    }),
    "Flare Pistol": expect.objectContaining({
      core: "motorics",
      hand: "leftArm",
      range: { optimal: 20, max: 40 },
      ammo: { value: 1, max: 1, reserve: null },
    }),
    "Oilskin Coat": expect.objectContaining({
      soak: expect.objectContaining({ torso: 1, leftArm: 1, rightArm: 1, head: 0 }),
    }),
  });
  expect(itemsOf(second)["Low Tide"]).toMatchObject({
    on: "action",
    cost: { burn: 1, install: 0 },
    description: "<p>Whoever the hook wounds falls down in the mud.</p>",
  });
  expect(third.system).toMatchObject({
    sidhi: 5,
    plan: "humanoid",
    flame: { bonus: 0 },
    cultivations: { stillness: 2 },
  });
});

it("makes a body plan of listed Parts, and finds the Core that gives the printed pool", () => {
  const { documents, warnings } = build(SERPENT);
  expect(warnings).toEqual([]);
  expect(
    documents[0].system.customPlan.map(({ id, role, levels, weight }) => [id, role, levels, weight].join()),
  ).toEqual(["tail,tail,2,2", "leftWing,wing,2,1", "rightWing,wing,2,1", "body,core,3,1", "head,head,2,1"]);
  expect(itemsOf(documents[0])).toMatchObject({
    Fangs: { natural: true, hand: "head", core: "motorics", cultivation: "beastShrine" },
    Glider: { on: "always", description: "<p>It takes no harm from a fall.</p>" },
  });
});

it("weighs Parts on 2d6 by their chances", () => {
  const text = SERPENT.replace(/Parts[^]*7 HP/, "Parts [2d6] [2-4] R ARM 9 HP · [5-9] HALO 18 HP · [10-12] HEAD 9 HP");
  expect(build(text).documents[0].system.customPlan).toMatchObject([
    { id: "rightArm", role: "arm", weight: 2 },
    { id: "halo", role: "core", weight: 6, levels: 6 },
    { id: "head", weight: 2 },
  ]);
});

it("reads arts that are ready for effects", () => {
  const { documents, warnings } = build(ARTS);
  expect(warnings).toEqual([]);
  expect(documents).toMatchObject([
    {
      name: "Ninth Rung",
      system: { sect: "Wading Heron Spear", stars: 2, cost: { burn: 2 }, when: { weaponKind: "polearm" } },
    },
    {
      name: "Salt Lantern",
      system: {
        on: "installed",
        cost: { burn: 0, install: 1 },
        magick: { mantra: "Come no closer.", mudra: "One hand, cupped.", core: "mind", cultivation: "", charge: 2 },
      },
    },
  ]);
  expect(documents[0].system.description).toContain("back [1 + WADING HERON SPEAR] meters.");
  expect(documents.flatMap(({ system }) => listArtProblems(system))).toEqual([]);
});

it("reads the short form, and a misspelt or unknown Cultivation", () => {
  const { documents, warnings } = build(`${SERPENT}REED CUTTER
Works the margins.
Move 3m · Speed 4
Sidhi 1 · Flame 4 · Morale 3
Parts HP 11 · Block 5d Dodge 4d
WEAPONS SICKLE (6d, melee 1m, 5 cut), SLING (2d, 20m,
1 crush)
CORES & CULTIVATIONS
PHYS 3 · MOT 2 · WIT 2 · MND 1 · HRT 2 · FAC 1
BEAST SHINE 2 · MARSH FIST 3
LICENSES
BEND ✹✹ Gives way.`);
  expect(warnings).toEqual(["26 newSect"]);
  expect(documents[1]).toMatchObject({ name: "Reed Cutter", system: { sidhi: 1, cultivations: { beastShrine: 2 } } });
  expect(itemsOf(documents[1])).toMatchObject({
    "Marsh Fist": { rating: 3 },
    Sickle: { reach: 1, core: "physique" },
    Sling: { severity: "flesh", range: { optimal: 20 } },
    Bend: { cost: { burn: 2 } },
  });
});

describe("text as people paste it", () => {
  const clean = build(ALL);
  const wrap = (width) => ALL.replace(new RegExp(`(.{1,${width}})(?: |$)`, "gm"), "$1\n").replaceAll("\n\n", "\n");

  it.each([
    ["CRLF and a BOM", `\ufeff${ALL.replaceAll("\n", "\r\n")}`],
    ["no-break spaces", ALL.replaceAll(" ", "\u00a0")],
    ["page numbers", ALL.replaceAll("\n", "\n213\n")],
    ["blank lines", ALL.replaceAll("\n", " \n\n")],
    [
      "a wrapped name",
      ALL.replace("MUDFLAT ", "MUDFLAT\n").replace("BOAT ", "BOAT\n").replace("NINTH RUNG ", "NINTH\nRUNG\n"),
    ],
    ...[20, 24, 28, 32, 36, 40, 48].map((width) => [`lines of ${width}`, wrap(width)]),
  ])("gives the same with %s", (_name, text) => expect(build(text)).toEqual(clean));

  it.each(["toLowerCase", "toUpperCase"])("gives the same after %s", (change) => {
    const flatten = (result) => JSON.stringify(result, null, 1).toLowerCase();
    expect(flatten(build(ALL[change]()))).toEqual(flatten(clean));
  });

  it("names each line that it does not understand, and keeps it", () => {
    const { documents, warnings } = build(
      `Bestiary\n${SERPENT.replace("WEAPONS\n", "WEAPONS\nand <b>so</b> [[/r 1d6]]\n")}`,
    );
    expect(warnings).toEqual(["1 stray", "11 unread"]);
    expect(documents[0].system.biography).toContain("and &lt;b&gt;so&lt;/b&gt; [\u2060[/r 1d6]]");
  });

  it.each([
    ["7 HP", 9],
    ["1 m", 11],
    ["FAC 1", 13],
    ["✦✦✦", 15],
  ])("loses nothing to a stray line after “%s”", (end, line) => {
    const { documents, warnings } = build(SERPENT.replace(`${end}\n`, `${end}\nSold to a reader\n`));
    const omitText = (value) =>
      JSON.stringify(value, (key, each) => (/biography|description|warnings/.test(key) ? null : each));
    expect(warnings).toEqual([`${line} unread`]);
    expect(JSON.stringify([documents[0].system, itemsOf(documents[0])])).toContain("Sold to a reader");
    expect(omitText(documents)).toEqual(omitText(build(SERPENT).documents));
  });

  it("does not give one creature the numbers of the next, which has lost its name", () => {
    const { documents, warnings } = build(SERPENT + TOLLKEEPER.replace(/.*\n/, ""));
    expect(documents[0].system.cores.physique).toBe(2);
    expect(warnings).toEqual(["19 unread"]);
  });

  it("warns of a number past its limit, and of a second of one name", () => {
    const { documents, warnings } = build(SERPENT + SERPENT.replace("WIT 3", "WIT 300"));
    expect(documents[1]).toMatchObject({ name: "Kite Serpent (2)", system: { cores: { wits: 20 } } });
    expect(warnings).toEqual(["17 namesake", "17 outOfRange"]);
  });
});

it("starts from a match, and keeps what is printed", () => {
  const match = { place: "Weapons", img: "hook.svg", system: { hands: 2, reach: 3, tags: ["polearm"] } };
  const [goon] = build(TOLLKEEPER, (key) => (key === "weapon:boathook" ? match : undefined)).documents;
  expect(goon.items[0]).toMatchObject({
    matchedIn: "Weapons",
    img: "hook.svg",
    system: { reach: 2, tags: ["polearm"] },
  });
  expect(itemsOf(goon)["Flare Pistol"].readied).toBe(false);
});

it("turns damage into Wounds", () => {
  expect([0, 1, 4, 9, 10, 15].map((damage) => toWounds(damage, 10, 3).join())).toEqual([
    "",
    "flesh",
    "dire",
    "dire,dire",
    "dire,dire,dire",
    "mortal,mortal,mortal",
  ]);
});
