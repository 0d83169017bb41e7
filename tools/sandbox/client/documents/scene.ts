import { CONST } from "../../common/constants";
import { type Data, asData } from "../../common/objects";
import type { Schema } from "../data/container-fields";
import { SchemaField } from "../data/fields";
import { game } from "../game";
import { type BaseGrid, type GridConfig, GridlessGrid } from "../grid/base";
import { HexagonalGrid } from "../grid/hexagonal";
import { SquareGrid } from "../grid/square";
import { session } from "../session";
import { readyCanvas, viewScene } from "../ui-bridge";
import type { EmbeddedCollection } from "./collections";
import { Document } from "./document";
import type { WallDocument } from "./placeables";
import { flag, image, listed, number, text } from "./schema";
import type { TokenDocument } from "./token";

/** The id of a V14 scene's first level, and of the level that a token takes when it is given none. */
export const DEFAULT_LEVEL = "defaultLevel0000";

export class Scene extends Document {
  static override documentName = "Scene";

  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: BaseGrid;
  declare readonly tokens: EmbeddedCollection<TokenDocument>;
  declare readonly walls: EmbeddedCollection<WallDocument>;
  declare readonly templates: EmbeddedCollection;
  declare readonly regions: EmbeddedCollection;

  static override defineSchema(): Schema {
    const { type = 1, distance = 1, units = "" } = asData(session.manifest.grid);
    const grid = new SchemaField({
      type: number(Number(type), { choices: Object.values(CONST.GRID_TYPES) }),
      size: number(100, { integer: true, min: 20 }),
      distance: number(Number(distance), { positive: true }),
      units: text(String(units)),
    });
    return {
      ...listed("Scene"),
      active: flag(),
      width: number(4000),
      height: number(3000),
      padding: number(0.25),
      grid,
      // As V13 stores it. V14 moves it to the first level when it migrates a scene, which the sandbox does not imitate.
      background: new SchemaField({ src: image() }),
    };
  }

  override prepareBaseData(): void {
    const source = this._source.grid as GridConfig;
    const Grid = [GridlessGrid, SquareGrid][source.type] ?? HexagonalGrid;
    this.grid = new Grid({ ...source, diagonals: Number(session.manifest.grid?.diagonals ?? 0) });
  }

  get dimensions(): Data {
    const { size, distance, units } = this.grid;
    const pad = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    const [x, y] = [pad(this.width), pad(this.height)];
    const rect = { x: 0, y: 0, width: this.width + 2 * x, height: this.height + 2 * y };
    const sceneRect = { x, y, width: this.width, height: this.height };
    const inner = { sceneX: x, sceneY: y, sceneWidth: this.width, sceneHeight: this.height };
    return {
      width: rect.width,
      height: rect.height,
      rect,
      sceneRect,
      ...inner,
      size,
      distance,
      units,
      distancePixels: size / distance,
    };
  }

  get isView(): boolean {
    return readyCanvas().scene === this;
  }

  async view({ level }: { level?: string } = {}): Promise<this> {
    await viewScene(this, level);
    return this;
  }

  async activate(): Promise<this> {
    const changing = game.scenes.filter((scene) => scene.active || scene === this);
    await Scene.updateDocuments(changing.map((scene) => ({ _id: scene.id, active: scene === this })));
    return this;
  }
}
