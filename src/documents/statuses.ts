import { DERIVED_STATUSES, STATUSES, listStatuses, switchStatus, type Status } from "../rules/character/statuses";
import { isRejection } from "../engine/workflow/workflow";
import { listEffectChanges } from "../foundry/compat/effects";
import { getSystemPath } from "../foundry/system";
import { getRuleSetStatuses } from "./rule-sets";
import { snapshotActor, snapshotCharacter } from "./actor-snapshots";
import type { Changes } from "./write";

const IMAGES: Record<Status, string> = {
  bleeding: "portraits/bleeding-wound.svg",
  stunned: "portraits/knocked-out-stars.svg",
  knockedDown: "portraits/falling.svg",
  impaired: "portraits/sight-disabled.svg",
  mired: "portraits/swamp.svg",
  offBalance: "portraits/tripwire.svg",
  braced: "portraits/anchor.svg",
  givenUp: "portraits/flying-flag.svg",
  dead: "portraits/death-skull.svg",
  unstable: "portraits/earth-crack.svg",
  height: "portraits/3d-stairs.svg",
  cover: "portraits/brick-wall.svg",
  held: "portraits/grab.svg",
  disabled: "portraits/broken-bone.svg",
  cleaved: "portraits/amputation.svg",
};

/** The main game's, and then those that rule sets add. */
const ALL_STATUSES: Status[] = [...STATUSES];

/** Foundry's own statuses that change what a token sees, and who sees it. */
const KEPT_CORE_STATUSES = ["blind", "invisible"];

/** Fixed, so that two clients can never give an actor the same status twice. */
export function getStatusEffectId(status: Status): string {
  return `ktb${status}`.padEnd(16, "0");
}

/** The status that one of the system's own effects shows. */
export function findShownStatus(effect: { id: string | null }): Status | undefined {
  return ALL_STATUSES.find((status) => getStatusEffectId(status) === effect.id);
}

export function isStatusEffect(effect: { id: string | null }): boolean {
  return findShownStatus(effect) !== undefined;
}

/** A user's or module's active effect, on the actor or one of its items, that carries this status. */
function findCarryingEffect(actor: Actor.Implementation, status: string): ActiveEffect.Implementation | undefined {
  return [...actor.allApplicableEffects()].find(
    (effect) => effect.active && effect.statuses.has(status) && !isStatusEffect(effect),
  );
}

/** The effect that holds a status on, by carrying it or by changing its condition, so that no click can end it. */
export function findImposingEffect(
  actor: Actor.Implementation,
  status: Status,
): ActiveEffect.Implementation | undefined {
  const carrying = findCarryingEffect(actor, status);
  const character = snapshotCharacter(actor);
  if (carrying || !character || !listStatuses(character).includes(status)) return carrying;
  return [...actor.allApplicableEffects()].find(
    (effect) => effect.active && listEffectChanges(effect).some(({ key }) => key === `system.conditions.${status}`),
  );
}

function buildSwitchOnChanges(actor: Actor.Implementation, status: Status): Changes {
  const character = snapshotCharacter(actor);
  if (character) {
    const changes = switchStatus(character, status, true);
    return isRejection(changes) ? {} : changes;
  }
  const rules = getRuleSetStatuses(actor.type);
  const view = snapshotActor(actor);
  const shown = rules?.of(view);
  // A rule set may keep Dead and Knocked Down in one field, and no other status may raise the dead.
  return rules && shown?.[status] === false && !shown.dead ? rules.switched(view, status, true) : {};
}

/**
 * Puts the statuses that effects carry into the actor's prepared data, where the rules read them. Nothing is stored.
 */
export function applyEffectStatuses(actor: Actor.Implementation): void {
  for (const status of ALL_STATUSES.filter((each) => actor.statuses.has(each) && findCarryingEffect(actor, each))) {
    for (const [path, value] of Object.entries(buildSwitchOnChanges(actor, status))) {
      foundry.utils.setProperty(actor, path, foundry.utils.deepClone(value));
    }
  }
}

/** Marks the writes that only bring icons into line with the data, as against a user's or a module's. */
export const RECONCILING = "ktbReconciling";

export function registerStatuses(): void {
  const ours = ALL_STATUSES.map((id) => ({
    id,
    _id: getStatusEffectId(id),
    name: `KTB.condition.${id}`,
    img: getSystemPath(IMAGES[id]),
    ...((DERIVED_STATUSES.includes(id) || !STATUSES.includes(id)) && { hud: false }),
    ...(id === "dead" && { flags: { core: { overlay: true } } }),
  }));
  CONFIG.statusEffects = [...ours, ...CONFIG.statusEffects.filter(({ id }) => KEPT_CORE_STATUSES.includes(id))];
}

/** Adds statuses, with their images, that only a rule set's `statuses` give. Each is named by `KTB.condition.<id>`. */
export function addStatuses(images: Record<string, string>): void {
  Object.assign(IMAGES, images);
  ALL_STATUSES.push(...(Object.keys(images) as Status[]));
  registerStatuses();
}

async function reconcile(actor: Actor.Implementation): Promise<void> {
  const character = snapshotCharacter(actor);
  const ruled = character ? undefined : getRuleSetStatuses(actor.type)?.of(snapshotActor(actor));
  if (!(character ?? ruled) || !actor.isOwner) return;
  const inForce = character ? listStatuses(character) : ALL_STATUSES.filter((status) => ruled?.[status]);
  // Foundry already draws a temporary effect on the token.
  const wanted = inForce.filter((status) => !findCarryingEffect(actor, status)?.isTemporary);
  const mark: object = { [RECONCILING]: true };
  const has = (status: Status): boolean => actor.effects.has(getStatusEffectId(status));
  const stale = ALL_STATUSES.filter((status) => has(status) && !wanted.includes(status) && (!ruled || status in ruled));
  if (stale.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", stale.map(getStatusEffectId), { ...mark });
  const missing = wanted.filter((status) => !has(status));
  if (missing.length === 0) return;
  const effects = await Promise.all(missing.map((status) => ActiveEffect.implementation.fromStatusEffect(status)));
  const data = effects.map((effect) => effect.toObject());
  await actor.createEmbeddedDocuments("ActiveEffect", data, { ...mark, keepId: true });
}

/** By actor, or by the token of an unlinked one, since Foundry may build that actor anew. */
const queues = new WeakMap<object, foundry.utils.Semaphore>();

/**
 * Makes an actor's status effects match its data. Calls for one actor run in turn. Another client may be doing the same, so a
 * failure is tried once more, against what that client has written. It never rejects: the data is what the rules read.
 */
export function reconcileStatuses(actor: Actor.Implementation): Promise<void> {
  const owner = actor.token ?? actor;
  const queue = queues.get(owner) ?? new foundry.utils.Semaphore(1);
  queues.set(owner, queue);
  return queue
    .add(() => reconcile(actor).catch(() => reconcile(actor)))
    .catch((error: unknown) => console.warn(`The statuses of ${actor.uuid} could not be updated.`, error));
}
