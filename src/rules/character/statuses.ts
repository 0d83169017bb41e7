import { isHeadStunned, isPartCleaved, isPartDisabled } from "../body/body";
import { listParts, type BodyPlan, type Part } from "../body/parts";
import { getNearestPart } from "../body/plans";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { isDead, isStunned, type Character } from "./character";
import { SWITCHES, type Cover } from "./types";

export const STATUSES = [...SWITCHES, "unstable", "height", "cover", "held", "disabled", "cleaved"] as const;
export type Status = (typeof STATUSES)[number];

/** These follow from Wounds and holds alone, so nobody can switch them. */
export const DERIVED_STATUSES: readonly Status[] = ["held", "disabled", "cleaved"];

/** What cover hides until the table picks other Parts: a corner takes a leg, and a low wall all below the arms. */
const USUALLY_COVERED: Record<Cover, Part[]> = {
  none: [],
  light: ["leftLeg"],
  heavy: ["torso", "leftLeg", "rightLeg"],
  full: [],
};

export function listUsuallyCovered(plan: BodyPlan, cover: Cover): Part[] {
  return [...new Set(USUALLY_COVERED[cover].map((part) => getNearestPart(plan, part).id))];
}

export function isStatus(id: string): id is Status {
  return (STATUSES as readonly string[]).includes(id);
}

/** What a fighter's token shows. */
export function listStatuses(character: Character): Status[] {
  const { conditions, holds } = character.system;
  const parts = listParts(character.plan);
  const shown: Record<Status, boolean> = {
    ...conditions,
    dead: isDead(character),
    stunned: isStunned(character),
    unstable: conditions.unstable > 0,
    height: conditions.height !== "level",
    cover: conditions.cover !== "none",
    held: holds.length > 0,
    disabled: parts.some((part) => isPartDisabled(character, part) && !isPartCleaved(character, part)),
    cleaved: parts.some((part) => isPartCleaved(character, part)),
  };
  return STATUSES.filter((status) => shown[status]);
}

/** The conditions to store so that a status is on or off. A graded one comes on at its mildest. */
export function switchStatus(character: Character, status: Status, on: boolean): Record<string, unknown> | Rejection {
  if (listStatuses(character).includes(status) === on) return {};
  if (DERIVED_STATUSES.includes(status)) return reject("followsFromBody");
  const graded: Partial<Record<Status, object>> = {
    unstable: { unstable: on ? 1 : 0 },
    height: { height: on ? "steps" : "level" },
    cover: { cover: on ? "light" : "none", covered: on ? listUsuallyCovered(character.plan, "light") : [] },
    stunned: { stunned: on, headCleared: !on && isHeadStunned(character) },
    // Staunching also stops a Cleaved Limb's clock.
    bleeding: on ? { bleeding: true } : { bleeding: false, bleedsOutAt: null },
  };
  const changed = graded[status] ?? { [status]: on };
  const conditions = { ...character.system.conditions, ...changed };
  const after = listStatuses({ ...character, system: { ...character.system, conditions } });
  if (after.includes(status) !== on) return reject("followsFromBody");
  return Object.fromEntries(Object.entries(changed).map(([key, value]) => [`system.conditions.${key}`, value]));
}
