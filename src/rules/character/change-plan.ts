/** Giving a fighter another body. No Wound is dropped: each goes to the Part that takes its Part's place. */
import { findKey, isEqual, uniq, uniqBy } from "es-toolkit";
import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { hasCleavedLimb, woundBody } from "../body/body";
import { MAX_PARTS, PART_ID, listParts, readPartName, type BodyPlan, type Part } from "../body/parts";
import { PLANS, getNearestPart, type PlanId } from "../body/plans";
import type { Severity, Track } from "../body/track";
import { endLapsedHolds, getPendingCharacter } from "./apply-wounds";
import type { Character } from "./character";

export interface PlanChange {
  plan: BodyPlan;
  /** New ids by old, for Parts that were only renamed. */
  renamed: ReadonlyMap<Part, Part>;
}

export interface MovedWound {
  from: Part;
  part: Part;
  severity: Severity;
}

export function identifyPlan(plan: BodyPlan): PlanId {
  return findKey(PLANS, (shipped) => isEqual(shipped, plan)) ?? "custom";
}

export function validatePlan(plan: BodyPlan): Rejection | null {
  if (plan.length === 0 || plan.length > MAX_PARTS) return reject("planSize", { max: MAX_PARTS });
  if (plan.some(({ id }) => !PART_ID.test(id) || !readPartName(id))) return reject("partUnnamed");
  const twin = listParts(plan).find((part, index, all) => all.indexOf(part) < index);
  return twin ? reject("partTwice", { name: readPartName(twin) }) : null;
}

/** Returns every stored Wound, with where it was and where it has gone. */
export function changePlan(batch: UpdateBatch, character: Character, { plan, renamed }: PlanChange): MovedWound[] {
  const { uuid, system } = character;
  const follow = (part: Part): Part => getNearestPart(plan, renamed.get(part) ?? part, character.plan).id;
  const wounds = listParts(character.plan).flatMap((from) =>
    (batch.get(uuid, `system.parts.${from}.wounds`) as Track).map((severity) => ({
      from,
      part: follow(from),
      severity,
    })),
  );
  const { body } = woundBody({ plan, body: {} }, {}, wounds);
  for (const part of uniq([...listParts(character.plan), ...listParts(plan)])) {
    const mortal = wounds.filter((wound) => wound.part === part && wound.severity === "mortal");
    const isTreated = mortal.length > 0 && mortal.every(({ from }) => system.parts[from]?.treated);
    batch.set(uuid, `system.parts.${part}.wounds`, body[part] ?? []);
    batch.set(uuid, `system.parts.${part}.treated`, isTreated);
  }

  const moves = [
    ...listParts(character.plan).flatMap((from) => (follow(from) === from ? [] : { from, to: follow(from) })),
    ...system.movedParts.map(({ from, to }) => ({ from, to: follow(to) })),
  ];
  batch.set(
    uuid,
    "system.movedParts",
    uniqBy(moves, ({ from }) => from),
  );

  const id = identifyPlan(plan);
  batch.set(uuid, "system.plan", id);
  batch.set(uuid, "system.customPlan", id === "custom" ? plan : []);
  batch.set(uuid, "system.conditions.covered", uniq(system.conditions.covered.map(follow)));
  batch.set(
    uuid,
    "system.holds",
    system.holds.map((hold) => ({ ...hold, part: follow(hold.part) })),
  );
  for (const key of ["direPart", "mortalPart"] as const) {
    if (system.rested[key]) batch.set(uuid, `system.rested.${key}`, follow(system.rested[key]));
  }
  for (const weapon of character.weapons) batch.set(weapon.uuid, "system.hand", follow(weapon.system.hand));
  const changed = getPendingCharacter(batch, uuid);
  if (changed && !hasCleavedLimb(changed)) batch.set(uuid, "system.conditions.bleedsOutAt", null);
  endLapsedHolds(batch, uuid);
  return wounds;
}
