/** Writes an import to the world, and takes it back. */
import { Mutex, isEqual, mapKeys, mapValues, pickBy } from "es-toolkit";
import { updateDocument, type Changes } from "../../documents/write";
import { getPath } from "../../engine/workflow/paths";
import { SYSTEM_ID } from "../../foundry/system";
import type { Built } from "../../rules/import/build";
import { isActorType } from "../../rules/import/draft";
import { fitBonuses } from "../../rules/import/ratings";
import type { WeaponData } from "../../rules/character/types";
import { chooseGoonPortrait } from "../sheets/goon-portraits";

export type Imported = Actor.Implementation | Item.Implementation;

/** Reverses one write. It resolves to the names of whatever it left alone because someone has used it since. */
type UndoStep = () => Promise<string[]>;

/** An item that came with a fighter has its own flag, so that one dragged onto them later is not taken for it. */
const FLAGS = { alone: `flags.${SYSTEM_ID}.imported`, carried: `flags.${SYSTEM_ID}.importedWith` };

/** This tab's imports, oldest first. */
const history: UndoStep[][] = [];
/** Two imports at once would each miss what the other creates. */
const writing = new Mutex();

function readFlag(document: Imported, flag: string): string {
  const key = getPath(document._source, flag);
  return typeof key === "string" ? key : "";
}

/** What earlier imports made, by key. A duplicate has the flag too, but is the GM's own. */
export function listImported(): Map<string, Imported> {
  const all: Imported[] = [...game.actors.contents, ...game.items.contents];
  const originals = all.filter((document) => !getPath(document._source, "_stats.duplicateSource"));
  return new Map(originals.toReversed().map((document) => [readFlag(document, FLAGS.alone), document]));
}

function toSource(built: Built, flag = FLAGS.alone): object {
  const { key, type, name, system } = built;
  const weapon = built.items.find((item) => item.type === "weapon")?.system as WeaponData | undefined;
  const img = built.img ?? (type === "goon" ? chooseGoonPortrait(weapon ?? null, false, []) : undefined);
  const source = { name, type, system, ...(img && { img }), ...foundry.utils.expandObject({ [flag]: key }) };
  if (!isActorType(type)) return source;
  const items = built.items.map((item) => toSource(item, FLAGS.carried));
  return { ...source, items, ...(img && { prototypeToken: { texture: { src: img } } }) };
}

function exists(document: Imported): boolean {
  return foundry.utils.fromUuidSync(document.uuid) !== null;
}

function readContents(document: Imported): unknown {
  const { name, img, system } = document.toObject();
  return { name, img, system, items: document instanceof Actor ? document.items.map(readContents) : [] };
}

function hasToken({ id }: Imported): boolean {
  return game.scenes.some((scene) => scene.tokens.some((token) => token.actorId === id));
}

function undoCreation(documents: Imported[], remove: (ids: string[]) => Promise<unknown>): UndoStep {
  const contents = new Map(documents.map((document) => [document, readContents(document)]));
  return async () => {
    const left = documents.filter(exists);
    const used = left.filter((each) => hasToken(each) || !isEqual(readContents(each), contents.get(each)));
    const ids = left.filter((each) => !used.includes(each)).map(({ id }) => id ?? "");
    if (ids.length > 0) await remove(ids);
    return used.map(({ name }) => name);
  };
}

async function updateValues(document: Imported, { values }: Built, steps: UndoStep[]): Promise<void> {
  const read = (path: string): unknown => structuredClone(getPath(document._source, path));
  const stated: Changes = mapKeys(fitBonuses(values, document._source.system), (_value, path) => `system.${path}`);
  const changes = pickBy(stated, (value, path) => !isEqual(value, read(path)));
  if (Object.keys(changes).length === 0) return;
  const before = mapValues(changes, (_value, path) => read(path));
  await updateDocument(document, changes);
  const after = mapValues(changes, (_value, path) => read(path));
  steps.push(async () => {
    if (!exists(document)) return [];
    const untouched = pickBy(before, (_value, path) => isEqual(read(path), after[path]));
    await updateDocument(document, untouched);
    return Object.keys(untouched).length < Object.keys(before).length ? [document.name] : [];
  });
}

/** Items that the GM added stay. Those of an earlier import go if the text lists their type without them. */
async function updateItems(actor: Actor.Implementation, built: Built, steps: UndoStep[]): Promise<void> {
  const earlier = new Map(actor.items.map((item) => [readFlag(item, FLAGS.carried), item] as const));
  const added = built.items.filter(({ key }) => !earlier.has(key));
  for (const item of built.items) {
    const stored = earlier.get(item.key);
    if (stored) await updateValues(stored, item, steps);
    earlier.delete(item.key);
  }
  const isListed = (type: string): boolean => !built.isPartial || built.items.some((item) => item.type === type);
  const dropped = [...earlier]
    .filter(([key, { type }]) => key.startsWith(`${built.key}/`) && isListed(type))
    .map(([, item]) => item.toObject());
  if (dropped.length > 0) {
    await actor.deleteEmbeddedDocuments(
      "Item",
      dropped.map(({ _id }) => _id ?? ""),
    );
    steps.push(async () => {
      if (exists(actor)) await actor.createEmbeddedDocuments("Item", dropped, { keepId: true });
      return [];
    });
  }
  if (added.length === 0) return;
  const sources = added.map((item) => toSource(item, FLAGS.carried));
  const created = (await actor.createEmbeddedDocuments("Item", sources as Item.CreateData[])) as Item.Implementation[];
  steps.push(undoCreation(created, (ids) => actor.deleteEmbeddedDocuments("Item", ids)));
}

async function writeAll(all: readonly Built[], steps: UndoStep[]): Promise<void> {
  const earlier = listImported();
  const listNew = (isActor: boolean): object[] =>
    all.filter(({ key, type }) => !earlier.has(key) && isActorType(type) === isActor).map((built) => toSource(built));
  const items = await Item.implementation.createDocuments(listNew(false) as Item.CreateData[]);
  if (items.length > 0) steps.push(undoCreation(items, (ids) => Item.implementation.deleteDocuments(ids)));
  const actors = await Actor.implementation.createDocuments(listNew(true) as Actor.CreateData[]);
  if (actors.length > 0) steps.push(undoCreation(actors, (ids) => Actor.implementation.deleteDocuments(ids)));
  for (const built of all) {
    const stored = earlier.get(built.key);
    if (stored) await updateValues(stored, built, steps);
    if (stored instanceof Actor) await updateItems(stored, built, steps);
  }
}

async function runAlone<Result>(work: () => Promise<Result>): Promise<Result> {
  await writing.acquire();
  return work().finally(() => writing.release());
}

/** Resolves to the documents, created or updated, in the order of the text. */
export function writeImport(all: readonly Built[]): Promise<Imported[]> {
  return runAlone(async () => {
    const steps: UndoStep[] = [];
    // An import that fails half-way can be undone too.
    await writeAll(all, steps).finally(() => steps.length > 0 && history.push(steps));
    const imported = listImported();
    return all.flatMap(({ key }) => imported.get(key) ?? []);
  });
}

export function canUndoImport(): boolean {
  return history.length > 0;
}

/** Takes back this tab's last import. Resolves to the names of what it left alone. */
export function undoImport(): Promise<string[]> {
  return runAlone(async () => {
    const kept = new Set<string>();
    for (const step of (history.pop() ?? []).toReversed()) for (const name of await step()) kept.add(name);
    return [...kept];
  });
}
