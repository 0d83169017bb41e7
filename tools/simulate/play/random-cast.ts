import {
  MAX_PARTS,
  ROLES,
  createPart,
  createPartId,
  type BodyPlan,
  type PlanPart,
} from "../../../src/rules/body/parts";
import { ARMOR_SLOTS, PLAN_IDS, getPlan, type PlanId } from "../../../src/rules/body/plans";
import { MAX_HEALTH_LEVELS, SEVERITIES, compareWorstFirst } from "../../../src/rules/body/track";
import { createActorSnapshot, createItemSnapshot, type SystemValues } from "../../../src/rules/character/factories";
import { CONTROLS, TEMPERAMENTS } from "../../../src/rules/character/types";
import type { ActorSnapshot } from "../../../src/engine/workflow/snapshot";
import { RANKS } from "../../../src/rules/strikes/strikes";
import type { Chance } from "./chance";

const WEAPONS: readonly SystemValues[] = [
  { durability: { value: 2, max: 2 } },
  { severity: "mortal" },
  { natural: true, hand: "head" },
  { hands: 2 },
  { reach: 3, hands: 2, tags: ["polearm"] },
  { tags: ["thrown", "smashing"], range: { optimal: 10, max: 20 } },
  { range: { optimal: 30, max: 60 }, ammo: { value: 1, max: 2, reserve: 3 }, clubSeverity: "flesh" },
];

function randomPart(index: number, chance: Chance): PlanPart {
  return createPart(createPartId(`Part ${index}`), chance.pick(ROLES), {
    levels: chance.int(1, MAX_HEALTH_LEVELS),
    strike: chance.pick(RANKS),
    penalty: chance.int(0, 5),
    weight: chance.int(1, 3),
    vital: chance.oneIn(3),
  });
}

/** Half are humanoid, a quarter have another shipped plan, and a quarter have one that a GM might make by accident. */
function randomPlan(chance: Chance): { plan: PlanId; customPlan: BodyPlan } {
  const plan = chance.pick(["humanoid", "humanoid", chance.pick(PLAN_IDS), "custom"] as const);
  const length = plan === "custom" ? chance.int(1, MAX_PARTS) : 0;
  return { plan, customPlan: Array.from({ length }, (_, index) => randomPart(index, chance)) };
}

/** A living fighter with any body, a few Wounds, perhaps a weapon and perhaps armour. */
export function randomFighter(type: "wanderer" | "goon", uuid: string, chance: Chance): ActorSnapshot {
  const body = randomPlan(chance);
  const wounds = getPlan(body).map(({ id, levels }): [string, unknown] => {
    const track = Array.from({ length: Math.min(levels - 1, chance.pick([0, 0, 1, 2])) }, () =>
      chance.pick(SEVERITIES),
    );
    return [`parts.${id}.wounds`, track.sort(compareWorstFirst)];
  });
  const goon = { temperament: chance.pick(TEMPERAMENTS), control: chance.pick(CONTROLS), lethal: chance.oneIn(3) };
  const values = {
    "cores.physique": chance.int(1, 4),
    "cultivations.beastShrine": chance.int(0, 5),
    "morale.value": chance.int(0, 2),
    "conditions.offBalance": chance.oneIn(5),
    ...body,
    ...Object.fromEntries(wounds),
    ...(type === "goon" && goon),
  };
  const weapon = createItemSnapshot("weapon", "weapon", { ...chance.pick(WEAPONS), readied: !chance.oneIn(5) });
  const armor = createItemSnapshot(
    "armor",
    "armor",
    Object.fromEntries(ARMOR_SLOTS.map((slot) => [`soak.${slot}`, chance.int(0, 1)])),
  );
  return createActorSnapshot(type, uuid, values, [
    ...(chance.oneIn(5) ? [] : [weapon]),
    ...(chance.oneIn(3) ? [armor] : []),
  ]);
}
