import { SystemWindow } from "../api/window";
import { onGameChange } from "../chat/changes";

/** A window that is drawn again whenever the game changes. */
export abstract class LiveWindow extends SystemWindow {
  #stopWatching: (() => void) | undefined;

  override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.#stopWatching = onGameChange(() => void (this.rendered && this.render()));
  }

  override _onClose(options: object): void {
    super._onClose(options);
    this.#stopWatching?.();
  }
}
