import fc from "fast-check";
import { expect, test } from "vitest";
import { migrateWorld } from "../../../src/data/migrate-world";
import type { Migration } from "../../../src/data/migrations";

const STEPS: Migration[] = [
  {
    to: 2,
    types: ["goon"],
    apply(system) {
      if ("nerve" in system) system.morale ??= system.nerve;
      delete system.nerve;
    },
  },
  {
    // Nothing in the data shows whether this one has been taken.
    to: 3,
    types: ["goon", "weapon"],
    apply(system) {
      if (typeof system.reach === "number") system.reach *= 100;
    },
  },
];

/** A world of format 1 whose writes merge, as Foundry's do. `fate` says what becomes of each write. */
function oldWorld() {
  const stored: Record<string, any> = {
    goon: { format: 1, nerve: 2, reach: 1, notes: "Kept" },
    weapon: { format: 1, reach: 3, nerve: 9 },
    "goon token": { nerve: 0, reach: 2 },
    "goon untouched": {},
    "weapon imported": { format: 3, reach: 50 },
    "weapon future": { format: 4, reach: 7 },
  };
  const world = { format: 1, stored, writes: 0, run };
  function run(fate: (name: string) => "stored" | "vetoed" | "throws" | "lost" | "unanswered" = () => "stored") {
    return new Promise<string[] | "cut short">((end) => {
      const write = async (name: string, apply: () => unknown) => {
        const outcome = fate(name);
        world.writes++;
        if (outcome === "throws") throw new Error("No room");
        if (outcome === "stored" || outcome === "unanswered") apply();
        if (outcome === "lost" || outcome === "unanswered") return new Promise(() => end("cut short"));
        return outcome === "stored" || undefined;
      };
      const data = Object.keys(stored).map((name) => ({
        name,
        type: name.split(" ")[0],
        read: () => stored[name],
        save: (system) => write(name, () => Object.assign(stored[name], system)),
      }));
      const stamp = (format) => write("stamp", () => (world.format = format));
      migrateWorld({ format: world.format, data, stamp }, STEPS).then(end, () => end("cut short"));
    });
  }
  return world;
}

const MIGRATED = {
  goon: { format: 3, nerve: 2, morale: 2, reach: 100, notes: "Kept" },
  weapon: { format: 3, reach: 300, nerve: 9 },
  "goon token": { format: 3, nerve: 0, morale: 0, reach: 200 },
  "goon untouched": { format: 3 },
  "weapon imported": { format: 3, reach: 50 },
  "weapon future": { format: 4, reach: 7 },
};

test("brings documents and tokens' deltas up to date, and then writes no more", async () => {
  const world = oldWorld();
  expect(await world.run()).toEqual([]);
  expect([world.format, world.stored]).toEqual([3, MIGRATED]);
  const { writes } = world;
  await world.run();
  expect(world.writes).toBe(writes);
});

test("names what it could not store, goes on with the rest, and leaves the world unstamped", async () => {
  const world = oldWorld();
  const failed = await world.run((name) => ({ goon: "vetoed", weapon: "throws" })[name] ?? "stored");
  expect(failed).toEqual(["goon", "weapon (Error: No room)"]);
  const { goon, weapon } = oldWorld().stored;
  expect([world.format, world.stored]).toEqual([1, { ...MIGRATED, goon, weapon }]);
});

test("keeps an edit made between an interruption and the next run", async () => {
  const world = oldWorld();
  await world.run((name) => (name === "stamp" ? "lost" : "stored"));
  world.stored["goon token"].morale = 5;
  await world.run();
  expect(world.stored["goon token"]).toMatchObject({ morale: 5, reach: 200 });
});

test("ends the same however often it is cut short, and is stamped only when all is stored", async () => {
  const fates = fc.constantFrom("stored", "stored", "stored", "stored", "vetoed", "throws", "lost", "unanswered");
  const property = fc.asyncProperty(fc.array(fates, { maxLength: 40, size: "max" }), async (script) => {
    const [world, left] = [oldWorld(), [...script]];
    while (world.format < 3) await world.run(() => left.shift() ?? "stored");
    expect(world.stored).toEqual(MIGRATED);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
