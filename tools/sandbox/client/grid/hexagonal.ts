import { CONST } from "../../common/constants";
import { BaseGrid, type Coordinates, type Offset, type Point } from "./base";

const { HEXEVENR, HEXODDQ, HEXEVENQ } = CONST.GRID_TYPES;

/** A hexagon's width from point to point, when it is 1 from side to side. */
const LONG = 2 / Math.sqrt(3);

/** Worked out for rows of hexagons; for columns, the two axes swap. */
export class HexagonalGrid extends BaseGrid {
  get columns(): boolean {
    return this.type >= HEXODDQ;
  }

  get even(): boolean {
    return this.type === HEXEVENR || this.type === HEXEVENQ;
  }

  override get sizeX(): number {
    return this.size * (this.columns ? LONG : 1);
  }

  override get sizeY(): number {
    return this.size * (this.columns ? 1 : LONG);
  }

  getCenterPoint(coordinates: Coordinates): Point {
    const { i, j } = this.getOffset(coordinates);
    const [line, place] = this.columns ? [j, i] : [i, j];
    const shifted = (line % 2 === 0) === this.even;
    const [along, across] = [(place + (shifted ? 0.5 : 0)) * this.size, (0.75 * line + 0.5) * LONG * this.size];
    return this.columns ? { x: across, y: along } : { x: along, y: across };
  }

  getOffset(coordinates: Coordinates): Offset {
    if ("i" in coordinates) return { i: coordinates.i, j: coordinates.j };
    const [along, across] = this.#axes(coordinates);
    const [line, place] = [Math.floor(across), Math.floor(along)];
    const nearby = [line - 1, line].flatMap((a) =>
      [place, place + 1].map((b) => (this.columns ? { i: b, j: a } : { i: a, j: b })),
    );
    const gap = (offset: Offset): number => {
      const centre = this.getCenterPoint(offset);
      return Math.hypot(centre.x - coordinates.x, centre.y - coordinates.y);
    };
    return nearby.reduce((best, offset) => (gap(offset) < gap(best) ? offset : best));
  }

  /** A point in hexagons along a line, and in lines across them. */
  #axes({ x, y }: Point): [number, number] {
    const [along, across] = this.columns ? [y, x] : [x, y];
    return [along / this.size, across / (0.75 * LONG * this.size)];
  }

  #span(from: Point, to: Point): number {
    const [along, across] = this.#axes({ x: Math.abs(to.x - from.x), y: Math.abs(to.y - from.y) });
    return Math.max(across, along + across / 2);
  }

  protected _measure(from: Coordinates, to: Coordinates, rise: number): { spaces: number; length: number } {
    const spaces = Math.round(this.#span(this.getCenterPoint(from), this.getCenterPoint(to)));
    const length = "x" in from && "x" in to ? this.#span(from, to) : spaces;
    return { spaces: Math.max(spaces, Math.floor(rise)), length: Math.max(length, rise) };
  }
}
