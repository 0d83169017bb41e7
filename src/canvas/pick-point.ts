import type { Point } from "../engine/workflow/snapshot";

/** Calls back with each point of the map, in pixels, that the user clicks, until the signal aborts. */
export function onMapClick(callback: (point: Point) => void, signal: AbortSignal): void {
  const onPointerUp = ({ button }: PointerEvent): void => {
    if (button === 0) callback({ x: canvas.mousePosition.x, y: canvas.mousePosition.y });
  };
  if (canvas.ready) canvas.app?.view.addEventListener("pointerup", onPointerUp, { signal });
}
