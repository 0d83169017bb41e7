import type { SceneSnapshot, GameSnapshot } from "../../engine/workflow/snapshot";

/** The same world with its scenes altered, for working out a move among tokens or walls that are about to change. */
export function overrideScenes(world: GameSnapshot, alter: (scene: SceneSnapshot) => SceneSnapshot): GameSnapshot {
  const scene = (uuid: string): SceneSnapshot | null => {
    const found = world.scene(uuid);
    return found && alter(found);
  };
  return {
    scene,
    token: (uuid) => scene(world.token(uuid)?.scene ?? "")?.tokens.find((token) => token.uuid === uuid) ?? null,
    actor: (uuid) => world.actor(uuid),
    document: (uuid) => world.document(uuid),
    stored: (uuid, path) => world.stored(uuid, path),
    heldBy: (uuid) => world.heldBy(uuid),
    actions: (kind, scope) => world.actions(kind, scope),
    time: world.time,
    rules: world.rules,
  };
}
