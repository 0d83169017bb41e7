/** The small readers of what users type and of what is stored. `docs/testing.md` lists where the others are fuzzed. */
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { readFormState } from "../../../src/applications/exchange/form-state";
import { Claims } from "../../../src/engine/referee/leadership/claims";
import { formatEdits, formatReceipt, parseEdits, parseReceipts } from "../../../src/engine/referee/leadership/receipts";
import { planPacking, readEntries } from "../../../src/engine/referee/packing";
import { loadUnsentRequests } from "../../../src/engine/referee/unsent-requests";
import { readCard } from "../../../src/engine/referee/card";
import { isRejection } from "../../../src/engine/workflow/workflow";
import { createTechnickData } from "../../../src/rules/character/defaults";
import { readNumber } from "../../../src/rules/character/read-number";
import { technickShape } from "../../../src/rules/character/types";
import { DraftSchema, createDraft, validateDraft } from "../../../src/rules/creation/draft";
import { getCampaignNumbers } from "../../../src/rules/campaign/numbers";
import { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import { setParameter } from "../../../src/rules/effects/edit-art";
import { listArtProblems } from "../../../src/rules/effects/validate";
import { filterEntries, foldText } from "../../../src/rules/find/filter";
import { readByShape } from "../../../src/rules/find/read-by-shape";
import { sortIntoCatalogue } from "../../../src/rules/growth/catalogue";
import { loadGames } from "../../../tools/simulate/chaos/run";
import { SAVED_WORLDS } from "../../worlds/saved";
import { junk, mutated } from "../engine/referee/damage";

const RUNS = { numRuns: 500, seed: 1 };
const WORLD = SAVED_WORLDS.get("0.2.0")!;
const typed = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(..."0123456789.,+-− e@(*\\[") }),
  fc.string({ minLength: 1, maxLength: 3 }).map((piece) => `${piece.repeat(1000)}!`),
);

test("any text is a number within its limits, or is refused", () => {
  const property = fc.property(typed, (text) => {
    const read = readNumber(text, { label: "", min: -9, max: 99, integer: true });
    return isRejection(read) || (Number.isInteger(read) && read >= -9 && read <= 99);
  });
  fc.assert(property, RUNS);
});

test("any text finds an entry of that name", () => {
  const property = fc.property(typed, (text) => {
    const entry = { foldedName: foldText(text), foldedText: foldText(`${text} and more`), facets: {} };
    expect(filterEntries([entry], { text }).entries).toEqual([entry]);
  });
  fc.assert(property, RUNS);
});

test("whatever is typed as an amount is refused, or leaves the art sound", () => {
  const art = { ...createTechnickData(), then: [{ type: "dice" }] };
  const property = fc.property(typed, (text) => {
    const edit = setParameter(art, "then.0.amount", text);
    if (!isRejection(edit)) expect(listArtProblems({ ...art, ...edit })).toEqual([]);
  });
  fc.assert(property, RUNS);
});

test("each problem of a damaged art has a place and a reason", () => {
  const arts = WORLD.actors.flatMap(({ items }) => items).filter(({ type }) => type === "technick");
  const property = fc.property(mutated(arts.map(({ system }) => system)), (stored) =>
    listArtProblems(readByShape(technickShape, stored)).every(({ path, refused }) => path && refused),
  );
  fc.assert(property, RUNS);
});

