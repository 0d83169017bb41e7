import { CONST } from "../../common/constants";
import { type Data, expandObject, getProperty } from "../../common/objects";
import { CONFIG, configOf } from "../config";
import type { Schema } from "../data/container-fields";
import { EmbeddedDataField } from "../data/fields";
import { hide } from "../data/model";
import { game } from "../game";
import { Hooks } from "../hooks";
import { session, violation } from "../session";
import { type TokenObject, readyCanvas } from "../ui-bridge";
import type { ActiveEffect } from "./active-effect";
import { applyChange, listEffectChanges } from "./changes";
import type { EmbeddedCollection } from "./collections";
import { Document } from "./document";
import type { Item } from "./item";
import type { Scene } from "./scene";
import { image, listed } from "./schema";
import { PrototypeToken, type TokenDocument } from "./token";
import type { User } from "./user";

export class Actor extends Document {
  static override documentName = "Actor";
  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  declare readonly items: EmbeddedCollection<Item>;
  declare readonly effects: EmbeddedCollection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare overrides: Data;
  declare statuses: Set<string>;
  declare private _appliedPhases: Set<string>;

  static override defineSchema(): Schema {
    const img = image((source: Data) => (this.implementation as typeof Actor).getDefaultArtwork(source).img);
    return { ...listed("Actor"), img, prototypeToken: new EmbeddedDataField(PrototypeToken) };
  }

  static getDefaultArtwork(_source: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  protected override _initialize(): void {
    if (!this.statuses) this._clearData();
    super._initialize();
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.transferredEffects;
  }

  protected _clearData(): void {
    hide(this, { overrides: {}, statuses: new Set(), _appliedPhases: new Set() });
  }

  override prepareData(): void {
    super.prepareData();
    if (session.generation === 14) this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    if (session.generation === 14) this._clearData();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    if (session.generation === 13) this.applyActiveEffects();
    else this.applyActiveEffects("initial");
  }

  applyActiveEffects(phase?: string): void {
    if (session.generation === 13) this._clearData();
    else if (!phase) violation("applyActiveEffects needs a phase in V14.");
    else if (this._appliedPhases.has(phase)) violation("Effects were applied twice: call super.prepareBaseData().");
    else this._appliedPhases.add(phase);

    const effects = this.appliedEffects;
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects
      .flatMap(listEffectChanges)
      .filter((change) => change.key && (!phase || change.phase === phase));
    for (const change of changes.sort((a, b) => a.priority - b.priority)) {
      this.overrides = expandObject({ ...this.overrides, ...applyChange(this, change) });
    }
  }

  getRollData(): object {
    return this.system ?? {};
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    const src = texture.src === CONST.DEFAULT_TOKEN ? this.img : texture.src;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src } } });
    return undefined;
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<Document | boolean | undefined> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`There is no status "${statusId}".`);
    const existing = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (existing.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map(({ id }) => String(id)),
        );
      return Boolean(active);
    }
    if (active === false) return undefined;
    const effect = await (configOf("ActiveEffect").documentClass as typeof ActiveEffect).fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return (await this.createEmbeddedDocuments("ActiveEffect", [effect], { keepId: true }))[0];
  }

  async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const path = `system.${attribute}${isBar ? ".value" : ""}`;
    const wanted = isDelta ? Number(getProperty(this, path)) + value : value;
    const most = Number(getProperty(this, `system.${attribute}.max`));
    const updates = { [path]: isBar ? Math.max(0, Math.min(wanted, most)) : wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  getDependentTokens({ scenes, linked = false }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = [scenes ?? game.scenes.contents].flat().flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (!linked || token.actorLink));
  }

  /** Only tokens in the scene on view count, so there are none without a canvas. */
  getActiveTokens(linked = false, document = false): (TokenDocument | TokenObject)[] {
    const { scene } = readyCanvas();
    const tokens = scene
      ? this.getDependentTokens({ scenes: scene, linked }).filter((token) => token.parent === scene)
      : [];
    return document ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  getTokenDocument(data: Data = {}, context: { parent?: Scene } = {}): Promise<TokenDocument> {
    const token = new (configOf("Token").documentClass)(
      { ...this.prototypeToken.toObject(), actorId: this.id },
      context,
    );
    token.updateSource({ name: token.name || this.name, ...data });
    return Promise.resolve(token as TokenDocument);
  }

  _updateDependentTokens(): void {
    for (const token of this.getDependentTokens()) token._syncActor()?.render();
  }
}
