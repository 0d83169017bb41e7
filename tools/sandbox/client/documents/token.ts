import { CONST } from "../../common/constants";
import { applyDelta } from "../../common/delta";
import { type Data, asData, getProperty } from "../../common/objects";
import type { Subject } from "../../common/permissions";
import { configOf } from "../config";
import type { Schema } from "../data/container-fields";
import { ArrayField, NumberField, ObjectField, SchemaField, StringField } from "../data/fields";
import { DataModel, hide } from "../data/model";
import { game } from "../game";
import type { Point } from "../grid/base";
import { Hooks } from "../hooks";
import { session } from "../session";
import { type TokenObject, readyCanvas } from "../ui-bridge";
import type { Actor } from "./actor";
import type { Combatant } from "./combatant";
import { Document } from "./document";
import type { RegionDocument } from "./placeables";
import { DEFAULT_LEVEL, type Scene } from "./scene";
import { common, flag, image, number, reference, text } from "./schema";

function bar(attribute: string | undefined): SchemaField {
  return new SchemaField({
    attribute: new StringField({ required: true, nullable: true, blank: false, initial: attribute }),
  });
}

function appearance(): Schema {
  const displayModes = { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) };
  return {
    name: text(),
    displayName: number(0, displayModes),
    displayBars: number(0, displayModes),
    actorLink: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: new SchemaField({ src: image(CONST.DEFAULT_TOKEN), scaleX: number(1), scaleY: number(1) }),
    lockRotation: flag(),
    rotation: number(),
    disposition: number(-1, { choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
    bar1: bar(session.manifest.primaryTokenAttribute),
    bar2: bar(session.manifest.secondaryTokenAttribute),
    sight: new SchemaField({ enabled: flag(), range: number() }),
    flags: new ObjectField(),
  };
}

export class PrototypeToken extends DataModel {
  declare name: string;
  declare actorLink: boolean;
  declare texture: { src: string | null };

  static override defineSchema(): Schema {
    return { ...appearance(), appendNumber: flag(), prependAdjective: flag(), randomImg: flag() };
  }
}

export interface BarAttribute {
  type: "bar" | "value";
  attribute: string;
  value: number;
  max?: number;
  editable: boolean;
}

type Position = Partial<Point & { elevation: number; width: number; height: number }>;

export class TokenDocument extends Document {
  static override documentName = "Token";

  declare readonly parent: Scene | null;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayBars: number;
  declare displayName: number;
  declare texture: { src: string | null };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  declare _movementHistory: Data[];
  declare private _syntheticActor: Actor | undefined;

  static override defineSchema(): Schema {
    return {
      ...common("Token"),
      ...appearance(),
      ...(session.generation === 14 && { level: text(DEFAULT_LEVEL) }),
      actorId: reference(),
      delta: new ObjectField({ nullable: true }),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(),
      sort: number(),
      hidden: flag(),
      locked: flag(),
      _movementHistory: new ArrayField(new ObjectField()),
    };
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base ?? null;
    if (!this._syntheticActor) {
      const source = applyDelta(base._source, this._source.delta);
      hide(this, { _syntheticActor: new (configOf("Actor").documentClass)(source, { parent: this }) });
    }
    return this._syntheticActor ?? null;
  }

  /** Rebuilds the synthetic actor, if there is one, after its base or its delta has changed. */
  _syncActor(): Actor | undefined {
    const base = this.baseActor;
    return base && this._syntheticActor?._rebind(applyDelta(base._source, this._source.delta));
  }

  override _commit(patch: Data): void {
    super._commit(patch);
    if ("delta" in patch || "actorId" in patch) this._syncActor();
  }

  override get _subject(): Subject {
    return { ...super._subject, actor: this.baseActor?._source };
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get isSecret(): boolean {
    return this.disposition === CONST.TOKEN_DISPOSITIONS.SECRET && !this.testUserPermission(game.user, "OBSERVER");
  }

  get object(): TokenObject | null {
    const { scene, tokens } = readyCanvas();
    return (scene === this.parent && tokens?.get(String(this.id))) || null;
  }

  get rendered(): boolean {
    return this.object !== null;
  }

  get combatant(): Combatant | null {
    return game.combat?.combatants.find(({ tokenId }) => tokenId === this.id) ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getSize({ width = this.width, height = this.height }: Position = {}): { width: number; height: number } {
    const { sizeX = 100, sizeY = 100 } = this.parent?.grid ?? {};
    return { width: width * sizeX, height: height * sizeY };
  }

  getCenterPoint(position: Position = {}): Point & { elevation: number } {
    const { x = this.x, y = this.y, elevation = this.elevation } = position;
    const { width, height } = this.getSize(position);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getSnappedPosition({ x = this.x, y = this.y, elevation = this.elevation }: Position = {}): Point & {
    elevation: number;
  } {
    const grid = this.parent?.grid;
    if (!grid || grid.isGridless) return { x, y, elevation };
    const corner = grid.getTopLeftPoint({ x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 });
    return { x: Math.round(corner.x), y: Math.round(corner.y), elevation };
  }

  testInsideRegion(region: RegionDocument): boolean {
    if (region.parent !== this.parent) throw new Error("The token and the region must be in the same scene.");
    return region.testPoint(this.getCenterPoint());
  }

  getBarAttribute(barName: "bar1" | "bar2", { alternative }: { alternative?: string } = {}): BarAttribute | null {
    const attribute = alternative ?? this[barName].attribute;
    const system = this.actor?.system;
    if (!attribute || !system) return null;
    const found = getProperty(system, attribute);
    const stored = (path: string): boolean =>
      system instanceof DataModel && system.schema.getField(path) instanceof NumberField;
    if (typeof found === "number") return { type: "value", attribute, value: found, editable: stored(attribute) };
    const [value, max] = [getProperty(found, "value"), getProperty(found, "max")];
    if (value === undefined || max === undefined) return null;
    return { type: "bar", attribute, value: Number(value), max: Number(max), editable: stored(`${attribute}.value`) };
  }

  /** Goes straight to the last waypoint: no wall stops it. */
  async move(waypoints: Position | Position[], options: Data = {}): Promise<boolean> {
    const origin = { x: this.x, y: this.y, elevation: this.elevation };
    const { x, y, elevation } = Object.assign({ ...origin }, ...[waypoints].flat()) as typeof origin;
    const movement = { origin, destination: { x, y, elevation } };
    if (!Hooks.call("preMoveToken", this, movement, options)) return false;
    const isRecorded = game.combats.some((combat) => combat.started && combat.getCombatantsByToken(this).length > 0);
    const history = isRecorded && { _movementHistory: [...this._movementHistory, movement.destination] };
    return (
      (await this.update({ ...movement.destination, ...history }, { ...options, _movement: movement })) !== undefined
    );
  }

  /** What the ruler shows of the moves made in a Combat. */
  get movementHistory(): Data[] {
    return this._movementHistory;
  }

  async clearMovementHistory(): Promise<void> {
    if (this._movementHistory.length > 0) await this.update({ _movementHistory: [] });
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (!["x", "y", "elevation"].some((key) => key in changes)) return;
    const destination = { x: this.x, y: this.y, elevation: this.elevation };
    Hooks.callAll("moveToken", this, { ...asData(options._movement), destination }, options, game.users.get(userId));
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(this._syntheticActor?.apps ?? {})) app.close({ submit: false });
    if (userId === game.userId) for (const combat of game.combats) void combat.getCombatantsByToken(this)[0]?.delete();
  }

  static async createCombatants(tokens: TokenDocument[], { combat }: { combat?: Document } = {}): Promise<Document[]> {
    const create = configOf("Combat").documentClass.createDocuments.bind(configOf("Combat").documentClass);
    const target = combat ?? game.combat ?? (await create([{ scene: tokens[0]?.parent?.id, active: true }]))[0];
    const joining = tokens.filter((token) => !token.inCombat);
    const data = joining.map(({ id, parent, actorId, hidden }) => ({
      tokenId: id,
      sceneId: parent?.id,
      actorId,
      hidden,
    }));
    return (await target?.createEmbeddedDocuments("Combatant", data)) ?? [];
  }

  async toggleCombatant({ active = !this.inCombat } = {}): Promise<boolean> {
    await (active ? TokenDocument.createCombatants([this]) : this.combatant?.delete());
    return this.inCombat;
  }
}
