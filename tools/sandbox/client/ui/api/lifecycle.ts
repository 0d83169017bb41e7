import type { Data } from "../host";
import type { Position, RenderOptions } from "./options";

/** The steps of an application's life at which a subclass may act, and the base class does nothing. */
export class Lifecycle extends EventTarget {
  _canRender(_options: RenderOptions): boolean | undefined {
    return undefined;
  }
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _onClose(_options: Data): void {}
  _prePosition(_position: Position): void {}
  _onPosition(_position: Position): void {}
  _onAttach(_from: Document, _to: Document): void {}
  _onDetach(_from: Document, _to: Document): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  _renderHTML(_context: Data, _options: RenderOptions): unknown {
    throw new Error(`${this.constructor.name} cannot render: it does not implement _renderHTML.`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} cannot render: it does not implement _replaceHTML.`);
  }
}
