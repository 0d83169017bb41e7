import type { CheckResult } from "../../dice/roll-check";
import { findActor, snapshotCharacter } from "../../documents/actor-snapshots";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { isCultivation, type Core } from "../../rules/character/traits";
import { getDefaultCore } from "../../rules/checks/default-core";
import { reject } from "../../engine/workflow/workflow";
import { warn } from "../../foundry/text";
import { promptCheck } from "./dialog";

export interface PlainCheck {
  core?: Core;
  /** A Cultivation, or the item id or name of a Sect's. */
  cultivation?: string | null;
  demand?: number | null;
  modifier?: number;
  reason?: string;
  skipDialog?: boolean;
}

/** An id first, so that a macro outlasts a renaming; then a name, so that one macro serves many fighters. */
export function findItem<T extends { id: string; name: string }>(items: readonly T[], wanted: string): T | undefined {
  const name = wanted.trim().toLowerCase();
  return items.find(({ id }) => id === wanted) ?? items.find((item) => item.name.toLowerCase() === name);
}

/** A hotbar macro names its item by id, which would mean nothing to the user in a message. */
export function isDocumentId(wanted: string): boolean {
  return /^[a-zA-Z0-9]{16}$/.test(wanted);
}

async function rollFor({ actor: uuid }: ActorRef, check: PlainCheck): Promise<CheckResult | null | void> {
  const actor = findActor(uuid);
  const character = snapshotCharacter(actor);
  if (!actor || !character) return warn(reject("rollsNoChecks", { name: actor?.name ?? uuid }));
  if (!actor.isOwner) return warn(reject("notOwner"));
  const { cultivation: wanted = null, demand, modifier, reason, skipDialog } = check;
  const cultivation = wanted === null || isCultivation(wanted) ? wanted : findItem(character.sects, wanted)?.id;
  if (cultivation === undefined && isDocumentId(wanted ?? ""))
    return warn(reject("cultivationGone", { name: actor.name }));
  if (cultivation === undefined) return warn(reject("noSuchCultivation", { name: actor.name, typed: wanted ?? "" }));
  const core = check.core ?? (cultivation ? getDefaultCore(character, cultivation) : "physique");
  const extra = modifier ? [{ id: "other", dice: modifier } as const] : [];
  const choice = { core, cultivation, weapon: null, extra };
  return promptCheck({ actor, kind: "plain", choice, demand, ...(reason && { title: reason }) }, { skipDialog });
}

/** Rolls for one after another, by their actors' uuids. A cancelled dialog ends it; a refusal skips only that one. */
export async function rollEach(party: readonly ActorRef[], check: PlainCheck): Promise<Map<string, CheckResult>> {
  const results = new Map<string, CheckResult>();
  for (const who of party) {
    const result = await rollFor(who, check);
    if (result === null) break;
    if (result) results.set(who.actor, result);
  }
  return results;
}
