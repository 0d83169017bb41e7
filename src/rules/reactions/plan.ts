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
import { EFFECTS } from "../effects/registry";
import { sharpenWound, softenWound } from "../effects/wound-modifiers";
import { NO_STRIKES } from "../strikes/strikes";
import type { ActorRef } from "../targeting/actor-ref";
import { applyWithAnswers, foreseeWounds, type PendingResults } from "./art-wounds";
import { isImmediate } from "./state";
import { toCharacter, type Character } from "../character/character";

/** Something that has happened, or is about to, and that one fighter's arts may answer. */
export interface Moment {
  /** The same for as long as the moment lasts, and unique in its run. */
  id: string;
  situation: Situation;
  /** Whether the run lands nothing until its fighter has answered. */
  waits: boolean;
  /** It is a Wound that an art may deal. The arts that need no asking answer it by themselves, if it comes. */
  isForeseen?: boolean;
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
  /** The moment that it answers. */
  moment: Pick<Moment, "id" | "waits">;
}

function toPendingResults({ art, situation, moment }: PaidArt): PendingResults {
  // Every roll's moment has the same id.
  const id = `${moment.id} ${situation.check ?? "art"} ${art.uuid}`;
  return { id, situation, apply: (batch, whole, die) => applyArt(batch, art.id, whole, die) };
}

function mayHarm({ art }: PaidArt): boolean {
  return art.system.then.some(({ type }) => EFFECTS.results.get(String(type))?.intent === "harm");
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

  constructor(
    readonly batch: UpdateBatch,
    readonly chosen: readonly ArtUse[],
  ) {}

  /** Pays for one art. Null, with nothing paid, if it can no longer be used. */
  pay(id: string, situation: Situation, moment: PaidArt["moment"]): PaidArt | null {
    const art = findArt(getPendingCharacter(this.batch, situation.user.actor), id);
    const outcome = payForArt(this.batch, id, situation);
    if (!art || isRejection(outcome)) return null;
    this.#facts.push(...outcome.facts);
    const paid = { art, situation, moment };
    this.#paid.push(paid);
    return paid;
  }

  /** Pays for a recorded use, whose Strike has already been taken. */
  payForUse(use: ArtUse, situation: Situation = use.situation, waits = true): PaidArt | null {
    const strikes = use.strike && { ...NO_STRIKES, [use.strike]: 1 };
    const paid = this.pay(use.art, { ...situation, strikes }, { id: use.moment, waits });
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
    return uses.flatMap((use) => this.payForUse(use, moment.situation, moment.waits) ?? []);
  }

  /** For a spare batch: opens the moments of the Wounds that these results may deal, and reserves their answers' cost. */
  foresee(pending: PendingResults, waits = true): void {
    for (const [id, situation] of foreseeWounds(pending, this.chosen, this.batch.world)) {
      this.moments.push({ id, situation, waits, isForeseen: true });
      for (const { moment, art } of this.chosen) if (moment === id) payForArt(this.batch, art, situation);
    }
  }

  foreseePaidArts(): void {
    for (const paid of this.#paid.filter(mayHarm)) this.foresee(toPendingResults(paid), paid.moment.waits);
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
    const applied = die
      ? this.#paid.map((paid) => applyWithAnswers(toPendingResults(paid), this.chosen, this.batch, die))
      : [];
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
