import { hasUsableArm, newlyCleaved, newlyDisabled, shakes, woundBody, type Wound } from "../body/body";
import { PARTS, isLimb, type Part } from "../body/parts";
import { burden, isCleaved, type Track } from "../body/track";
import type { Draft } from "../procedure/draft";
import { characterOf, isDead, type Character } from "./character";
import { soakOf, soakSources } from "./soak";
import type { Hold } from "./stored";
import { IMPROVISED, armsFor, weaponsOf, type Weapon } from "./weapons";

export const BLEED_OUT_SECONDS = 3600;

export interface Harm<W extends Wound = Wound> {
  soaked: W[];
  disabled: Part[];
  cleaved: Part[];
  died: boolean;
  /** A Morale Check is owed when the action ends, if the fighter still lives. */
  shaken: boolean;
}

export function drafted(draft: Draft, uuid: string): Character | null {
  return characterOf(draft.actor(uuid));
}

/** Drafts Wounds that land together, with all that follows: spent Soak, dropped weapons, Bleeding and ended holds. */
export function harm<W extends Wound>(draft: Draft, uuid: string, wounds: readonly W[]): Harm<W> {
  const before = drafted(draft, uuid);
  if (!before) return { soaked: [], disabled: [], cleaved: [], died: false, shaken: false };
  const { body, soaked } = woundBody(before.body, soakOf(before), wounds);
  for (const part of PARTS.filter((part) => wounds.some((wound) => wound.part === part))) {
    // Onto the stored track, so that a Wound which an Active Effect lends is not stored with them.
    const path = `system.parts.${part}.wounds`;
    const stored = { ...before.body, [part]: draft.get(uuid, path) as Track };
    draft.set(uuid, path, woundBody(stored, soakOf(before), wounds).body[part]);
    if (mortalIn(body[part]) > mortalIn(before.body[part])) draft.set(uuid, `system.parts.${part}.treated`, false);
    forgetRest(draft, before, part, body[part]);
    spendSoak(draft, before, part, soaked.filter((wound) => wound.part === part).length);
  }
  if (burden(body.head) > burden(before.body.head)) draft.set(uuid, "system.conditions.headCleared", false);
  const disabled = newlyDisabled(before.body, body);
  const cleaved = newlyCleaved(before.body, body);
  for (const weapon of weaponsOf(before)) {
    if (weapon.system.readied && armsFor(weapon).some((arm) => disabled.includes(arm))) loseWeapon(draft, weapon);
  }
  if (cleaved.some(isLimb)) {
    draft.set(uuid, "system.conditions.bleeding", true);
    const { bleedsOutAt } = before.system.conditions;
    draft.set(uuid, "system.conditions.bleedsOutAt", bleedsOutAt ?? draft.world.time + BLEED_OUT_SECONDS);
  }
  endLapsedHolds(draft, uuid);
  const died = !isDead(before) && isDead({ ...before, body });
  return { soaked, disabled, cleaved, died, shaken: shakes(before.body, body) };
}

/** A new Wound starts with no days of rest, though some were left over from one that has gone. */
function forgetRest(draft: Draft, { uuid, body, system }: Character, part: Part, track: Track): void {
  for (const severity of ["dire", "mortal"] as const) {
    const restedPart = system.rested[`${severity}Part`];
    const rested = PARTS.filter((each) => !restedPart || each === restedPart);
    const isGone = !rested.some((each) => body[each].includes(severity));
    if (isGone && rested.includes(part) && track.includes(severity)) draft.set(uuid, `system.rested.${severity}`, 0);
  }
}

function mortalIn(track: Track): number {
  return track.filter((wound) => wound === "mortal").length;
}

function spendSoak(draft: Draft, character: Character, part: Part, points: number): void {
  let owed = points;
  for (const { uuid, left } of soakSources(character, part)) {
    const spent = Math.min(owed, left);
    if (spent > 0) draft.add(uuid, `system.spent.${part}`, spent);
    owed -= spent;
  }
}

/** An item stays lost until it is picked up; an improvised weapon is simply gone. */
export function loseWeapon(draft: Draft, weapon: Weapon): void {
  if (weapon.id === IMPROVISED) return draft.set(weapon.uuid, "system.improvised", null);
  draft.set(weapon.uuid, "system.lost", true);
  draft.set(weapon.uuid, "system.readied", false);
}

/** A hold ends when either fighter dies or is gone, the holder has no arm left, or the Part is Cleaved. */
export function standingHolds(held: Character, find: (uuid: string) => Character | null): Hold[] {
  if (isDead(held)) return [];
  return held.system.holds.filter(({ by, part }) => {
    const holder = find(by);
    return holder && !isDead(holder) && hasUsableArm(holder.body) && !isCleaved(held.body[part]);
  });
}

/** Clears the holds on and by this fighter that no longer stand. */
export function endLapsedHolds(draft: Draft, uuid: string): void {
  for (const each of [uuid, ...draft.world.heldBy(uuid)]) {
    const held = drafted(draft, each);
    if (!held?.system.holds.length) continue;
    draft.set(
      each,
      "system.holds",
      standingHolds(held, (holder) => drafted(draft, holder)),
    );
  }
}