test("a damaged pack reads as a damaged card, and a sound one as what was packed", async () => {
  const workflows = new Map(
    [...(await loadGames()).values()].flatMap((game) => game.workflows.map((each) => [each.kind, each])),
  );
  const packed = WORLD.messages.filter(({ system }) => Object.keys(system?.packs ?? {}).length > 0);
  const damaged = fc.property(fc.constantFrom(...packed), fc.nat(), fc.base64String(), (card, at, text) => {
    const [[position, pack]] = Object.entries<string>(card.system.packs);
    const cut = at % pack.length;
    const packs = { [position]: pack.slice(0, cut) + text + (at % 2 ? pack.slice(cut + text.length) : "") };
    const { run, damage } = readCard(
      { id: "card", author: "gm", whisper: [], system: { ...card.system, packs } },
      workflows,
    );
    return Boolean(run) !== Boolean(damage);
  });
  fc.assert(damaged, { ...RUNS, numRuns: 150 });

  const sound = fc.property(typed, (text) => {
    const events = { "0_1": { i: "start", e: [text.padEnd(600)] } };
    const { pack } = planPacking({ events } as any, { o: 1 } as any)!;
    expect(readEntries({ events: {}, packs: { "1_1": pack } } as any)).toEqual(events);
  });
  fc.assert(sound, { ...RUNS, numRuns: 100 });
});

test("among damaged receipts, a new receipt and a new edit are read back", () => {
  const uuid = "Actor.a";
  const bodies = [
    [uuid, 3, "card 0_1", 1],
    [uuid, [{ number: 1, path: "system.xp", value: 2, seen: ["1 card 0"] }]],
  ];
  const text = fc.oneof(
    junk,
    typed,
    mutated(bodies).map((body) => JSON.stringify(body)),
  );
  const names = fc.oneof(fc.constantFrom("edits", "system:xp@1", "system:purse@zz", "__proto__"), fc.string());
  const property = fc.property(fc.dictionary(names, text), (stored) => {
    const [name, receipt] = formatReceipt(stored, uuid, 36 ** 3, { path: "system.xp", value: 7, plan: "" });
    expect(parseReceipts({ ...stored, [name]: receipt }, uuid).get("system.xp")![0].value).toBe(7);
    const edits = formatEdits(stored, uuid, { "system.xp": 8 });
    expect(parseEdits({ edits }, uuid).at(-1)).toMatchObject({ path: "system.xp", value: 8 });
  });
  fc.assert(property, RUNS);
});

test("whatever marks the referees have left, there is a higher term to claim", () => {
  const name = fc.oneof(typed, fc.stringMatching(/^(delete-)?[0-9a-z]{0,12}[_-]?\w{0,5}$/));
  const property = fc.property(fc.array(name), (names) => {
    const claims = new Claims({ store: { marks: () => names }, random: () => 0 } as any);
    claims.refresh();
    const next = claims.termAfter(claims.term);
    return Number.isSafeInteger(next) && next > claims.term;
  });
  fc.assert(property, RUNS);
});

test("what a device has kept is used whole, or dropped", () => {
  const blank = readFormState(undefined);
  const form = fc.property(mutated([{ ...blank, rank: "minor", fields: { how: "Low" } }]), (stored) => {
    expect(Object.keys(readFormState(stored)).sort()).toEqual(Object.keys(blank).sort());
  });
  fc.assert(form, RUNS);

  const unsent = fc.property(
    fc.oneof(
      typed,
      junk.map((each) => JSON.stringify(each)),
    ),
    (text) => {
      const kept = new Map([["request:a", text]]);
      const device = {
        names: () => [...kept.keys()],
        get: (name) => kept.get(name),
        remove: (name) => kept.delete(name),
      };
      expect([loadUnsentRequests({ device, now: () => 0 } as any), kept.size]).toEqual([[], 0]);
    },
  );
  fc.assert(unsent, RUNS);
});

test("a damaged draft of a Wanderer is dropped or refused", () => {
  const terms = { catalogue: sortIntoCatalogue([]), numbers: getCampaignNumbers(new MemoryWorld()) };
  const draft = { ...createDraft(""), name: "Ox", cores: { wits: 3 }, sect: "gone", kit: ["gone"], purseDice: [3] };
  const property = fc.property(
    mutated([draft]),
    (stored) => !v.is(DraftSchema, stored) || isRejection(validateDraft(stored, terms)),
  );
  fc.assert(property, RUNS);
});
