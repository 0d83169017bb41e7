import { classOf, type Data, type Doc, type Scene } from "../host";
import { drawRegion } from "./shapes";
import { board, toScene } from "./viewport";

let cancelCurrent: (() => void) | undefined;

/** Ends any placement that is under way, and says whether there was one. */
export function cancelPlacement(): boolean {
  const cancel = cancelCurrent;
  cancel?.();
  return cancel !== undefined;
}

/** Lets a region follow the pointer until a left click places it. A right click or Escape gives null. */
function pickPlace(data: Data, layer: SVGElement): Promise<Data | null> {
  cancelPlacement();
  const stop = new AbortController();
  const options = { capture: true, signal: stop.signal };
  const at = (event: MouseEvent): Data => {
    const { x, y } = toScene(event);
    return {
      ...data,
      shapes: (data.shapes as Data[]).map((shape) => ({ ...shape, x: Math.round(x), y: Math.round(y) })),
    };
  };
  return new Promise((resolve) => {
    const finish = (placed: Data | null): void => {
      stop.abort();
      layer.replaceChildren();
      board.classList.remove("placing");
      cancelCurrent = undefined;
      resolve(placed);
    };
    cancelCurrent = (): void => finish(null);
    board.classList.add("placing");
    board.addEventListener("pointermove", (event) => layer.replaceChildren(drawRegion(at(event))), options);
    board.addEventListener(
      "pointerdown",
      (event) => {
        event.stopPropagation();
        finish(event.button === 0 ? at(event) : null);
      },
      options,
    );
  });
}

export async function placeRegion(
  scene: Scene,
  layer: SVGElement,
  data: Data,
  { create = true }: Data,
): Promise<Doc | null> {
  const Region = classOf("Region") as unknown as new (data: Data, context: Data) => Doc;
  const valid = new Region(data, { parent: scene }).toObject();
  const placed = await pickPlace(valid, layer);
  if (!placed) return null;
  return create
    ? ((await scene.createEmbeddedDocuments("Region", [placed]))[0] ?? null)
    : new Region(placed, { parent: scene });
}
