/** The body plans that ship, and how a Part of one body is found on another. Only the humanoid is the game's own. */
import { uniq, uniqBy } from "es-toolkit";
import { PART_ID, ROLES, createPart, findPart, listParts } from "./parts";
import type { BodyPlan, Part, PlanPart, Role } from "./parts";

const HEAD = createPart("head", "head");
const TORSO = createPart("torso", "core");
const TAIL = createPart("tail", "tail", { levels: 2 });
const LEGS = [createPart("rightLeg", "leg"), createPart("leftLeg", "leg")];
const ARMS = [createPart("rightArm", "arm"), createPart("leftArm", "arm")];

export const PLANS = {
  humanoid: [...LEGS, ...ARMS, TORSO, HEAD],
  fourArmed: [...LEGS, ...ARMS, createPart("lowerRightArm", "arm"), createPart("lowerLeftArm", "arm"), TORSO, HEAD],
  quadruped: [
    TAIL,
    ...["rightHindLeg", "leftHindLeg", "rightForeleg", "leftForeleg"].map((id) => createPart(id, "leg")),
    createPart("torso", "core", { levels: 4, weight: 2 }),
    HEAD,
  ],
  serpent: [
    createPart("tail", "tail"),
    createPart("coils", "core", { levels: 4, weight: 3 }),
    createPart("hood", "core", { strike: "major", penalty: 3 }),
    HEAD,
  ],
  winged: [
    TAIL,
    ...LEGS,
    ...["rightWing", "leftWing"].map((id) => createPart(id, "wing", { penalty: 2, weight: 2 })),
    createPart("torso", "core", { weight: 2 }),
    HEAD,
  ],
  swarm: [
    ...["rightTendril", "leftTendril"].map((id) => createPart(id, "tail", { levels: 2 })),
    createPart("mass", "core", { levels: 6, weight: 3 }),
    createPart("heart", "core", { levels: 2, strike: "critical", penalty: 5 }),
  ],
  machine: [
    ...["rightTrack", "leftTrack"].map((id) => createPart(id, "leg", { levels: 4 })),
    ...["rightMount", "leftMount"].map((id) => createPart(id, "arm")),
    createPart("hull", "core", { levels: 5, weight: 3 }),
    createPart("sensors", "head", { levels: 2, vital: false }),
  ],
} satisfies Record<string, BodyPlan>;

export type ShippedPlanId = keyof typeof PLANS;
export type PlanId = ShippedPlanId | "custom";
export const PLAN_IDS: readonly PlanId[] = [...(Object.keys(PLANS) as ShippedPlanId[]), "custom"];

export const SHIPPED_PARTS: readonly Part[] = uniq(Object.values(PLANS).flatMap((plan) => listParts(plan)));

/** The plan of an actor's `system` data. A custom plan with no sound Part is the humanoid. */
export function getPlan({ plan, customPlan }: { plan: PlanId; customPlan: BodyPlan }): BodyPlan {
  if (plan !== "custom") return PLANS[plan];
  const parts = uniqBy(customPlan, ({ id }) => id).filter(({ id }) => PART_ID.test(id));
  return parts.length > 0 ? parts : PLANS.humanoid;
}

/** What stands in for each role on a body that lacks it, nearest first. */
const NEAREST_ROLES: Record<Role, Role[]> = {
  head: ["head", "core"],
  core: ["core", "head"],
  arm: ["arm", "wing", "leg", "tail", "core"],
  wing: ["wing", "arm", "leg", "tail", "core"],
  leg: ["leg", "tail", "wing", "arm", "core"],
  tail: ["tail", "leg", "wing", "arm", "core"],
};

/** A Part's role and its place among the Parts of that role. A bare role is its first; an unknown name, the core. */
function locatePart(part: Part, plans: readonly BodyPlan[]): { role: Role; place: number } {
  for (const plan of plans) {
    const role = findPart(plan, part)?.role;
    if (role) return { role, place: listParts(plan, role).indexOf(part) };
  }
  return { role: ROLES.find((role) => role === part) ?? "core", place: 0 };
}

/** The Part itself, or the nearest by role and side. `from` is the plan that named it, if that is not a shipped one. */
export function getNearestPart(plan: BodyPlan, part: Part, from: BodyPlan = []): PlanPart {
  const same = findPart(plan, part);
  if (same) return same;
  const { role, place } = locatePart(part, [from, ...Object.values(PLANS)]);
  const kin = NEAREST_ROLES[role].map((near) => plan.filter((each) => each.role === near));
  const nearest = kin.find(({ length }) => length > 0) ?? plan;
  return nearest[place % nearest.length] ?? TORSO;
}

/** Where a blow that names no Part falls, such as a collision. */
export function getCore(plan: BodyPlan): Part {
  return getNearestPart(plan, "torso").id;
}

/** What armour can cover: the humanoid's Parts, each standing for its role and side, and the roles that it lacks. */
export const ARMOR_SLOTS = ["head", "torso", "rightArm", "leftArm", "rightLeg", "leftLeg", "wing", "tail"] as const;
export type ArmorSlot = (typeof ARMOR_SLOTS)[number];

export function getArmorSlot(plan: BodyPlan, part: Part): ArmorSlot {
  const { role, place } = locatePart(part, [plan]);
  if (role === "arm") return place % 2 === 0 ? "rightArm" : "leftArm";
  if (role === "leg") return place % 2 === 0 ? "rightLeg" : "leftLeg";
  return role === "core" ? "torso" : role;
}
