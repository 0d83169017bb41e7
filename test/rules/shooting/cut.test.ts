import { expect, test, vi } from "vitest";
import { item, roll, sheet, wanderer, worldOf } from "../aftermath/cast";
import { ammo, gun, shoot, who } from "./range";

const CUT = { sword: "sword", number: 1 };
const sword = vi.hoisted(() => ({ open: true }));
vi.mock("../../../src/rules/swords/cut", async (original) => ({
  ...(await original<object>()),
  isCutOpen: () => sword.open,
  openCutOf: () => (sword.open ? CUT : null),
}));

type Shot = ReturnType<typeof shoot>;

function hit(shot: Shot): Shot {
  const { shooter, target } = shot.state.plan!;
  roll(shot, shooter.actor, 6);
  roll(shot, target.actor, 1);
  return shot;
}

function close(...shots: Shot[]): void {
  sword.open = false;
  for (const shot of [...shots, ...shots, ...shots]) shot.settle();
}

test("two shooters kill each other in one Cut", () => {
  sword.open = true;
  const world = worldOf(["a", "b"].map((name) => wanderer(name, { "parts.head.wounds": ["dire", "dire"] }, [gun()])));
  const first = hit(shoot(world, { cut: CUT }, [6]));
  expect([sheet(world, "b").body.head.length, ammo(world)]).toEqual([2, 5]);
  const second = hit(shoot(world, { shooter: who("b"), target: who("a") }, [6]));
  close(first, second);
  expect([first, second].map(({ state }) => state.aftermath.harms[0]?.died)).toEqual([true, true]);
  expect(shoot(world, { cut: CUT }).refusal?.refused).toBe("attack.cutClosed");
});

test("a Cut's shots wait for the last dodge, go to Soak most severe first, and cost one Morale Check", () => {
  sword.open = true;
  const world = worldOf([
    wanderer("a", {}, [gun()]),
    wanderer("b", {}, [item("armor", "helm", { "soak.head": 1 })]),
    wanderer("c", {}, [gun()]),
    wanderer("d", {}, [gun({ severity: "mortal" })]),
  ]);
  const shots = ["a", "c", "d"].map((name) => shoot(world, { shooter: who(name) }, [6]));
  shots.slice(0, 2).forEach(hit);
  close(...shots);
  expect(sheet(world, "b").body.head).toEqual([]);
  hit(shots[2]!);
  close(...shots);
  expect(sheet(world, "b").body.head).toEqual(["dire", "dire"]);
  expect(shots.flatMap(({ wanted }) => wanted)).toMatchObject([{ kind: "morale", demand: 2 }]);
});
