import { sum, sumBy } from "es-toolkit";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { BOOK_NUMBERS } from "../../../../src/rules/campaign/numbers";
import { buildWanderer, previewWanderer } from "../../../../src/rules/creation/build";
import { DraftSchema, createDraft, toggleRating, validateDraft } from "../../../../src/rules/creation/draft";
import { rollEverything } from "../../../../src/rules/creation/random";
import { sortIntoCatalogue } from "../../../../src/rules/growth/catalogue";
import { seeded } from "../../../../tools/simulate/play/chance";
import { entriesOf } from "../../packs/library";

const catalogue = sortIntoCatalogue(
  ["sects", "weapons", "armor", "gear"].flatMap((pack) =>
    entriesOf(pack).map((source) => ({ uuid: `Compendium.kill-the-buddha.${pack}.Item.${source._id}`, source })),
  ),
);
const terms = { catalogue, numbers: BOOK_NUMBERS };
const inspiration = { names: ["Ox"], concepts: ["A cook"], attachments: ["a", "b", "c", "d"], portraits: ["ox.svg"] };
const roll = (seed, given = terms, draft = createDraft("")) =>
  rollEverything(draft, given, { die: seeded(seed).die, inspiration });
const sorted = (ratings) => Object.values(ratings).filter(Boolean).sort().join("");

describe("a random Wanderer", () => {
  it("is legal by the book, 1,000 times over", () => {
    const [sects, builds] = [new Set(), new Set()];
    for (let seed = 0; seed < 1000; seed++) {
      const draft = v.parse(DraftSchema, roll(seed));
      expect(validateDraft(draft, terms)).toBeNull();
      const { system, sects: own, technicks, weapons, armor, gear } = previewWanderer(buildWanderer(draft, terms));
      const sect = own[0].system;
      expect({
        cores: sorted(system.cores),
        cultivations: sorted(system.cultivations),
        sects: own.map(({ system }) => system.rating),
        arts: new Set(technicks.filter(({ system: art }) => art.sect === sect.key && art.stars <= 2)).size,
        worth: system.purse + sumBy([...weapons, ...armor, ...gear], (item) => item.system.price),
        morale: system.morale.value,
        inHand: weapons.filter((weapon) => weapon.system.readied).length,
      }).toEqual({
        cores: "112233",
        cultivations: "1111122222",
        sects: [2],
        arts: 2,
        worth: 20 * sum(draft.purseDice),
        morale: system.cores.spirit + system.cultivations.stillness,
        inHand: sect.weapons.length > 0 ? 1 : 0,
      });
      sects.add(sect.key);
      builds.add(JSON.stringify(system));
    }
    expect([sects.size, builds.size]).toEqual([catalogue.sects.length, 1000]);
  });

  it("follows the GM's numbers, and needs no compendium", () => {
    const numbers = { ...BOOK_NUMBERS, coresAt3: 6, coresAt2: 0, cultivationsAt2: 0, firstArts: 30, purseDice: 0 };
    for (const given of [catalogue, sortIntoCatalogue([])].map((catalogue) => ({ catalogue, numbers }))) {
      const draft = roll(1, given);
      expect(validateDraft(draft, given)).toBeNull();
      expect([sorted(draft.cores), sorted(draft.cultivations), draft.kit]).toEqual(["333333", "11111", []]);
    }
  });

  it("keeps the purse's dice and what the player wrote", () => {
    const draft = { ...createDraft("mine.webp"), name: "Yeyra", purseDice: [1] };
    expect(roll(2, terms, draft)).toMatchObject({ name: "Yeyra", img: "mine.webp", purseDice: [1], concept: "A cook" });
  });
});

it("gives out the highest rating left, and takes one back", () => {
  const click = (...ids) => ids.reduce((given, id) => toggleRating(given, id, [3, 2]), {});
  expect(click("wits", "mind", "voice")).toEqual({ wits: 3, mind: 2 });
  expect(click("wits", "mind", "wits", "voice")).toEqual({ voice: 3, mind: 2 });
});

const legal = roll(3);
it.each([
  [{ name: "  " }, "creation.name"],
  [{ cores: { wits: 3 } }, "creation.unrated.cores"],
  [{ cores: { wits: 3, mind: 3, voice: 3, spirit: 2 } }, "creation.tooHigh.cores"],
  [{ arts: [legal.arts[0]] }, "creation.arts"],
  [{ arts: [legal.arts[0], legal.arts[0]] }, "creation.gone"],
  [{ sect: null }, "creation.gone"],
  [{ kit: ["Item.deleted"] }, "creation.gone"],
  [{ kit: catalogue.goods.map(({ uuid }) => uuid) }, "creation.short"],
])("refuses draft %#", (changes, refused) => {
  expect(validateDraft({ ...legal, ...changes }, terms)?.refused).toBe(refused);
});
