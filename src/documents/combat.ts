import { warn } from "../foundry/text";
import { reject } from "../engine/workflow/workflow";

/** The methods of a Combat that a combat mode may answer in its own way. */
export type RoundControl = "nextRound" | "previousRound";

/** What a Combat needs from the combat modes, which belong to a higher layer. */
export interface CombatModeBridge {
  /** The subtype for a new Combat whose creator names none, as Foundry's own buttons do not. */
  chooseType(): Promise<string | undefined>;
  hasMode(combat: Combat.Implementation): boolean;
  /** Resolves to false if the Combat's mode has no answer to that control now. */
  runControl(combat: Combat.Implementation, control: RoundControl): Promise<boolean>;
}

/**
 * A Combat that has a combat mode has no turns and no initiative, and its workflow moves the round. Tracker modules
 * and macros call Foundry's methods for all of those, so each is passed to the mode or rejected with a message.
 */
export class SystemCombat<Subtype extends Combat.SubType = Combat.SubType> extends Combat<Subtype> {
  /** Set during `init`. */
  static modes: CombatModeBridge;

  /** A subtype cannot simply be changed once the document is built, so it goes into the data. */
  static override async createDocuments(data: never, operation: never): Promise<never> {
    // The tracker's button passes no data at all.
    const all: ({ type?: string } | undefined)[] = data ?? [];
    const isUntyped = (each?: { type?: string }): boolean => each?.type === undefined;
    const type = all.some(isUntyped) ? await SystemCombat.modes.chooseType() : undefined;
    const typed = all.map((each) => (type && isUntyped(each) ? { ...each, type } : each));
    return super.createDocuments(typed as never, operation) as Promise<never>;
  }

  get #hasMode(): boolean {
    return SystemCombat.modes.hasMode(this as Combat.Implementation);
  }

  override nextRound(): Promise<this> {
    return this.#hasMode ? this.#passToMode("nextRound") : super.nextRound();
  }

  override previousRound(): Promise<this> {
    return this.#hasMode ? this.#passToMode("previousRound") : super.previousRound();
  }

  override startCombat(): Promise<this> {
    return this.#hasMode ? this.#rejectTurns() : super.startCombat();
  }

  override nextTurn(): Promise<this> {
    return this.#hasMode ? this.#rejectTurns() : super.nextTurn();
  }

  override previousTurn(): Promise<this> {
    return this.#hasMode ? this.#rejectTurns() : super.previousTurn();
  }

  /** `rollAll` and `rollNPC` pass their combatants to this. */
  override rollInitiative(ids: string | string[], options?: Combat.InitiativeOptions): Promise<this> {
    return this.#hasMode ? this.#rejectTurns() : super.rollInitiative(ids, options);
  }

  override resetAll(): Promise<this | undefined> {
    return this.#hasMode ? this.#rejectTurns() : super.resetAll();
  }

  /** Foundry clears a token's movement history when its turn starts. With no turns, a change of round does it. */
  protected override _onUpdate(changed: Combat.UpdateData, options: never, userId: string): void {
    super._onUpdate(changed, options, userId);
    if ("round" in changed && game.user.isActiveGM && this.#hasMode) void this.clearMovementHistories();
  }

  async #passToMode(control: RoundControl): Promise<this> {
    const wasAnswered = await SystemCombat.modes.runControl(this as Combat.Implementation, control);
    return wasAnswered ? this : this.#rejectTurns();
  }

  #rejectTurns(): Promise<this> {
    warn(reject("noTurns"));
    return Promise.resolve(this);
  }
}
