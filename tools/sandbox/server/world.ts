import { WORLD_KINDS, kindOf } from "../common/catalogue";
import { applyDelta } from "../common/delta";
import { type Data, asData, asList, deepClone, hasProperty, randomID } from "../common/objects";
import { applyPatch } from "../common/patch";
import { type Subject, isGM, mayModify } from "../common/permissions";
import type { Action, DocumentRequest, DocumentResponse, Manifest, WorldData } from "../common/protocol";
import { sanitize } from "./sanitize";

/** The stored documents. Like Foundry's server, it knows nothing of the system's data models. */
export class World {
  readonly #data: WorldData;

  constructor(
    private readonly manifest: Manifest,
    data: WorldData,
  ) {
    const empty = WORLD_KINDS.map((name): [string, Data[]] => [kindOf(name).collection, []]);
    this.#data = { ...Object.fromEntries(empty), ...deepClone(data) };
  }

  dump(): WorldData {
    return deepClone(this.#data);
  }

  user(id: unknown): Data | undefined {
    return this.#list("User", null).find(({ _id }) => _id === id);
  }

  #list(type: string, parent: Subject | null): Data[] {
    const { collection, world } = kindOf(type);
    const fits = parent ? kindOf(parent.type).embedded?.includes(type) : world;
    if (!fits) throw new Error(`A ${type} does not belong in ${parent?.type ?? "the world"}.`);
    return ((parent?.source ?? this.#data)[collection] ??= []) as Data[];
  }

  #subject(type: string, source: Data, parent: Subject | null): Subject {
    return { type, source, parent, actor: this.#list("Actor", null).find(({ _id }) => _id === source.actorId) };
  }

  /** An unlinked token's actor comes back as a copy: `#writeDelta` stores what changes in it. */
  #find(type: string, id: unknown, parent: Subject | null): Subject {
    const synthetic = type === "Actor" && parent?.actor && applyDelta(parent.actor, parent.source.delta);
    const source = synthetic || this.#list(type, parent).find(({ _id }) => _id === id);
    if (!source) throw new Error(`${type} "${String(id)}" does not exist.`);
    return this.#subject(type, source, parent);
  }

  #resolve(uuid: string | null): Subject[] {
    const parts = uuid?.split(".") ?? [];
    const line: Subject[] = [];
    while (parts.length) line.push(this.#find(String(parts.shift()), parts.shift(), line.at(-1) ?? null));
    return line;
  }

  /** Checks every entry before it stores any, so a refused request changes nothing. */
  modify(user: Data, request: DocumentRequest): DocumentResponse {
    const { action, type, entries } = request;
    const line = this.#resolve(request.parentUuid);
    const parent = line.at(-1) ?? null;
    const subjects = entries.map((entry) =>
      action === "create" ? this.#admit(user, type, entry, parent) : this.#find(type, entry._id, parent),
    );
    for (const [index, subject] of subjects.entries()) this.#authorize(user, action, subject, entries[index] ?? {});
    if (action === "create" && new Set(entries.map(({ _id }) => _id)).size < entries.length)
      throw new Error("An id is used twice.");

    for (const [index, { source }] of subjects.entries()) {
      const entry = entries[index] ?? {};
      sanitize(this.manifest, type, source.type, entry);
      if (action !== "delete")
        entry._stats = { ...asData(entry._stats), modifiedTime: Date.now(), lastModifiedBy: user._id };
      if (action === "update") applyPatch(source, entry);
      else if (action === "create") this.#list(type, parent).push(deepClone(entry));
      else this.#list(type, parent).splice(this.#list(type, parent).indexOf(source), 1);
    }
    return { ...request, userId: String(user._id), delta: this.#writeDelta(request, line) };
  }

  #admit(user: Data, type: string, source: Data, parent: Subject | null): Subject {
    const { coreTypes } = kindOf(type);
    const subtype = String(source.type);
    if (coreTypes && !coreTypes.includes(subtype) && !this.manifest.documentTypes?.[type]?.[subtype]) {
      throw new Error(`system.json does not declare the ${type} subtype "${subtype}".`);
    }
    source._id ??= randomID();
    if (this.#list(type, parent).some(({ _id }) => _id === source._id))
      throw new Error(`${type} "${String(source._id)}" already exists.`);
    if (source.ownership && (!parent || type === "Region")) asData(source.ownership)[String(user._id)] = 3;
    const { id: systemId, version: systemVersion } = this.manifest;
    source._stats = {
      compendiumSource: null,
      ...asData(source._stats),
      systemId,
      systemVersion,
      createdTime: Date.now(),
    };
    return this.#subject(type, source, parent);
  }

  #authorize(user: Data, action: Action, subject: Subject, patch: Data): void {
    const { type, source } = subject;
    const gmOnly = this.manifest.documentTypes?.[type]?.[String(source.type)]?.gmOnlyFields ?? [];
    const barred = action === "update" && !isGM(user) && gmOnly.some((path) => hasProperty(patch, `system.${path}`));
    if (barred || !mayModify(user, action, subject, patch)) {
      throw new Error(`User ${String(user.name)} lacks permission to ${action} ${type} [${String(source._id)}].`);
    }
  }

  /** Stores a change to an unlinked token's actor, or to anything in it, and returns the token's delta. */
  #writeDelta({ type, entries }: DocumentRequest, [, token, actor, item]: Subject[]): Data | undefined {
    if (token?.type !== "Token") return undefined;
    const delta = (token.source.delta ??= {}) as Data;
    if (!actor) return entries.reduce((result, { _id, ...patch }) => applyPatch(result, patch), delta);
    const { collection } = kindOf(item ? "Item" : type);
    for (const { _id } of item ? [item.source] : entries) {
      const whole = asList(actor.source[collection]).find((source) => source._id === _id) ?? { _id, _tombstone: true };
      const stored = (delta[collection] ??= []) as Data[];
      const index = stored.findIndex((source) => source._id === _id);
      stored[index < 0 ? stored.length : index] = whole;
    }
    return delta;
  }

  /** Moves the world's clock on, as a change of combat round asks. */
  advanceTime(seconds: number, userId: string): DocumentResponse {
    const stored = this.#list("Setting", null).find(({ key }) => key === "core.time");
    const entry = {
      _id: stored?._id,
      key: "core.time",
      user: null,
      value: String(Number(stored?.value ?? 0) + seconds),
    };
    const request = { type: "Setting", parentUuid: null, entries: [entry], options: {} };
    return this.modify({ _id: userId, role: 4 }, { ...request, action: stored ? "update" : "create" });
  }
}
