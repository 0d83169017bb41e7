import { clamp, h, track } from "../dom";
import type { Point, Scene } from "../host";

export const world = h("div", { class: "sandbox-world" });
export const board = h("div", { id: "board" }, world);

/** The point of the scene that is in the middle of the board, and the zoom. */
export const view = { x: 0, y: 0, scale: 1 };

export function pan(to: Partial<typeof view>): void {
  Object.assign(view, { x: to.x ?? view.x, y: to.y ?? view.y, scale: clamp(to.scale ?? view.scale, 0.1, 3) });
  world.style.transform = `scale(${view.scale}) translate(${-view.x}px, ${-view.y}px)`;
  world.style.setProperty("--scale", String(view.scale));
}

export function toScene({ clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = board.getBoundingClientRect();
  return {
    x: view.x + (clientX - left - width / 2) / view.scale,
    y: view.y + (clientY - top - height / 2) / view.scale,
  };
}

export function toClient({ x, y }: Point): Point {
  const { left, top, width, height } = board.getBoundingClientRect();
  return { x: left + width / 2 + (x - view.x) * view.scale, y: top + height / 2 + (y - view.y) * view.scale };
}

/** Brings all the tokens into view with room around them, or the whole scene when it has none. */
export function frameScene(scene: Scene): void {
  const { width, height } = scene.dimensions;
  const centres = scene.tokens.contents.map((token) => token.getCenterPoint());
  const points = centres.length
    ? centres
    : [
        { x: 0, y: 0 },
        { x: width, y: height },
      ];
  const margin = scene.grid.size * (centres.length ? 3 : 0.5);
  const span = (values: number[]): [middle: number, length: number] => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [(low + high) / 2, high - low + 2 * margin];
  };
  const [x, across] = span(points.map((point) => point.x));
  const [y, down] = span(points.map((point) => point.y));
  pan({ x, y, scale: Math.min(board.clientWidth / across, board.clientHeight / down, 72 / scene.grid.size) });
}

export function listenForPanning(): void {
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("wheel", (event) => pan({ scale: view.scale * (event.deltaY < 0 ? 1.1 : 1 / 1.1) }), {
    passive: true,
  });
  board.addEventListener("pointerdown", (event) => {
    if (event.button !== 2) return;
    const { x, y, scale } = view;
    track(event, (dx, dy) => pan({ x: x - dx / scale, y: y - dy / scale }));
  });
}
