import { expect, test } from "vitest";
import { LocalRun } from "../../../../src/engine/workflow/local-run";
import { artWorkflow } from "../../../../src/rules/art/workflow";
import { getFlame } from "../../../../src/rules/character/flame";
import { reverseChanges } from "../../../../src/rules/undo/reverse-changes";
import { seeded } from "../../../../tools/simulate/play/chance";
import { teachRandomArts } from "../../../../tools/simulate/play/random-art";
import { randomFighter } from "../../../../tools/simulate/play/random-cast";
import { randomCard } from "../../../../tools/simulate/play/random-player";
import { randomReaction } from "../../../../tools/simulate/play/random-reactions";
import { sheet, worldOf } from "../morale/cast";
import { lineUp, who } from "../shot/range";

const CAST = ["a", "b", "c"];
const TRIGGERS = ["action", "action", "installed", "wounded", "wounded", "wounding"];
const BURNS = { used: ({ burn }) => burn, flameLost: ({ amount }) => amount, flameGained: ({ amount }) => -amount };

function playArt(world, chance) {
  const user = chance.pick(CAST);
  const { id, system } = chance.pick(sheet(world, user).technicks.slice(0, 3));
  const run = new LocalRun(artWorkflow, world, chance.die);
  const verb = system.installed ? "release" : "use";
  if (run.open({ user: who(user), art: id, verb, targets: [who(chance.pick(CAST))] })) return null;
  for (let step = 0; step < 50 && !artWorkflow.isOver(run.state); step++) {
    const [request] = run.wanted;
    const reaction = randomReaction(artWorkflow.listArtOffers(run.state, world), chance);
    if (request) run.roll(request.id, randomCard(sheet(world, request.actor), request, chance));
    else if (reaction) run.act(reaction);
    else run.act({ type: "loose" });
  }
  return run;
}

test("random arts end, pay once, never overspend Flame, and are undone to an identical world", () => {
  const seen = { runs: 0, chains: 0 };
  for (let seed = 0; seed < 100; seed++) {
    const chance = seeded(seed);
    const cast = CAST.map((uuid) =>
      teachRandomArts(randomFighter(uuid === "c" ? "goon" : "wanderer", uuid, chance), TRIGGERS, chance),
    );
    const world = worldOf(cast, lineUp({ a: 2, b: 3, c: 5 }));
    const history = [];
    for (let turn = 0; turn < 8; turn++) {
      const [data, before] = [world.data, CAST.map((uuid) => getFlame(sheet(world, uuid)))];
      const run = playArt(world, chance);
      if (!run) continue;
      history.unshift({ data, run });
      const { facts } = run.state;
      const uses = facts.filter(({ key }) => key === "used").map(({ art }) => art);
      expect([seed, artWorkflow.isOver(run.state), new Set(uses).size]).toEqual([seed, true, uses.length]);
      for (const [index, uuid] of CAST.entries()) {
        const { burnt, installed, max } = getFlame(sheet(world, uuid));
        const owed = facts.reduce(
          (sum, { actor, key, data }) => sum + (actor === uuid ? (BURNS[key]?.(data) ?? 0) : 0),
          0,
        );
        expect([seed, burnt - before[index].burnt, burnt >= 0 && burnt + installed <= max]).toEqual([seed, owed, true]);
      }
      seen.runs++;
      if (uses.length > 1) seen.chains++;
    }
    for (const { data, run } of history) {
      const { changes, conflicts } = reverseChanges(run.changes, world);
      world.apply(changes);
      expect([seed, conflicts, world.data]).toEqual([seed, [], data]);
    }
  }
  expect(seen.runs).toBeGreaterThan(250);
  expect(seen.chains).toBeGreaterThan(15);
});
