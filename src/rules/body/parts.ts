/** In the order of the hit-location d6. */
export const PARTS = ["rightLeg", "leftLeg", "rightArm", "leftArm", "torso", "head"] as const;
export type Part = (typeof PARTS)[number];

export const ARMS = ["rightArm", "leftArm"] as const;
export type Arm = (typeof ARMS)[number];
export const LEGS = ["rightLeg", "leftLeg"] as const;
export const LIMBS: readonly Part[] = [...LEGS, ...ARMS];

export function isLimb(part: Part): boolean {
  return LIMBS.includes(part);
}

export function mapParts<T>(value: (part: Part) => T): Record<Part, T> {
  return Object.fromEntries(PARTS.map((part) => [part, value(part)])) as Record<Part, T>;
}
