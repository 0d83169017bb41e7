import { type Data, asData, asList, deepClone, getProperty } from "../../common/objects";
import { CONFIG } from "../config";
import type { Schema } from "../data/container-fields";
import {
  AnyField,
  ArrayField,
  ColorField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  SetField,
  StringField,
} from "../data/fields";
import { TypeDataModel } from "../data/model";
import { game } from "../game";
import { session } from "../session";
import { readyCanvas } from "../ui-bridge";
import type { Actor } from "./actor";
import { MODE_NAMES } from "./changes";
import { Document } from "./document";
import { common, flag, image, name, number, reference, text } from "./schema";
import type { TokenDocument } from "./token";
import type { User } from "./user";

/** V14 keeps an effect's changes in its `system`. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const change = {
      key: text(),
      type: text("add"),
      value: new AnyField(),
      phase: text("initial"),
      priority: new NumberField(),
    };
    return { changes: new ArrayField(new SchemaField(change)) };
  }
}

function v13Fields(): Schema {
  const mode = number(2, { choices: [...MODE_NAMES.keys()] });
  const counts = ["startTime", "seconds", "rounds", "turns", "startRound", "startTurn"].map(
    (key) => [key, number(null)] as const,
  );
  return {
    changes: new ArrayField(new SchemaField({ key: text(), value: text(), mode, priority: new NumberField() })),
    duration: new SchemaField({ ...Object.fromEntries(counts), combat: reference() }),
  };
}

function v14Fields(): Schema {
  const expiry = new StringField({ required: true, nullable: true, initial: null });
  return {
    start: new ObjectField({ nullable: true, initial: null }),
    duration: new SchemaField({ value: number(null), units: text("seconds"), expiry, expired: flag() }),
    showIcon: number(1, { choices: [0, 1, 2] }),
  };
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";

  declare disabled: boolean;
  declare transfer: boolean;
  declare origin: string | null;
  declare duration: Data;
  declare start: Data | null;
  declare statuses: Set<string>;

  static override defineSchema(): Schema {
    return {
      ...common("ActiveEffect"),
      ...(session.generation === 13 ? v13Fields() : v14Fields()),
      name: name(),
      img: image(),
      description: new HTMLField(),
      disabled: flag(),
      transfer: flag(true),
      origin: new StringField({ nullable: true, blank: false, initial: null }),
      tint: new ColorField({ initial: "#ffffff" }),
      statuses: new SetField(name()),
      sort: number(),
    };
  }

  /** V14 reads effects that were stored by V13, such as those in a compendium. */
  static override migrateData(source: Data): Data {
    if (session.generation === 14 && Array.isArray(source.changes)) {
      const changes = asList(source.changes).map(({ mode, ...rest }) => ({
        type: MODE_NAMES[Number(mode ?? 2)],
        ...rest,
      }));
      source.system = { ...asData(source.system), changes };
      delete source.changes;
    }
    const duration = asData(source.duration);
    const units = ["seconds", "rounds", "turns"].find((key) => typeof duration[key] === "number");
    if (session.generation === 14 && units) source.duration = { value: duration[units], units };
    return super.migrateData(source);
  }

  static fromStatusEffect(statusId: string, context: { parent?: Document } = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) return Promise.reject(new Error(`There is no status "${statusId}".`));
    const statuses = [...new Set([statusId, ...((status.statuses as string[] | undefined) ?? [])])];
    const data = { ...deepClone(status), name: game.i18n.localize(status.name), statuses };
    return Promise.resolve(new this.implementation(data, context) as ActiveEffect);
  }

  /** In V13 the field of the same name hides this. */
  get changes(): unknown {
    return getProperty(this.system, "changes");
  }

  get isSuppressed(): boolean {
    return Boolean(getProperty(this.system, "isSuppressed") ?? this.duration.expired);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get target(): Document | null {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }

  get modifiesActor(): boolean {
    return this.active && this.target?.documentName === "Actor";
  }

  get isTemporary(): boolean {
    const { seconds, rounds, turns, value, expiry } = this.duration;
    return session.generation === 13
      ? Boolean(seconds || rounds || turns || this.statuses.size)
      : Boolean(value !== null || expiry);
  }

  /** V14 alone calls this. Outside a Combat, any passing of time stands in for a turn or a round. */
  isExpiryEvent(event: string, context: Data): boolean {
    const { expiry } = this.duration;
    const actor = this.target as Actor;
    if (event === "updateWorldTime") return !expiry || (!actor.inCombat && expiry !== "combatStart");
    return event === expiry && (!event.startsWith("turn") || context.actor === actor);
  }

  /** In V14 a timed effect notes when it began, and by default ends at the start of a turn. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (session.generation === 13 || this.duration.value === null) return;
    const start = this.start ?? { time: game.time.worldTime, round: game.combat?.round ?? null };
    this.updateSource({ start, "duration.expiry": this.duration.expiry ?? "turnStart" });
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (options.animate !== false) this._displayScrollingStatus(true);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    if (options.animate !== false) this._displayScrollingStatus(false);
  }

  _displayScrollingStatus(enabled: boolean): void {
    if (!this.modifiesActor || this.statuses.size === 0) return;
    for (const token of (this.target as Actor).getActiveTokens(true, true) as TokenDocument[]) {
      if (!token.object?.visible || token.isSecret) continue;
      void readyCanvas().interface?.createScrollingText(token.object.center, `${enabled ? "+" : "−"}(${this.name})`);
    }
  }
}
