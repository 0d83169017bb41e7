import { CONST } from "../../common/constants";
import { violation } from "../session";

export interface Point {
  x: number;
  y: number;
  elevation?: number;
}

/** A row and a column. */
export interface Offset {
  i: number;
  j: number;
}

export type Coordinates = Point | Offset;

export interface GridConfig {
  type: number;
  size: number;
  distance: number;
  units: string;
  diagonals: number;
}

export interface Measurement {
  distance: number;
  cost: number;
  spaces: number;
  euclidean: number;
}

export abstract class BaseGrid {
  declare readonly type: number;
  declare readonly size: number;
  declare readonly distance: number;
  declare readonly units: string;
  declare readonly diagonals: number;

  constructor(config: GridConfig) {
    Object.assign(this, config);
  }

  get sizeX(): number {
    return this.size;
  }

  get sizeY(): number {
    return this.size;
  }

  get isGridless(): boolean {
    return this.type === CONST.GRID_TYPES.GRIDLESS;
  }

  get isSquare(): boolean {
    return this.type === CONST.GRID_TYPES.SQUARE;
  }

  get isHexagonal(): boolean {
    return this.type > CONST.GRID_TYPES.SQUARE;
  }

  abstract getOffset(coordinates: Coordinates): Offset;
  abstract getCenterPoint(coordinates: Coordinates): Point;

  /** The moves and the length, in grid spaces, of the shortest way between two places. */
  protected abstract _measure(from: Coordinates, to: Coordinates, rise: number): { spaces: number; length: number };

  getTopLeftPoint(coordinates: Coordinates): Point {
    const { x, y } = this.getCenterPoint(coordinates);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getSnappedPoint(point: Point, { mode }: { mode: number }): Point {
    if (this.isGridless) return { x: point.x, y: point.y };
    if (mode === CONST.GRID_SNAPPING_MODES.CENTER) return this.getCenterPoint(point);
    if (!this.isSquare) violation("The sandbox snaps to the centres of hexagons only.");
    return this.getTopLeftPoint({ x: point.x + this.size / 2, y: point.y + this.size / 2 });
  }

  /** `direction` is in degrees, clockwise from east, and `distance` in the scene's units. */
  getTranslatedPoint({ x, y }: Point, direction: number, distance: number): Point {
    const [dx, dy] = [Math.cos((direction * Math.PI) / 180), Math.sin((direction * Math.PI) / 180)];
    // Over a long way, the grid's rounding no longer shows in how far a pixel counts.
    const far = 1e6 * this.size;
    const pixelsPerUnit =
      far /
      this.measurePath([
        { x: 0, y: 0 },
        { x: dx * far, y: dy * far },
      ]).distance;
    const step = (along: number): number => Math.round(along * distance * pixelsPerUnit * 100) / 100;
    return { x: x + step(dx), y: y + step(dy) };
  }

  testAdjacency(a: Coordinates, b: Coordinates): boolean {
    return this._measure(a, b, 0).spaces === 1;
  }

  getAdjacentOffsets(coordinates: Coordinates): Offset[] {
    const { i, j } = this.getOffset(coordinates);
    const around = [-1, 0, 1].flatMap((di) => [-1, 0, 1].map((dj) => ({ i: i + di, j: j + dj })));
    return around.filter((offset) => this.testAdjacency({ i, j }, offset));
  }

  /** Points that carry an elevation are measured in three dimensions. */
  measurePath(waypoints: Coordinates[]): Measurement & { segments: Measurement[] } {
    const points = waypoints.map((each) => ("x" in each ? each : this.getCenterPoint(each)));
    const segments = points.slice(1).map((to, index): Measurement => {
      const from = points[index] ?? to;
      const rise = Math.abs((to.elevation ?? 0) - (from.elevation ?? 0)) / this.distance;
      const { spaces, length } = this._measure(from, to, rise);
      const euclidean = Math.hypot((to.x - from.x) / this.size, (to.y - from.y) / this.size, rise) * this.distance;
      return { distance: length * this.distance, cost: length * this.distance, spaces, euclidean };
    });
    const sum = (key: keyof Measurement): number => segments.reduce((total, segment) => total + segment[key], 0);
    return {
      distance: sum("distance"),
      cost: sum("cost"),
      spaces: sum("spaces"),
      euclidean: sum("euclidean"),
      segments,
    };
  }
}

export class GridlessGrid extends BaseGrid {
  getOffset(coordinates: Coordinates): Offset {
    return "i" in coordinates ? { ...coordinates } : { i: Math.floor(coordinates.y), j: Math.floor(coordinates.x) };
  }

  getCenterPoint(coordinates: Coordinates): Point {
    return "i" in coordinates ? { x: coordinates.j, y: coordinates.i } : { x: coordinates.x, y: coordinates.y };
  }

  override getTopLeftPoint(coordinates: Coordinates): Point {
    return this.getCenterPoint(coordinates);
  }

  protected _measure(from: Coordinates, to: Coordinates, rise: number): { spaces: number; length: number } {
    const [a, b] = [this.getCenterPoint(from), this.getCenterPoint(to)];
    return { spaces: 0, length: Math.hypot((b.x - a.x) / this.size, (b.y - a.y) / this.size, rise) };
  }
}
