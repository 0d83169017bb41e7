import { asData } from "../../common/objects";
import { game } from "../game";
import { saveDataToFile } from "../save-file";
import { session } from "../session";
import type { Document } from "./document";

/** Saves a file. It has no id, ownership or sort order, and names the system that wrote it. */
export function exportDocument(document: Document): void {
  const { _id, ownership: _ownership, sort: _sort, ...data } = document.toObject();
  const { id: systemId, version: systemVersion } = session.manifest;
  const exportSource = {
    worldId: game.world.id,
    uuid: document.uuid,
    coreVersion: game.version,
    systemId,
    systemVersion,
  };
  const json = JSON.stringify({ ...data, _stats: { ...asData(data._stats), exportSource } }, null, 2);
  saveDataToFile(json, "text/json", `fvtt-${document.documentName}-${document.name}.json`);
}
