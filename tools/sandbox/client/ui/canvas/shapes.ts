import { CONST } from "../../../common/constants";
import { svg } from "../dom";
import { type Data, type Doc, host, isV14, type Scene } from "../host";

interface Shape {
  type: string;
  x: number;
  y: number;
  radius?: number;
  angle?: number;
  rotation?: number;
  width?: number;
  height?: number;
  length?: number;
  points?: number[];
}

function outline({
  type,
  x,
  y,
  radius = 0,
  angle = 0,
  rotation = 0,
  width = 0,
  height,
  length,
  points,
}: Shape): SVGElement {
  const transform = `translate(${x} ${y}) rotate(${rotation})`;
  if (type === "circle") return svg("circle", { r: radius, transform });
  if (type === "rectangle") return svg("rect", { width, height, transform });
  if (type === "line") return svg("rect", { y: -width / 2, width: length, height: width, transform });
  if (type === "polygon") return svg("polygon", { points: points?.join(" ") });
  if (type !== "cone") throw new Error(`The sandbox cannot draw a shape of type "${type}".`);
  const [dx, dy] = [Math.cos((angle * Math.PI) / 360) * radius, Math.sin((angle * Math.PI) / 360) * radius];
  return svg("path", { d: `M0 0L${dx} ${-dy}A${radius} ${radius} 0 ${Number(angle > 180)} 1 ${dx} ${dy}z`, transform });
}

export function drawRegion(region: Data): SVGElement {
  return svg(
    "g",
    { class: "sandbox-area", "data-name": region.name as string },
    ...(region.shapes as Shape[]).map(outline),
  );
}

/** A template measures in the scene's units, where a region measures in pixels. */
function drawTemplate(template: Data, scene: Scene): SVGElement {
  const { t, x, y, distance, direction, angle, width } = template as Record<
    "x" | "y" | "distance" | "direction" | "angle" | "width",
    number
  > & { t: string };
  const pixels = scene.grid.size / scene.grid.distance;
  const [reach, radians] = [distance * pixels, (direction * Math.PI) / 180];
  const shape: Shape =
    t === "rect"
      ? { type: "rectangle", x, y, width: reach * Math.cos(radians), height: reach * Math.sin(radians) }
      : {
          type: t === "ray" ? "line" : t,
          x,
          y,
          radius: reach,
          length: reach,
          width: width * pixels,
          angle,
          rotation: direction,
        };
  return drawRegion({ shapes: [shape] });
}

/** The sandbox has no Regions layer, so a region that shows only there never shows. */
function isShown(area: Doc): boolean {
  const { user } = host.game;
  const { hidden, visibility } = area._source;
  if (!isV14()) return !hidden || area.isOwner;
  const { ALWAYS, OBSERVER, GAMEMASTER } = CONST.REGION_VISIBILITY;
  if (hidden && !user.isGM) return false;
  if (visibility === OBSERVER) return area.testUserPermission(user, "OBSERVER");
  return visibility === ALWAYS || (visibility === GAMEMASTER && user.isGM);
}

export function drawAreas(scene: Scene): SVGElement[] {
  const shown = scene.getEmbeddedCollection(isV14() ? "Region" : "MeasuredTemplate").contents.filter(isShown);
  return shown.map(({ _source }) => (isV14() ? drawRegion(_source) : drawTemplate(_source, scene)));
}

export function drawWalls(scene: Scene): SVGElement[] {
  return scene.walls.contents.map(({ c: [x1, y1, x2, y2], door, ds }) => {
    const kind = door ? (ds === 1 ? "door open" : "door") : "";
    return svg("line", { class: `sandbox-wall ${kind}`, x1, y1, x2, y2 });
  });
}
