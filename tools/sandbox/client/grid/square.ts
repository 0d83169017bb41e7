import { CONST } from "../../common/constants";
import { BaseGrid, type Coordinates, type Offset, type Point } from "./base";

const { EXACT, APPROXIMATE, RECTILINEAR, ALTERNATING_1, ALTERNATING_2, ILLEGAL } = CONST.GRID_DIAGONALS;

export class SquareGrid extends BaseGrid {
  getOffset(coordinates: Coordinates): Offset {
    if ("i" in coordinates) return { i: coordinates.i, j: coordinates.j };
    return { i: Math.floor(coordinates.y / this.size), j: Math.floor(coordinates.x / this.size) };
  }

  getCenterPoint(coordinates: Coordinates): Point {
    const { i, j } = this.getOffset(coordinates);
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  /** Spaces are counted between cells, but length between the very points given. */
  protected _measure(from: Coordinates, to: Coordinates, rise: number): { spaces: number; length: number } {
    const [a, b] = [this.getOffset(from), this.getOffset(to)];
    const moves = [Math.abs(a.i - b.i), Math.abs(a.j - b.j), Math.floor(rise)];
    const spaces = this.diagonals === ILLEGAL ? moves.reduce((sum, each) => sum + each) : Math.max(...moves);
    const spans =
      "x" in from && "x" in to
        ? [Math.abs(to.x - from.x) / this.size, Math.abs(to.y - from.y) / this.size, rise]
        : moves;
    const [long = 0, middle = 0, short = 0] = spans.sort((x, y) => y - x);
    const extra: Record<number, number> = {
      [EXACT]: (Math.SQRT2 - 1) * middle + (Math.sqrt(3) - Math.SQRT2) * short,
      [APPROXIMATE]: middle / 2 + short / 4,
      [RECTILINEAR]: middle + short,
      [ILLEGAL]: middle + short,
      [ALTERNATING_1]: Math.floor(middle / 2 + short / 4),
      [ALTERNATING_2]: Math.ceil(middle / 2 + short / 4),
    };
    return { spaces, length: long + (extra[this.diagonals] ?? 0) };
  }
}
