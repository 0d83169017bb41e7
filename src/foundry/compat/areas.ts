/** The picture of a Blast on the map: a MeasuredTemplate in V13, and a Region in V14. The rules never read it. */
import { CONE_ANGLE, LINE_WIDTH, type Aim, type Extent } from "../../rules/blast/area";
import type { SceneSnapshot } from "../../engine/workflow/snapshot";
import { getMetresPerUnit, getPixelsPerMetre } from "../../rules/space/units";
import { SYSTEM_ID } from "../system";
import { isV14 } from "./generation";

export interface Area {
  /** The key of the Blast's action. */
  key: string;
  name: string;
  aim: Aim;
  extent: Extent;
  grid: SceneSnapshot["grid"];
  /** The id of the floor that it lies on, in V14. Without one it shows on all. */
  level?: string | null;
  /** Kept from the other players. */
  secret: boolean;
}

interface AreaDocument {
  flags: Partial<Record<string, { blast?: string }>>;
  update(data: object): Promise<unknown>;
  delete(): Promise<unknown>;
}

interface AreaScene {
  getEmbeddedCollection(name: string): { contents: AreaDocument[] };
  createEmbeddedDocuments(name: string, data: object[]): Promise<unknown>;
}

const COLOUR = "#c8371e";

function documentName(): string {
  return isV14() ? "Region" : "MeasuredTemplate";
}

/** A template measures in the scene's units. */
function templateShape({ aim: { x, y, direction }, extent, grid }: Area): object {
  const unit = getMetresPerUnit(grid.units);
  const t = extent.shape === "line" ? "ray" : extent.shape;
  return { t, x, y, direction, distance: extent.radius / unit, angle: CONE_ANGLE, width: LINE_WIDTH / unit };
}

/** A region measures in pixels. */
function regionShape({ aim: { x, y, direction: rotation }, extent, grid }: Area): object {
  const scale = getPixelsPerMetre(grid);
  const radius = extent.radius * scale;
  const sizes = {
    circle: { radius },
    cone: { radius, angle: CONE_ANGLE, rotation },
    line: { length: radius, width: LINE_WIDTH * scale, rotation },
  };
  return { shapes: [{ type: extent.shape, x, y, ...sizes[extent.shape] }] };
}

function trimmings({ name, level, secret }: Area): object {
  if (!isV14()) return { fillColor: COLOUR, hidden: secret };
  const { ALWAYS, OBSERVER } = CONST.REGION_VISIBILITY as Record<string, number>;
  return {
    name,
    color: COLOUR,
    levels: level ? [level] : [],
    visibility: secret ? OBSERVER : ALWAYS,
    ownership: { [game.user.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
  };
}

function listAreas(scene: Scene.Implementation): AreaDocument[] {
  return (scene as unknown as AreaScene).getEmbeddedCollection(documentName()).contents;
}

function drawn(scene: Scene.Implementation, key: string): AreaDocument[] {
  return listAreas(scene).filter(({ flags }) => flags[SYSTEM_ID]?.blast === key);
}

/** The Regions or templates of this area, on any scene. */
export function listDrawnAreas(key: string): AreaDocument[] {
  return game.scenes.contents.flatMap((scene) => drawn(scene, key));
}

/** The keys of all the areas that are drawn, on any scene. */
export function listAreaKeys(): string[] {
  return game.scenes.contents.flatMap(listAreas).flatMap(({ flags }) => flags[SYSTEM_ID]?.blast ?? []);
}

/** Draws the area, or moves it if it is there. A user who may not draw on the map still gets their Blast. */
export async function drawArea(scene: Scene.Implementation, area: Area): Promise<void> {
  if (!game.user.hasPermission((isV14() ? "REGION_CREATE" : "TEMPLATE_CREATE") as "TEMPLATE_CREATE")) return;
  const shape = isV14() ? regionShape(area) : templateShape(area);
  const [existing] = drawn(scene, area.key);
  if (existing) return void (await existing.update(shape));
  const data = { ...shape, ...trimmings(area), flags: { [SYSTEM_ID]: { blast: area.key } } };
  await (scene as unknown as AreaScene).createEmbeddedDocuments(documentName(), [data]);
}

export async function eraseArea(key: string): Promise<void> {
  await Promise.all(listDrawnAreas(key).map((area) => area.delete()));
}
