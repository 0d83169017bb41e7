import { type Actor, host, type Point, type Scene } from "../host";
import { ui } from "../registry";
import { importDocument } from "../sidebar/directories";
import { snap } from "./grid";

/** Places a token for an actor. One from a compendium is first imported, every time. */
export async function dropActor(scene: Scene, uuid: string, point: Point): Promise<void> {
  if (!host.game.user.can("TOKEN_CREATE")) return void ui.notifications?.warn("You may not create tokens.");
  const dropped = await host.fromUuid(uuid);
  const actor = (dropped?.pack ? await importDocument(dropped) : dropped) as Actor | null | undefined;
  if (!actor) return;
  const token = await actor.getTokenDocument({ x: 0, y: 0 }, { parent: scene });
  const half = token.getCenterPoint();
  const corner = snap(scene.grid, { x: point.x - half.x, y: point.y - half.y }, { w: 2 * half.x, h: 2 * half.y });
  await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), ...corner }]);
}
