/** Fires one art between its user, a foe and an ally, and reports what has changed in the game. */
import { isEqual, pickBy } from "es-toolkit";
import { expect } from "vitest";
import { MemoryWorld } from "../../../src/engine/workflow/memory-world";
import { UpdateBatch } from "../../../src/engine/workflow/update-batch";
import { toCharacter } from "../../../src/rules/character/character";
import { createActorSnapshot, createItemSnapshot } from "../../../src/rules/character/factories";
import { getFlame } from "../../../src/rules/character/flame";
import { getSoak } from "../../../src/rules/character/soak";
import { listTechnickEffects } from "../../../src/rules/character/technicks";
import { improveStrikes } from "../../../src/rules/checks/improve-strikes";
import { SWITCHES } from "../../../src/rules/character/types";
import { getReach, getWieldedSeverity } from "../../../src/rules/character/weapons";
import { markShape } from "../../../src/rules/character/art-shape";
import { buildPool, chooseBestRollConfig } from "../../../src/rules/checks/pool";
import { fireArt, releaseArt } from "../../../src/rules/effects/apply";
import { readResults } from "../../../src/rules/effects/offers";
import { sharpenWound, softenWound } from "../../../src/rules/effects/wound-modifiers";

export const mark = (label: string) => ({ marks: [{ ...markShape.create(), label }] });
export const HELD = { holds: [{ by: "me", part: "leftArm", pinned: false }] };
export const HELD_BY_FOE = { holds: [{ by: "foe", part: "leftLeg", pinned: false }] };

const WEAPONS = { sword: {}, spear: { tags: ["polearm"] }, gun: { "range.optimal": 30, "range.max": 60 } };

function setStage(art, { me = {}, foe = {}, ally = {}, weapon, inStance = false }) {
  const items = [
    { id: "art", uuid: "art", type: "technick", name: art.name, system: art.system },
    // Its rating counts in formulas. It stands in for shooting, so that melee pools stay small.
    createItemSnapshot("cultivation", "sect", { key: art.system.sect, rating: 4, standsInFor: "handEyeCoordination" }),
    ...(weapon ? [createItemSnapshot("weapon", "mine", { ...WEAPONS[weapon], readied: true })] : []),
    ...(inStance ? [createItemSnapshot("technick", "stance", { on: "installed", installed: true })] : []),
  ];
  const user = {
    cores: { physique: 2, motorics: 3, mind: 4, wits: 2, voice: 1, spirit: 5 },
    "cultivations.manualLabor": 3,
    "cultivations.peripheralOracle": 3,
    "morale.value": 3,
    sidhi: 3,
    "flame.burnt": 2,
  };
  const other = {
    cores: { physique: 3, motorics: 3, mind: 3, wits: 3, voice: 3, spirit: 4 },
    "morale.value": 3,
  };
  const blade = createItemSnapshot("weapon", "blade", { readied: true, durability: { value: 3, max: 3 } });
  const vest = createItemSnapshot("armor", "vest", { "soak.torso": 1 });
  const actors = [
    createActorSnapshot("wanderer", "me", { ...user, ...me }, items),
    createActorSnapshot("goon", "foe", { ...other, ...foe }, [blade, vest]),
    createActorSnapshot("wanderer", "ally", { ...other, ...ally }),
  ];
  return new MemoryWorld({ actors });
}

const list = (values) => values.join(", ");

function observeBody(character) {
  const { system, body, weapons } = character;
  return {
    flame: getFlame(character).value,
    morale: system.morale.value,
    wounds: list(Object.entries(body).flatMap(([part, track]) => track.map((severity) => `${severity} ${part}`))),
    soak: list(Object.entries(getSoak(character)).flatMap(([part, points]) => (points ? `${part} ${points}` : []))),
    is: list(SWITCHES.filter((id) => system.conditions[id])),
    marks: list(
      system.marks.map(({ condition, label, until, dice, check }) =>
        [condition || label, until, ...(dice ? [dice, check] : [])].join(" "),
      ),
    ),
    held: list(system.holds.map(({ part, pinned }) => (pinned ? `${part} pinned` : part))),
    advantage: list(system.advantages.map(({ dice }) => dice)),
    durability: weapons[0]?.system.durability.value,
    disarmed: weapons[0]?.system.lost,
  };
}

