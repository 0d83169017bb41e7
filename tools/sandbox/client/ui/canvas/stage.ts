import type { Point } from "../host";

type Listener = (event: object) => unknown;

const ALIASES: Record<string, string[]> = {
  pointermove: ["pointermove", "mousemove"],
  pointerdown: ["pointerdown", "mousedown"],
  pointerup: ["pointerup", "mouseup"],
};

/** `canvas.stage`: pointer events, with positions in the scene's pixels. */
export class Stage {
  #listeners: { name: string; listener: Listener; once: boolean }[] = [];

  on(name: string, listener: Listener): this {
    this.#listeners.push({ name, listener, once: false });
    return this;
  }

  once(name: string, listener: Listener): this {
    this.#listeners.push({ name, listener, once: true });
    return this;
  }

  off(name: string, listener?: Listener): this {
    this.#listeners = this.#listeners.filter((each) => each.name !== name || (listener && each.listener !== listener));
    return this;
  }

  relay(native: PointerEvent, position: Point): void {
    const names = (ALIASES[native.type] ?? []).map((name) =>
      native.button === 2 ? name.replace("mouse", "right") : name,
    );
    const { button, shiftKey, ctrlKey, altKey } = native;
    const event = {
      ...{ button, shiftKey, ctrlKey, altKey },
      nativeEvent: native,
      getLocalPosition: (): Point => ({ ...position }),
      preventDefault: (): void => native.preventDefault(),
      stopPropagation: (): void => {},
    };
    for (const { name, listener, once } of this.#listeners.filter((each) => names.includes(each.name))) {
      if (once) this.off(name, listener);
      listener(event);
    }
  }
}
