import { getAudience, getCurrentRollMode, type RollMode } from "../foundry/compat/roll-modes";
import type { RollRequestRefData } from "../data/messages/check";
import { snapshotCharacter } from "../documents/actor-snapshots";
import { updateDocument } from "../documents/write";
import type { Character } from "../rules/character/character";
import { isCultivation } from "../rules/character/traits";
import { findWeapon } from "../rules/character/weapons";
import type { CheckKind, Modifier } from "../rules/checks/modifiers";
import { buildPool, buildCheckSpending, type RollConfig, type Pool } from "../rules/checks/pool";
import { countStrikes, type Strikes } from "../rules/strikes/strikes";
import { LIMITS } from "../rules/limits";
import { inform, t } from "../foundry/text";
import { getCultivationLabel } from "./labels";
import { StrikeRoll, type StrikeCardData } from "./strike-roll";
import { recordRoll, type AcceptedRoll, type RollResult } from "../rules/checks/request";

export interface CheckOptions {
  /** A `Character` rolls for a fighter who is no document, as in practice, and spends nothing. */
  actor: Actor.Implementation | Character;
  kind: CheckKind;
  choice: RollConfig;
  imposed?: readonly Modifier[];
  demand?: number | null;
  /** The action that waits for this roll. Its referee then spends what the Check uses up. */
  answers?: RollRequestRefData | null;
  /** The ids of the users who see the card; empty for all. It overrides `mode`. */
  whisper?: readonly string[];
  /** By default, the mode chosen under the chat log. */
  mode?: RollMode;
  /** The speaker's name, in place of the actor's or token's. */
  alias?: string;
  /** The card's heading, in place of the kind's name. */
  title?: string;
  /** The key of a heading that each reader sees in their own language. */
  titleKey?: string;
  /** The JSON of a roll whose dice have already fallen. */
  dice?: string;
  /** Settles the roll once its dice have fallen, as when an art may still change them. Null posts nothing. */
  afterDice?: (roll: StrikeRoll) => Promise<AcceptedRoll | null>;
}

export interface CheckResult {
  /** Null when a module stopped the card. */
  message: ChatMessage.Implementation | null;
  /** Every die rolled, a dropped one too. */
  faces: number[];
  strikes: Strikes;
  /** As an event would record it. */
  rolled: RollResult;
  /** Null without a Demand. */
  success: boolean | null;
}

/** Tells the roller of a limit that this roll has met. */
function informOfLimits(character: Character, pool: Pool, strikes: Strikes): void {
  const used = pool.modifiers.filter(({ id }) => id === "advantage").length;
  if (pool.size === LIMITS.dice) inform(t("KTB.limit.dice", { limit: LIMITS.dice }));
  if (Object.values(strikes).includes(LIMITS.dice)) inform(t("KTB.limit.strikes", { limit: LIMITS.dice }));
  if (used === LIMITS.modifiers && character.system.advantages.length > used) {
    inform(t("KTB.limit.advantages", { limit: LIMITS.modifiers }));
  }
}

/** Rolls a Check on this client, so that manual and 3D dice work, and posts its Strike card. */
export async function rollCheck(options: CheckOptions): Promise<CheckResult> {
  const { kind, choice, imposed = [], demand = null } = options;
  const actor = "body" in options.actor ? null : options.actor;
  const character = "body" in options.actor ? options.actor : snapshotCharacter(options.actor);
  if (!character) throw new Error(t("KTB.rejection.rollsNoChecks", { name: options.actor.name }));
  const pool = buildPool(character, kind, choice, options.imposed);
  const audience = options.whisper
    ? { whisper: [...options.whisper], blind: false }
    : getAudience(options.mode ?? getCurrentRollMode());

  const roll = options.dice ? StrikeRoll.fromJSON(options.dice) : StrikeRoll.forPool(pool.size);
  if (!options.dice) await roll.evaluate({ allowInteractive: !audience.blind });
  const answer = await options.afterDice?.(roll);
  const settled = answer ?? recordRoll(character, { kind, imposed }, choice, roll.faces);
  const { rolled } = settled;
  const { strikes, arts = [], passives = [] } = rolled;
  const answers = options.answers ? { ...options.answers, ...(options.afterDice && { claim: settled.choice }) } : null;
  informOfLimits(character, pool, strikes);
  const traits: StrikeCardData["traits"] = [{ key: `KTB.core.${choice.core}`, dice: pool.core }];
  if (choice.cultivation) {
    const name = isCultivation(choice.cultivation)
      ? { key: `KTB.cultivation.${choice.cultivation}` }
      : { label: getCultivationLabel(character, choice.cultivation) };
    traits.push({ ...name, dice: pool.cultivation });
  }
  roll.describe({
    kind,
    title: options.title ?? "",
    titleKey: options.titleKey,
    weapon: findWeapon(character, choice.weapon)?.name ?? "",
    traits,
    modifiers: pool.modifiers,
    demand,
    strikes,
    technicks: [...passives, ...arts].map(({ name }) => name),
  });

  const speaker = actor ? ChatMessage.getSpeaker({ actor }) : { alias: character.name };
  const data = {
    type: "check" as const,
    speaker: { ...speaker, ...(options.alias && { alias: options.alias }) },
    // A bare number, as Foundry's own rolls have, makes it draw the roll in the message's place.
    content: String(countStrikes(strikes)),
    rolls: [roll],
    sound: CONFIG.sounds.dice,
    system: { kind, strikes, demand, answers },
    ...audience,
  };
  const message = answer === null ? null : await ChatMessage.create(data);
  if (message && !answers && actor?.isOwner)
    await updateDocument(actor, buildCheckSpending(snapshotCharacter(actor) ?? character, pool.modifiers));
  const success = demand === null ? null : countStrikes(strikes) >= demand;
  return { message: message ?? null, faces: roll.faces, strikes, rolled, success };
}