function observeSkill(me) {
  const rolls = ["melee", "shoot", "dodge"].flatMap((kind) => {
    const { minor, major, critical } = improveStrikes(me, kind, { minor: 2, major: 2, critical: 0 });
    return [
      [
        `${kind}Pool`,
        buildPool(me, kind, chooseBestRollConfig(me, kind, kind === "melee" ? me.weapons[0]?.id : null)).size,
      ],
      [`${kind}Strikes`, `${minor}/${major}/${critical}`],
    ];
  });
  return {
    ...Object.fromEntries(rolls),
    fist: `${getWieldedSeverity(me, "emptyHand", "flesh")} ${getReach(me, null)} m`,
    weapon: me.weapons[0] && `${getWieldedSeverity(me, "weapon", "dire")} ${getReach(me, me.weapons[0])} m`,
    immune: list(listTechnickEffects(me, "immunity").map(({ id }) => id)),
    ignoresSoak: listTechnickEffects(me, "ignoreSoak").length > 0,
    meetsShot: listTechnickEffects(me, "meetShot").length > 0,
  };
}

const getCharacter = (world, uuid) => toCharacter(world.actor(uuid));

function observe(world) {
  const others = ["foe", "ally"].flatMap((who) =>
    Object.entries(observeBody(getCharacter(world, who))).map(([key, value]) => [`${who}.${key}`, value]),
  );
  const me = getCharacter(world, "me");
  return { ...observeBody(me), ...observeSkill(me), ...Object.fromEntries(others) };
}

/** What the rule that a reaction bends makes of it. */
function observeModifiers(me, art) {
  const { on } = art.system;
  if (on === "wounding") {
    const { severity, ignoresSoak } = sharpenWound(me, art, { part: "torso", severity: "dire" });
    return ignoresSoak || severity !== "dire" ? { dealt: ignoresSoak ? `${severity} through Soak` : severity } : {};
  }
  if (on === "wounded") return { taken: softenWound(me, art, { part: "torso", severity: "dire" })?.severity ?? "none" };
  return on === "shotAt" && readResults(me, art, "meetShot").length > 0 ? { meetsShot: true } : {};
}

/**
 * The user has 4 of 6 Flame and a rating of 4; a casting has 2 Strikes; every die shows `face`. Strikes are reported as
 * what becomes of two Minors and two Majors.
 */
export function fireOnStage(art, setup) {
  const { on } = art.system;
  const { face = 1, check = "melee", at = "foe", release = false } = setup;
  // A Mudra needs free hands.
  const { weapon = art.system.magick ? null : "sword" } = setup;
  const world = setStage(art, { ...setup, weapon });
  world.write("me.Item.art", "system.active", false);
  const before = observe(world);
  world.write("me.Item.art", "system.active", true);

  const situation = {
    trigger: on,
    user: { actor: "me" },
    ...(on === "action" ? { targets: [{ actor: at }] } : { foe: { actor: "foe" } }),
    allies: [{ actor: "ally" }],
    foes: [{ actor: "foe" }],
    weapon: weapon ? "mine" : null,
    ...{ exchange: "one", rank: "critical", part: "leftArm", severity: "dire", check, potency: 2 },
  };
  const facts = [];
  for (const step of on === "always" ? [] : release ? [fireArt, releaseArt] : [fireArt]) {
    const batch = new UpdateBatch(world);
    const outcome = step(batch, "art", situation, () => face);
    expect(outcome).not.toHaveProperty("refused");
    facts.push(...outcome.facts);
    world.apply(batch.changes);
  }

  const me = getCharacter(world, "me");
  const modifiers = observeModifiers(me, me.technicks[0]);
  // A roll counts the arts that were paid for it as in force.
  if (on.endsWith("Roll")) {
    world.write("me.Item.art", "system.on", "always");
    world.write("me.Item.art", "system.when", {});
    world.write("me.Item.art", "system.cost", { burn: 0, install: 0, morale: 0, strike: null });
    world.write("me.Item.art", "system.uses.max", 0);
  }
  // With no map, distances and words are left to the table.
  const told = facts.flatMap(({ key, actor, data }) => {
    if (key === "text") return "text";
    return data?.metres ? [actor, key, data.metres].join(" ") : [];
  });
  const changed = pickBy(observe(world), (value, key) => !isEqual(value, before[key]));
  return { ...changed, ...modifiers, ...(told.length > 0 && { told: list(told) }) };
}
