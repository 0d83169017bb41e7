import { svg } from "../dom";
import type { Grid, Point } from "../host";

const GRIDLESS = 0;
const SQUARE = 1;
const FIRST_COLUMNAR = 4;

/** The nearest place for the top left corner of a token of this size. */
export function snap(grid: Grid, { x, y }: Point, { w, h }: { w: number; h: number }): Point {
  if (grid.type === GRIDLESS) return { x: Math.round(x), y: Math.round(y) };
  if (grid.type === SQUARE)
    return { x: Math.round(x / grid.size) * grid.size, y: Math.round(y / grid.size) * grid.size };
  const centre = grid.getCenterPoint({ x: x + w / 2, y: y + h / 2 });
  return { x: Math.round(centre.x - w / 2), y: Math.round(centre.y - h / 2) };
}

/** One repeat of a field of hexagons, from the centre of one to the centre of the next that is in line with it. */
function hexPattern(grid: Grid): SVGElement {
  const { size } = grid;
  const side = size / Math.sqrt(3);
  const { x, y } = grid.getCenterPoint({ x: size, y: size });
  const d = `M${size / 2} 0v${side / 2}L0 ${side}v${side}L${size / 2} ${2.5 * side}v${side / 2}M${size / 2} ${side / 2}L${size} ${side}v${side}L${size / 2} ${2.5 * side}`;
  const patternTransform = `translate(${x} ${y}) rotate(${grid.type >= FIRST_COLUMNAR ? 90 : 0})`;
  return svg("pattern", { width: size, height: 3 * side, patternTransform }, svg("path", { d }));
}

export function drawGrid(
  grid: Grid,
  { width, height }: { width: number; height: number },
  picture?: string | null,
): SVGElement[] {
  const ground = picture
    ? svg("image", { href: picture, width, height })
    : svg("rect", { class: "sandbox-ground", width, height });
  if (grid.type === GRIDLESS) return [ground];
  const square = { width: grid.size, height: grid.size };
  const pattern = grid.type === SQUARE ? svg("pattern", square, svg("rect", square)) : hexPattern(grid);
  pattern.id = "sandbox-grid";
  pattern.setAttribute("patternUnits", "userSpaceOnUse");
  return [ground, pattern, svg("rect", { width, height, fill: "url(#sandbox-grid)" })];
}
