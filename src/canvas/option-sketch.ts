/** Draws a move or a reach over the map, for this user only. */
import { findDocument } from "../documents/live-documents";
import type { OptionSketch } from "../rules/exchange/sketch-option";
import { add, getLength, normalize, subtract } from "../rules/space/vectors";

const ARROWHEAD_PIXELS = 12;

let overlay: SVGElement | null = null;

function createShape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

function createArrow(from: Canvas.Point, to: Canvas.Point): SVGElement {
  const along = normalize(subtract(to, from));
  const base = add(to, along, -ARROWHEAD_PIXELS);
  const across = { x: -along.y, y: along.x };
  const [left, right] = [add(base, across, ARROWHEAD_PIXELS / 2), add(base, across, -ARROWHEAD_PIXELS / 2)];
  const tip = `${to.x} ${to.y}`;
  return createShape("path", { d: `M${from.x} ${from.y}L${tip}M${left.x} ${left.y}L${tip}L${right.x} ${right.y}` });
}

/** A token has no object while its scene is not in view. */
function isInSight(uuid: string): boolean {
  return (findDocument(uuid) as TokenDocument | null)?.object?.visible === true;
}

/** Replaces the last sketch. Null only erases it. */
export function drawOptionSketch(sketch: OptionSketch | null): void {
  overlay?.remove();
  overlay = null;
  if (!sketch || !canvas.ready || !sketch.tokens.every(isInSight)) return;
  const from = canvas.clientCoordinatesFromCanvas(sketch.from);
  const to = canvas.clientCoordinatesFromCanvas(sketch.to);
  const rim = canvas.clientCoordinatesFromCanvas(add(sketch.from, { x: sketch.radius, y: 0 }));
  const centre = sketch.kind === "move" ? to : from;
  const circle = createShape("circle", { cx: centre.x, cy: centre.y, r: getLength(subtract(rim, from)) });
  overlay = createShape("svg", { class: `ktb-option-sketch is-${sketch.kind}`, "aria-hidden": "true" });
  overlay.classList.toggle("falls-short", sketch.fallsShort);
  overlay.append(circle, createArrow(from, to));
  document.body.append(overlay);
}

/** A sketch is in the screen's pixels, so it goes when the map moves under it. */
export function registerOptionSketch(): void {
  Hooks.on("canvasPan", () => drawOptionSketch(null));
  Hooks.on("canvasTearDown", () => drawOptionSketch(null));
}
