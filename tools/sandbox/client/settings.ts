import { type Data, deepClone, duplicate } from "../common/objects";
import type { Schema } from "./data/container-fields";
import { DataField, JSONField } from "./data/fields";
import { DataModel } from "./data/model";
import { Document } from "./documents/document";
import { common, name, reference } from "./documents/schema";
import type { WorldCollection } from "./documents/world";
import { game } from "./game";
import { Hooks } from "./hooks";
import { violation } from "./session";

export interface SettingConfig extends Data {
  scope?: "world" | "client" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  onChange?: (value: unknown, options: Data, userId?: string) => unknown;
}

export type RegisteredSetting = SettingConfig & { id: string; namespace: string; key: string };

export class Setting extends Document {
  static override documentName = "Setting";

  declare key: string;
  declare value: unknown;
  declare user: string | null;

  static override defineSchema(): Schema {
    return {
      ...common("Setting"),
      key: name(),
      value: new JSONField({ required: true, nullable: true }),
      user: reference(),
    };
  }

  override _onCreate(_data: Data, options: Data, userId: string): void {
    this._onUpdate({}, options, userId);
  }

  override _onUpdate(_changes: Data, options: Data, userId: string): void {
    const config = game.settings.settings.get(this.key);
    if (config && (!this.user || this.user === game.userId))
      config.onChange?.(cast(config, this.value), options, userId);
  }
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (value === null || value === undefined) return value;
  if (type instanceof DataField) return type.initialize(value, undefined as never);
  if (type === String || type === Number || type === Boolean) return (type as (value: unknown) => unknown)(value);
  const isModel = typeof type === "function" && type.prototype instanceof DataModel;
  return isModel ? new (type as typeof DataModel)(value) : deepClone(value);
}

export class ClientSettings {
  readonly settings = new Map<string, RegisteredSetting>();
  readonly menus = new Map<string, Data>();

  constructor(private readonly stored: WorldCollection<Setting>) {}

  register(namespace: string, key: string, config: SettingConfig): void {
    const id = `${namespace}.${key}`;
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : undefined;
    this.settings.set(id, {
      scope: "client",
      ...config,
      default: config.default ?? initial ?? null,
      id,
      namespace,
      key,
    });
  }

  registerMenu(namespace: string, key: string, config: Data): void {
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key: `${namespace}.${key}` });
  }

  #config(namespace: string, key: string): RegisteredSetting {
    return this.settings.get(`${namespace}.${key}`) ?? violation(`"${namespace}.${key}" is not a registered setting.`);
  }

  #document({ id, scope }: RegisteredSetting): Setting | undefined {
    return this.stored.find(({ key, user }) => key === id && user === (scope === "user" ? game.userId : null));
  }

  get(namespace: string, key: string): unknown {
    const config = this.#config(namespace, key);
    const json = config.scope === "client" ? localStorage.getItem(config.id) : this.#document(config)?._source.value;
    return cast(config, typeof json === "string" ? JSON.parse(json) : config.default);
  }

  /** Two clients that set a new world setting at once each create a document, and the first one counts. */
  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    const config = this.#config(namespace, key);
    const { id, type, scope } = config;
    const value = duplicate(type instanceof DataField ? type.clean(given) : (cast(config, given) ?? config.default));
    const failure = type instanceof DataField ? type.validate(value) : undefined;
    if (failure) throw new Error(`The setting ${id} ${failure.message}.`);
    const json = JSON.stringify(value);
    if (scope !== "client") {
      const data = { key: id, value: json, user: scope === "user" ? game.userId : null };
      await (this.#document(config)?.update({ value: json }, options) ?? Setting.create(data, options));
    } else if (localStorage.getItem(id) !== json) {
      localStorage.setItem(id, json);
      config.onChange?.(cast(config, value), options);
      Hooks.callAll("clientSettingChanged", id, value, options);
    }
    return cast(config, value);
  }
}
