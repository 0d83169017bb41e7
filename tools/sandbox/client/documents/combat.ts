import { type Data, getProperty } from "../../common/objects";
import { CONFIG } from "../config";
import type { Schema } from "../data/container-fields";
import { Roll } from "../dice/roll";
import { game } from "../game";
import { Hooks } from "../hooks";
import { session } from "../session";
import type { Actor } from "./actor";
import type { EmbeddedCollection } from "./collections";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import { refreshEffects } from "./effect-expiry";
import type { Scene } from "./scene";
import { ForeignDocumentField, common, flag, number } from "./schema";
import type { TokenDocument } from "./token";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

export class Combat extends Document {
  static override documentName = "Combat";

  declare readonly scene: Scene | null;
  declare readonly combatants: EmbeddedCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override defineSchema(): Schema {
    const count = { integer: true, min: 0 };
    const scene = new ForeignDocumentField("Scene");
    return {
      ...common("Combat"),
      scene,
      active: flag(),
      round: number(0, count),
      turn: number(null, count),
      sort: number(),
    };
  }

  /** The order is worked out again only when a combatant changes, or when the system asks. */
  override prepareDerivedData(): void {
    if (!this.turns?.length) this.setupTurns();
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  override get visible(): boolean {
    return true;
  }

  get isActive(): boolean {
    return this.active && (!this.scene || this.scene === game.scenes.current);
  }

  get isView(): boolean {
    return game.combat === this;
  }

  get settings(): Data {
    return game.settings.get("core", "combatTrackerConfig") as Data;
  }

  getCombatantsByToken(token: string | TokenDocument): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: string | Actor): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    this.current ??= this._getCurrentState();
    this.previous ??= this.current;
    return this.turns;
  }

  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (String(a.id) > String(b.id) ? 1 : -1);
  }

  protected _getCurrentState(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  async activate(): Promise<this> {
    const changing = game.combats.filter((combat) => combat.active || combat === this);
    await Combat.updateDocuments(changing.map((combat) => ({ _id: combat.id, active: combat === this })));
    return this;
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  getTimeDelta(fromRound: number, _fromTurn: number | null, toRound: number, _toTurn: number | null): number {
    return (Math.max(toRound, 1) - Math.max(fromRound, 1)) * Number(getProperty(CONFIG, "time.roundTime"));
  }

  private async _step(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const changes = { round, turn };
    const options = { direction, worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  private _firstTurnFrom(start: number): number {
    return this.turns.findIndex((each, index) => index >= start && !(this.settings.skipDefeated && each.isDefeated));
  }

  nextTurn(): Promise<this> {
    const turn = this._firstTurnFrom((this.turn ?? -1) + 1);
    return !this.started || turn < 0 ? this.nextRound() : this._step("combatTurn", this.round, turn, 1);
  }

  nextRound(): Promise<this> {
    const turn = this.turn === null || !this.turns.length ? null : Math.max(this._firstTurnFrom(0), 0);
    return this._step("combatRound", this.round + 1, turn, 1);
  }

  previousTurn(): Promise<this> {
    return this.turn ? this._step("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  previousRound(): Promise<this> {
    if (!this.started) return Promise.resolve(this);
    const turn = this.round === 1 || this.turn === null || !this.turns.length ? null : this.turns.length - 1;
    return this._step("combatRound", this.round - 1, turn, -1);
  }

  async endCombat(): Promise<this> {
    const dialog = getProperty(globalThis, "foundry.applications.api.DialogV2") as {
      confirm(config: Data): Promise<unknown>;
    };
    const content = `<p>${game.i18n.localize("COMBAT.EndConfirmation")}</p>`;
    if (await dialog.confirm({ window: { title: "COMBAT.EndTitle" }, content })) await this.delete();
    return this;
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async rollInitiative(ids: string | string[], { formula }: { formula?: string } = {}): Promise<this> {
    const used = formula ?? getProperty(CONFIG, "Combat.initiative.formula") ?? session.manifest.initiative;
    for (const id of [ids].flat()) {
      const roll = await Roll.create(String(used), this.combatants.get(id)?.actor?.getRollData()).evaluate();
      await this.setInitiative(id, roll.total ?? null);
    }
    return this;
  }

  rollAll(): Promise<this> {
    return this.rollInitiative(this.combatants.filter((each) => each.initiative === null).map(({ id }) => String(id)));
  }

  async resetAll(): Promise<this> {
    for (const combatant of this.combatants) await combatant.update({ initiative: null });
    await this.update({ turn: this.started ? 0 : null }, { turnEvents: false });
    return this;
  }

  async clearMovementHistories(combatants: Iterable<Combatant> = this.combatants): Promise<void> {
    for (const { token } of combatants) await token?.clearMovementHistory();
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (!("round" in changes || "turn" in changes)) return;
    [this.previous, this.current] = [this.current, this._getCurrentState()];
    if (options.turnEvents !== false) void this._manageTurnEvents();
  }

  /** Runs in every tab of the active GM, and nowhere when there is none. */
  protected async _manageTurnEvents(): Promise<void> {
    const { previous, current, combatant } = this;
    const newRound = current.round > previous.round;
    const advanced = newRound || (current.round === previous.round && (current.turn ?? -1) > (previous.turn ?? -1));
    if (advanced && game.user.isActiveGM) {
      const prior = this.combatants.get(previous.combatantId);
      if (prior) {
        await this._onEndTurn(prior, { round: previous.round, turn: previous.turn, skipped: false });
        await refreshEffects("turnEnd", { combat: this, actor: prior.actor });
      }
      if (newRound && previous.round > 0) {
        await this._onEndRound({ round: previous.round, skipped: false });
        await refreshEffects("roundEnd", { combat: this });
      }
      if (newRound) {
        await this._onStartRound({ round: current.round, skipped: false });
        await refreshEffects("roundStart", { combat: this });
      }
      if (combatant) {
        await this._onStartTurn(combatant, { round: current.round, turn: current.turn, skipped: false });
        await this.clearMovementHistories([combatant]);
        await refreshEffects("turnStart", { combat: this, actor: combatant.actor });
      }
    }
    Hooks.callAll("combatTurnChange", this, previous, current);
  }

  protected async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  protected async _onEndRound(_context: Data): Promise<void> {}
  protected async _onStartRound(_context: Data): Promise<void> {}
  protected async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  override _onCreateDescendantDocuments(): void {
    this._onCombatantsChanged();
  }

  override _onUpdateDescendantDocuments(): void {
    this._onCombatantsChanged();
  }

  override _onDeleteDescendantDocuments(): void {
    this._onCombatantsChanged();
  }

  /** `turn` stays as it was, so a new order can change whose turn it is. */
  private _onCombatantsChanged(): void {
    this.setupTurns();
    this.current = this._getCurrentState();
    game.combats.render();
  }
}
