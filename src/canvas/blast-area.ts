import { t } from "../foundry/text";
import { drawArea, eraseArea } from "../foundry/compat/areas";
import { getViewedLevel } from "../foundry/compat/levels";
import { findDocument } from "../documents/live-documents";
import { LEVEL_MARK } from "../documents/scene-snapshots";
import { world } from "../referee";
import type { Aim } from "../rules/blast/area";
import type { Charge } from "../rules/blast/plan";
import type { SceneSnapshot } from "../engine/workflow/snapshot";

/** The scene, or the floor of it, that this user is looking at. */
export function snapshotViewedScene(): SceneSnapshot | null {
  const scene = canvas.ready ? canvas.scene : null;
  if (!scene) return null;
  // Only a scene with several floors names them, and its tokens show whether this one does.
  const floored = scene.tokens.contents.some(({ uuid }) => world.token(uuid)?.scene.includes(LEVEL_MARK));
  return world.scene(floored ? `${scene.uuid}${LEVEL_MARK}${getViewedLevel()?.id}` : scene.uuid);
}

const writes = new foundry.utils.Semaphore(1);

/** One write at a time, so that quick clicks leave one area. A failed one costs only the picture. */
function queueWrite(write: () => Promise<void>): void {
  writes.add(write).catch((error: unknown) => console.warn(error));
}

export function showBlastArea(
  key: string,
  aim: Aim,
  { name: given, extent }: Pick<Charge, "name" | "extent">,
  secret: boolean,
): void {
  const [sceneUuid = "", floor] = aim.scene.split(LEVEL_MARK);
  const scene = findDocument(sceneUuid);
  const grid = world.scene(aim.scene)?.grid;
  if (!(scene instanceof Scene) || !grid) return;
  // The GM who draws an art's area may be looking at another scene.
  const level = floor ?? (canvas.scene?.uuid === sceneUuid ? getViewedLevel()?.id : undefined);
  // Foundry refuses a Region with no name.
  const name = given || t("KTB.blast.explosion");
  queueWrite(() => drawArea(scene as Scene.Implementation, { key, name, aim, extent, grid, level, secret }));
}

export function hideBlastArea(key: string): void {
  queueWrite(() => eraseArea(key));
}
