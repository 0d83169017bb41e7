import { describe, expect, it } from "vitest";
import { armor, play, weapon, worldOf } from "./bout";

const bow = (values = {}) => weapon("bow", { use: "ranged", skill: "missiles", hands: 2, ...values });
const javelin = weapon("javelin", { use: "thrown", skill: "missiles", place: "stowed" });
const stowed = (id, values = {}) => weapon(id, { place: "stowed", ...values });

describe("a shot", () => {
  const shoot = (bob = {}, start = {}, ann = { items: [bow()] }) =>
    play(worldOf(ann, bob), { mode: "shot", weapon: "bow", ...start });

  it.each([
    [15, []],
    [16, ["bob check"]],
  ])("of %i calls for %j", (face, expected) => {
    const { roll, asked } = shoot();
    roll("ann", face);
    expect(asked()).toEqual(expected);
  });

  it("adds training, and the weapon's modifier to the injury check", () => {
    const { roll, rolled } = shoot({}, {}, { skills: { missiles: 2 }, items: [bow({ injury: 3 })] });
    roll("ann", 14);
    roll("bob", 2);
    expect(rolled("bob").total).toBe(5);
  });

  it.each([
    ["cover", {}, { cover: true }],
    ["a tower shield", { items: [armor("tower", { guard: "tower" })] }, {}],
  ])("keeps the lower of two dice against %s", (_what, bob, start) => {
    const { tryRoll, roll, rolled, asked } = shoot(bob, start);
    expect(tryRoll("ann", [20])).toBe("badRoll");
    roll("ann", 20, 15);
    expect([rolled("ann").total, asked()]).toEqual([15, []]);
  });

  it.each([{ guard: "shield" }, { guard: "tower", worn: false }])("rolls one die against %j", (shield) => {
    expect(shoot({ items: [armor("shield", shield)] }).bout.wanted[0].dice).toBe(1);
  });

  it("spends a missile, and of two shots only one gets the last", () => {
    const first = shoot({}, {}, { items: [bow({ missiles: { value: 1 } })] });
    const second = play(first.world, { mode: "shot", weapon: "bow" });
    first.roll("ann", 1);
    second.bout.settle();
    expect([first.of("ann.bow").missiles.value, second.asked()]).toEqual([0, []]);
    expect(play(first.world, { mode: "shot", weapon: "bow" }).rejection).toBe("pseudo.noMissiles");
  });

  it("reaches as far as its range, unless the GM allows more", () => {
    const rejectionAt = (metres, anyway = false) => {
      const world = worldOf({ items: [bow({ range: 30 })] });
      const token = (id, x) => ({
        uuid: `${id}Token`,
        scene: "Ford",
        actor: id,
        name: id,
        hidden: false,
        position: { x, y: 0 },
        width: 100,
        height: 100,
      });
      const grid = { shape: "square", size: 100, distance: 1, units: "m" };
      world.data.scenes = [
        <any>{ uuid: "Ford", grid, walls: [], tokens: [token("ann", 0), token("bob", metres * 100)] },
      ];
      const [who, target] = ["ann", "bob"].map((actor) => ({ actor, token: `${actor}Token` }));
      return play(world, { mode: "shot", weapon: "bow", who, target, anyway }).rejection;
    };
    expect([rejectionAt(30), rejectionAt(31), rejectionAt(31, true)]).toEqual([
      undefined,
      "pseudo.outOfRange",
      undefined,
    ]);
  });

  it("that hits someone Down calls for the Down roll again", () => {
    const { roll, asked } = shoot({ state: "down" });
    roll("ann", 16);
    expect(asked()).toEqual(["bob death"]);
  });

  it("needs a bow in hand, but a thrown weapon is drawn and thrown at once", () => {
    expect(shoot({}, {}, { items: [bow({ place: "stowed" })] }).rejection).toBe("pseudo.notReady");
    expect(shoot({}, { weapon: "javelin" }, { items: [javelin] }).asked()).toEqual(["ann shot"]);
  });
});

describe("someone who is charged", () => {
  const charge = (items, start = {}) => play(worldOf({}, { items }), { charge: true, ...start });
  const MELEE = ["ann clash", "bob clash"];

  it("is not asked, with nothing to throw or shoot", () => {
    expect(charge([weapon("sword")]).asked()).toEqual(MELEE);
  });

  it("may throw a volley first, and keeps their shield ready", () => {
    const { choose, roll, asked, of } = charge([javelin, armor("shield", { guard: "shield" })]);
    choose("bob", "volley javelin");
    roll("bob", 16);
    expect(asked()).toEqual(["ann check"]);
    for (const face of [1, 1]) roll("ann", face);
    expect([asked(), of("bob.shield").worn]).toEqual([MELEE, true]);
  });

  it("may stop the charge with it", () => {
    const { choose, roll, asked } = charge([javelin]);
    choose("bob", "volley javelin");
    roll("bob", 20);
    roll("ann", 20);
    expect(asked()).toEqual(["ann death"]);
  });

  it("throws nothing when surprised", () => {
    expect(charge([javelin], { surprised: true }).asked()).toEqual(MELEE);
    expect(charge([javelin, bow()], { surprised: true }).choose("bob", "volley javelin")).toBe("pseudo.surprised");
  });

  it("with a bow in hand, may shoot or draw a one-handed weapon", () => {
    const { allowed, choose, of, asked } = charge([bow(), stowed("sword"), stowed("pike", { hands: 2 })]);
    expect(allowed("bob")).toEqual(["shoot bow", "draw sword", "stand"]);
    choose("bob", "draw sword");
    expect([of("bob.sword").place, of("bob.bow").place, asked()]).toEqual(["right", "stowed", MELEE]);
  });

  it("cannot do both", () => {
    const { choose, roll, tryRoll, allowed } = charge([bow(), stowed("knife", { backup: true })]);
    choose("bob", "shoot bow");
    roll("bob", 1);
    expect([tryRoll("bob", [6], "knife"), allowed("bob")]).toEqual(["pseudo.shotInstead", ["fists"]]);
  });
});
