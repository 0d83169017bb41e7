import { DERIVED_STATUSES, STATUSES, statusesOf, type Status } from "../rules/character/statuses";
import { systemPath } from "../system";
import { ruleSetStatuses } from "./rule-sets";
import { actorView, characterView } from "./views";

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
const ALL: Status[] = [...STATUSES];

/** Foundry's own statuses that change what a token sees, and who sees it. */
const KEPT = ["blind", "invisible"];

/** Fixed, so that two clients can never give an actor the same status twice. */
export function statusEffectId(status: Status): string {
  return `ktb${status}`.padEnd(16, "0");
}

export function isStatusEffect(effect: { id: string | null }): boolean {
  return ALL.some((status) => statusEffectId(status) === effect.id);
}

export function registerStatuses(): void {
  const ours = ALL.map((id) => ({
    id,
    _id: statusEffectId(id),
    name: `KTB.condition.${id}`,
    img: systemPath(IMAGES[id]),
    ...((DERIVED_STATUSES.includes(id) || !STATUSES.includes(id)) && { hud: false }),
    ...(id === "dead" && { flags: { core: { overlay: true } } }),
  }));
  CONFIG.statusEffects = [...ours, ...CONFIG.statusEffects.filter(({ id }) => KEPT.includes(id))];
}

/** Adds statuses, with their images, that only a rule set's `statuses` give. Each is named by `KTB.condition.<id>`. */
export function addStatuses(images: Record<string, string>): void {
  Object.assign(IMAGES, images);
  ALL.push(...(Object.keys(images) as Status[]));
  registerStatuses();
}

async function reconcile(actor: Actor.Implementation): Promise<void> {
  const character = characterView(actor);
  const ruled = character ? undefined : ruleSetStatuses(actor.type)?.of(actorView(actor));
  if (!(character ?? ruled) || !actor.isOwner) return;
  const wanted = character ? statusesOf(character) : ALL.filter((status) => ruled?.[status]);
  const has = (status: Status): boolean => actor.effects.has(statusEffectId(status));
  const stale = ALL.filter((status) => has(status) && !wanted.includes(status) && (!ruled || status in ruled));
  if (stale.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", stale.map(statusEffectId));
  const missing = wanted.filter((status) => !has(status));
  if (missing.length === 0) return;
  const effects = await Promise.all(missing.map((status) => ActiveEffect.implementation.fromStatusEffect(status)));
  const data = effects.map((effect) => effect.toObject());
  await actor.createEmbeddedDocuments("ActiveEffect", data, { keepId: true });
}

let queue: Promise<void> = Promise.resolve();

/**
 * Makes an actor's status effects match its data. Calls run one at a time. Another client may be doing the same, so a
 * failure is tried once more, against what that client has written. It never rejects: the data is what the rules read.
 */
export function reconcileStatuses(actor: Actor.Implementation): Promise<void> {
  queue = queue
    .then(() => reconcile(actor))
    .catch(() => reconcile(actor))
    .catch((error: unknown) => console.warn(`The statuses of ${actor.uuid} could not be updated.`, error));
  return queue;
}
