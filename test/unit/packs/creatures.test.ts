import { expect, it } from "vitest";
import { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import { listParts } from "../../../src/rules/body/parts";
import { PLANS, getPlan } from "../../../src/rules/body/plans";
import { getMovement, isDead, toCharacter } from "../../../src/rules/character/character";
import { isExchangeOver } from "../../../src/rules/exchange/state";
import { getAwaitedGmCommand } from "../../../src/rules/exchange/waiting";
import { seeded } from "../../../tools/simulate/play/chance";
import { LocalExchange } from "../../../tools/simulate/play/local-exchange";
import { entriesOf, entry } from "./library";

const creatures = entriesOf("goons", "goon").filter(({ items }) => items.some(({ system }) => system.natural));
const BOSSES = ["sluice-dragon", "heavens-bailiff", "festival-car"];
const WANDERERS = entriesOf("wanderers");

/** A Wanderer is played as a careful goon who fights to kill. */
function automatic({ name, system, items }, uuid) {
  const conduct = {
    temperament: "careful",
    skill: "trained",
    givesUp: "morale",
    ...system,
    lethal: true,
    control: "automatic",
  };
  const views = items.map((item) => ({ ...item, id: item._id, uuid: `${uuid}.${item._id}` }));
  return { uuid, type: "goon", name, system: { ...entry("goons/thug").system, ...conduct }, items: views };
}

/** Exchanges between the creature and whoever of the party still stands, until one side is beaten. */
function fight(creature, party, seed, maxExchanges) {
  const members = party.map((member, index) => automatic(member, `w${index}`));
  const world = new MemoryWorld({ actors: [automatic(creature, "it"), ...members] });
  const { die } = seeded(seed);
  const stands = (uuid) => {
    const character = toCharacter(world.actor(uuid));
    return !isDead(character) && !character.system.conditions.givenUp;
  };
  const listStanding = () => members.map(({ uuid }) => uuid).filter(stands);
  const runs = [];
  while (runs.length < maxExchanges && stands("it") && listStanding().length > 0) {
    // An exchange takes a Cut, so that uses for each Sword come back in time.
    world.data = { ...world.data, time: 3 * runs.length };
    const run = new LocalExchange(world, die);
    const fighters = [{ actor: "it", side: 0 }, ...listStanding().map((actor) => ({ actor, side: 1 }))];
    expect(run.open({ fighters, ground: { by: "none" } })).toBeNull();
    while (getAwaitedGmCommand(run.table) === "approve") expect(run.act({ type: "approve" })).toBeNull();
    expect(isExchangeOver(run.state)).toBe(true);
    runs.push(run);
  }
  return { world, runs, isBeaten: !stands("it"), felled: party.length - listStanding().length };
}

const listNumbers = (value) =>
  value && typeof value === "object"
    ? Object.values(value).flatMap(listNumbers)
    : typeof value === "number"
      ? value
      : [];

it("has creatures of every body plan, whose natural weapons belong to Parts that they have", () => {
  expect(creatures.length).toBeGreaterThanOrEqual(16 + BOSSES.length);
  expect(new Set(creatures.map(({ system }) => system.plan))).toEqual(new Set(Object.keys(PLANS)));
  const misplaced = creatures.filter(({ system: actor, items }) =>
    items.some(({ system }) => system.natural && !listParts(getPlan(actor)).includes(system.hand)),
  );
  expect(misplaced.map(({ name }) => name)).toEqual([]);
});

it("makes masters of the bosses, and rabble of nobody whose art needs a Counter", () => {
  expect(BOSSES.map((key) => entry(`goons/${key}`).system.skill)).toEqual(["master", "master", "master"]);
  const rabble = entriesOf("goons", "goon").filter(({ system }) => system.skill === "rabble");
  expect(rabble.map(({ name }) => name)).toContain("Thug");
  const wasted = rabble.filter(({ items }) => items.some(({ system }) => system.on === "counter"));
  expect(wasted.map(({ name }) => name)).toEqual([]);
});

it.each(creatures.map((each, index) => [each.name, each, index]))(
  "%s fights a whole exchange, and every number stays a number",
  (_name, creature, index) => {
    const { world, runs } = fight(creature, [WANDERERS[index % WANDERERS.length]], index, 1);
    const [{ state, events }] = runs;
    expect(state.fighters[0].rolled.faces.length).toBeGreaterThan(0);
    const numbers = listNumbers([world.data, events, state, getMovement(toCharacter(world.actor("it")))]);
    expect(numbers.filter(Number.isNaN)).toEqual([]);
  },
);

/** Set `BOSS_FIGHTS` to play more, and print the figures. */
const FIGHTS = Number(process.env.BOSS_FIGHTS ?? 3);

it.each(BOSSES)("%s holds off four Wanderers", { timeout: 20_000 * FIGHTS }, (key) => {
  const fights = Array.from({ length: FIGHTS }, (_, seed) => {
    const party = [0, 1, 2, 3].map((place) => WANDERERS[(seed + 2 * place) % WANDERERS.length]);
    return fight(entry(`goons/${key}`), party, seed + 1, 12);
  });
  const mean = (read) => fights.reduce((sum, each) => sum + Number(read(each)), 0) / FIGHTS;
  const figures = {
    wins: mean(({ felled, isBeaten }) => felled === 4 && !isBeaten),
    loses: mean(({ isBeaten }) => isBeaten),
    exchanges: mean(({ runs }) => runs.length),
    felled: mean(({ felled }) => felled),
  };
  if (process.env.BOSS_FIGHTS) console.info(key, JSON.stringify(figures));
  expect(figures.exchanges).toBeGreaterThanOrEqual(2);
  expect(figures.felled).toBeGreaterThanOrEqual(1);
});
