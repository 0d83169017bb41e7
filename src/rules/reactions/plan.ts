import type { UpdateBatch } from "../../engine/workflow/update-batch";
import { isRejection, type Die } from "../../engine/workflow/workflow";
import type { Wound } from "../body/body";
import { getPendingCharacter } from "../character/apply-wounds";
import { listTechnickEffects } from "../character/technicks";
import { toArtRef, type ArtRef, type ArtUse } from "../checks/art-use";
import { applyArt, payForArt } from "../effects/apply";
import { mergeOutcomes, type ArtFact, type ArtOutcome } from "../effects/facts";
import type { Art, Situation } from "../effects/kinds";
import { findArt } from "../effects/offers";
import { sharpenWound, softenWound } from "../effects/wound-modifiers";
import { NO_STRIKES } from "../strikes/strikes";
import type { ActorRef } from "../targeting/actor-ref";
import { isImmediate } from "./state";
import { toCharacter, type Character } from "../character/character";

/** Something that has happened, or is about to, and that one fighter's arts may answer. */
export interface Moment {
  /** The same for as long as the moment lasts, and unique in its run. */
  id: string;
  situation: Situation;
  /** Whether the run lands nothing until its fighter has answered. */
  waits: boolean;
}

/** A Wound on its way to its victim. */
export interface Blow {
  id: string;
  wound: Wound;
  /** Each side's situation, short of the trigger and the Wound. A Blast may have no attacker. */
  attacker: Omit<Situation, "trigger"> | null;
  victim: Omit<Situation, "trigger">;
  waits: boolean;
  /** The GM gave its severity, which so owes nothing to the attacker's passive arts. */
  isStunt?: boolean;
}

export interface PaidArt {
  art: Art;
  situation: Situation;
}

/**
 * Works through the moments of one landing, paying for the arts that were chosen at each. On the landing's batch it
 * fires them. On a spare batch it shows what is left to pay for more, so no Flame is promised twice.
 */
export class ArtPlan {
  /** The moments that more arts could answer. */
  readonly moments: Moment[] = [];
  readonly #facts: ArtFact[] = [];
  #paid: PaidArt[] = [];
  /** Reactions to the Wound of an art. The engine pays for them as it deals that Wound. */
  readonly #expected: PaidArt[] = [];

  constructor(
    readonly batch: UpdateBatch,
    readonly chosen: readonly ArtUse[],
  ) {}

  /** Pays for one art. Null, with nothing paid, if it can no longer be used. */
  pay(id: string, situation: Situation): PaidArt | null {
    const art = findArt(getPendingCharacter(this.batch, situation.user.actor), id);
    const outcome = payForArt(this.batch, id, situation);
    if (!art || isRejection(outcome)) return null;
    this.#facts.push(...outcome.facts);
    const paid = { art, situation };
    this.#paid.push(paid);
    return paid;
  }

  /** Pays for a recorded use, whose Strike has already been taken. */
  payForUse(use: ArtUse, situation: Situation = use.situation): PaidArt | null {
    const paid = this.pay(use.art, { ...situation, strikes: use.strike && { ...NO_STRIKES, [use.strike]: 1 } });
    if (!paid) this.note(use, situation.user, "lapsed");
    return paid;
  }

  /** The art stays paid for, and does nothing. */
  stop(stopped: readonly (PaidArt | null)[]): void {
    this.#paid = this.#paid.filter((paid) => !stopped.includes(paid));
  }

  note(art: ArtRef, { actor }: ActorRef, key: string): void {
    const { uuid, name } = toArtRef(art);
    if (this.#facts.some((fact) => key === "inForce" && fact.art === uuid)) return;
    this.#facts.push({ art: uuid, name, by: actor, actor, key });
  }

  /** Opens a moment, and returns the arts that answer it in this landing. */
  open(moment: Moment): PaidArt[] {
    this.moments.push(moment);
    const uses = this.chosen.filter((use) => use.moment === moment.id && !isImmediate(use));
    return uses.flatMap((use) => this.payForUse(use, moment.situation) ?? []);
  }

  /** Opens the moment at which a paid art's victim may answer the Wound that it is about to deal. */
  openArtWound(paid: PaidArt, moment: Moment): void {
    this.moments.push(moment);
    const { situation } = moment;
    const victim = getPendingCharacter(this.batch, situation.user.actor);
    const arts = this.chosen.flatMap((use) => (use.moment === moment.id && findArt(victim, use.art)) || []);
    this.#expected.push(...arts.map((art) => ({ art, situation })));
    paid.situation = { ...paid.situation, accepted: arts.map(({ uuid }) => uuid) };
  }

  /** For a spare batch, on which no result is applied. */
  payForExpected(): void {
    for (const { art, situation } of this.#expected) this.pay(art.id, situation);
  }

  /** The Wound as both sides' arts leave it; null when it is turned aside, which also stops what rode on it. */
  shapeWound({ id, wound: dealt, attacker, victim, waits, isStunt = false }: Blow): Wound | null {
    const open = (trigger: string, side: Blow["victim"], { part, severity }: Wound): PaidArt[] =>
      this.open({ id: `${id} ${trigger}`, situation: { ...side, trigger, part, severity }, waits });
    const striker = attacker && toCharacter(this.batch.world.actor(attacker.user.actor));
    const defender = toCharacter(this.batch.world.actor(victim.user.actor));
    let wound = dealt;
    const riders = attacker && striker ? open("wounding", attacker, dealt) : [];
    if (attacker && striker) {
      wound = riders.reduce(
        (each, { art }) => sharpenWound(striker, art, each),
        this.#applyPassives(striker, attacker, dealt, isStunt),
      );
    }
    if (!defender) return wound;
    for (const effect of listTechnickEffects(defender, "soak")) {
      if (effect.part === "all" || effect.part === wound.part) this.note(effect, victim.user, "inForce");
    }
    for (const { art } of open("wounded", victim, wound)) {
      const left = softenWound(defender, art, wound);
      if (left !== wound) this.note(art, victim.user, left ? "lessened" : "turnedAside");
      if (left) wound = left;
      else {
        this.stop(riders);
        this.moments.splice(striker ? -2 : -1);
        return null;
      }
    }
    return wound;
  }

  /**
   * Applies the results of all that was paid for and not stopped. Without a die this is a preview, which applies none.
   */
  finish(die?: Die): ArtOutcome {
    const applied = die ? this.#paid.map(({ art, situation }) => applyArt(this.batch, art.id, situation, die)) : [];
    return mergeOutcomes([{ facts: this.#facts, wounded: [] }, ...applied]);
  }

  /** A passive severity is already in the Wound, and is only named here. */
  #applyPassives(striker: Character, attacker: Blow["victim"], wound: Wound, isStunt: boolean): Wound {
    const now = { weapon: attacker.weapon, rank: attacker.rank, part: wound.part, severity: wound.severity };
    const worsening = listTechnickEffects(striker, "severity", now).filter(
      ({ wielding, severity }) =>
        !isStunt && severity === wound.severity && (wielding === "weapon") === !!attacker.weapon,
    );
    const piercing = listTechnickEffects(striker, "ignoreSoak", now);
    for (const effect of [...worsening, ...piercing]) this.note(effect, attacker.user, "inForce");
    return piercing.length > 0 ? { ...wound, ignoresSoak: true } : wound;
  }
}
