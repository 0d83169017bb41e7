import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CORES, CULTIVATIONS } from "../../../../src/rules/character/traits";
import { readCheckLink } from "../../../../src/rules/checks/link";
import { isRejection } from "../../../../src/engine/workflow/workflow";
import { readLanguage } from "../../../../tools/build/language";
import { filesIn, ROOT } from "../../../../tools/project";
import { readFileSync } from "node:fs";

const { KTB } = readLanguage(ROOT) as any;
const NAMES = { ...KTB.core, ...KTB.cultivation, demand: KTB.common.demand, modifier: KTB.link.modifier };
const read = (text, names = NAMES) => readCheckLink(text, (id) => names[id]);
const MELEE = { core: "physique", cultivation: "beastShrine" };

it.each([
  ["physique beastShrine demand=2", { ...MELEE, demand: 2 }],
  ["  PHYSIQUE   Beast Shrine  Demand = 2 ", { ...MELEE, demand: 2 }],
  ['cultivation="Beast Shrine", core: physique, demand=+2', { ...MELEE, demand: 2 }],
  ["Physique + Beast Shrine −1, Demand 2", { ...MELEE, modifier: -1, demand: 2 }],
  ["physique\u00a0beast-shrine demand=2,0 mod=-3", { ...MELEE, demand: 2, modifier: -3 }],
  ["demand=2,modifier=1,wits", { core: "wits", demand: 2, modifier: 1 }],
  ["phys beast +2", { ...MELEE, modifier: 2 }],
  ["wits thews & sinews demand=0", { core: "wits", cultivation: "thewsAndSinews", demand: 0 }],
  ["mind primeval mind", { core: "mind", cultivation: "primevalMind" }],
  ["Hand-Eye Coordination", { cultivation: "handEyeCoordination" }],
  ["wits wits", { core: "wits" }],
])("reads %j", (text, link) => {
  expect(read(text)).toEqual(link);
});

it.each([
  ["", "link.noTrait", undefined],
  ["demand=2", "link.noTrait", undefined],
  ["physique kung fu", "link.unknown", { typed: "kung" }],
  ["wits dc=3", "link.unknown", { typed: "dc" }],
  ["man", "link.ambiguous", { typed: "man", choices: ["Mandate of Heaven", "Manual Labor"] }],
  ["wits 2", "link.bareNumber", { typed: "2" }],
  ["wits mind", "link.two.core", { first: "Wits", second: "Mind" }],
  ["adamance stillness", "link.two.cultivation", { first: "Adamance", second: "Stillness" }],
  ["wits demand=1 demand=2", "link.two.demand", { first: 1, second: 2 }],
  ["wits +1 modifier=2", "link.two.modifier", { first: 1, second: 2 }],
  ["wits demand=2,5", "numberNotWhole", { typed: "2,5" }],
  ["wits demand=1,000", "numberAmbiguous", { typed: "1,000" }],
  ["wits demand=2-3", "numberUnreadable", { typed: "2-3" }],
  ["wits demand=1d6", "numberUnreadable", { typed: "1d6" }],
  ["wits demand=two", "numberUnreadable", { typed: "two" }],
  ["wits demand=", "numberMissing", { label: "Demand" }],
  ["wits demand=-1", "numberTooLow", { min: 0 }],
  ["wits +41", "numberTooHigh", { max: 40 }],
  ["wits ".repeat(100), "link.tooLong", { max: 300 }],
])("refuses %j, and says why", (text, refused, data) => {
  expect(read(text)).toMatchObject({ refused, ...(data && { data }) });
});

it("reads a translation's names as well as the ids", () => {
  const names = { ...NAMES, wits: "Présence d’esprit", demand: "Exigence" };
  expect(read("presence d'esprit exigence=3", names)).toEqual({ core: "wits", demand: 3 });
  expect(read("wits demand=3", names)).toEqual({ core: "wits", demand: 3 });
});

it("reads every link in the compendia", () => {
  const text = filesIn(ROOT, "packs", ".yaml").map((file) => readFileSync(`${ROOT}/${file}`, "utf8"));
  const links = [...text.join().matchAll(/\[\[\/check([^\]]*)]]/g)].map(([, link]) => link);
  expect(links.length).toBeGreaterThan(5);
  expect(links.filter((link) => isRejection(read(link)))).toEqual([]);
});

describe("at random", () => {
  it("reads any link in any order, letter case and spelling", () => {
    const link = fc.record({
      core: fc.constantFrom(...CORES),
      cultivation: fc.constantFrom(...CULTIVATIONS),
      demand: fc.nat(99),
      modifier: fc.integer({ min: -40, max: 40 }),
    });
    const written = link.chain((link) => {
      const trait = (id) => fc.constantFrom(id, NAMES[id], `"${NAMES[id]}"`);
      const number = (key) => fc.constantFrom("=", " = ", ":", " ").map((sign) => key + sign + link[key]);
      const text = fc
        .tuple(trait(link.core), trait(link.cultivation), number("demand"), number("modifier"))
        .chain((parts) => fc.tuple(fc.shuffledSubarray(parts, { minLength: 4 }), fc.constantFrom(" ", ", ", "  ")))
        .chain(([parts, gap]) => fc.mixedCase(fc.constant(parts.join(gap))));
      return fc.tuple(fc.constant(link), text);
    });
    fc.assert(
      fc.property(written, ([link, text]) => void expect(read(text)).toEqual(link)),
      { seed: 1, numRuns: 1000 },
    );
  });

  it("answers any text with a link within bounds, or a refusal that has words", () => {
    const piece = fc.oneof(
      fc.string({ unit: "binary", maxLength: 4 }),
      fc.constantFrom(...Object.values<string>(NAMES), ..."=+-,. ", "__proto__", "constructor"),
      fc.double().map(String),
      fc.nat(120).map(String),
    );
    const answers = fc.property(fc.array(piece), fc.constantFrom("", " "), (pieces, gap) => {
      const link: any = read(pieces.join(gap));
      if (isRejection(link)) {
        const words = link.refused.split(".").reduce((strings, key) => strings[key], KTB.rejection);
        for (const [, name] of words.matchAll(/{(\w+)}/g)) expect(link.data).toHaveProperty(name);
      } else {
        expect([...CORES, ...CULTIVATIONS]).toContain(link.core ?? link.cultivation);
        const { demand = 0, modifier = 0 } = link;
        expect(Number.isInteger(demand) && demand >= 0 && demand <= 99).toBe(true);
        expect(Number.isInteger(modifier) && Math.abs(modifier) <= 40).toBe(true);
      }
    });
    fc.assert(answers, { seed: 1, numRuns: 3000 });
  });
});
