import { migrateWorld, type StoredData } from "../data/migrate-world";
import type { Source } from "../data/migrations";
import { FORMAT } from "../rules/character/types";
import { getPath, isRecord } from "../engine/workflow/paths";
import { SYSTEM_ID } from "../foundry/system";
import { joinWithCommas, t, warn } from "../foundry/text";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "kill-the-buddha.format": number;
  }
}

type Typed = Actor.Implementation | Item.Implementation | Combat.Implementation;

export function registerFormat(): void {
  game.settings.register(SYSTEM_ID, "format", { scope: "world", config: false, type: Number, default: 1 });
}

function toStoredData(document: Typed, read = (): unknown => document._source.system): StoredData {
  return {
    name: document.name ?? document.uuid,
    type: document.type,
    read: read as () => Source,
    // The model has already migrated this page's copy, so a diff would be empty.
    save: (system) => (document as Actor).update({ system }, { diff: false }),
  };
}

function* listWorldData(): Generator<StoredData> {
  const owned = game.actors.contents.flatMap((actor) => actor.items.contents);
  for (const document of [...game.actors, ...owned, ...game.items, ...game.combats]) {
    if (getPath(document._source, "system.format") !== undefined) yield toStoredData(document);
  }
  for (const token of game.scenes.contents.flatMap((scene) => scene.tokens.contents)) {
    const delta = (path: string): unknown => getPath(token._source, `delta.${path}`);
    const { actor } = token;
    if (token.actorLink || !actor) continue;
    if (isRecord(delta("system"))) yield toStoredData(actor, () => delta("system"));
    for (const { _id } of (delta("items") ?? []) as { _id: string }[]) {
      const item = actor.items.get(_id);
      if (item) yield toStoredData(item);
    }
  }
}

/** Call at `ready`. Null when this page has nothing to migrate. */
export function migrateIfOwed(): Promise<void> | null {
  const format = game.settings.get(SYSTEM_ID, "format");
  if (format > FORMAT) warn(t("KTB.migration.newer"));
  if (format >= FORMAT || game.users.activeGM !== game.user) return null;
  const stamp = (reached: number): Promise<unknown> => game.settings.set(SYSTEM_ID, "format", reached);
  return migrateWorld({ format, data: listWorldData(), stamp }).then((failed) => {
    if (failed.length > 0) warn(t("KTB.migration.failed", { names: joinWithCommas(failed) }));
  });
}
