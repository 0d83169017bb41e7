/** V14 can move an application into a browser window of its own. A dialog that it asks for should open there too. */

interface Renderable {
  render(options: object): Promise<unknown>;
}

/** What V14 adds to an application. */
interface DetachableApplication {
  element?: HTMLElement;
  window: { windowId?: string };
  parent?: DetachableApplication | null;
  renderChild(child: Renderable, options: object): Promise<unknown>;
}

/** The id of the application that had the user's last click or key. Null if that was elsewhere in the main page. */
let lastUsedId: string | null = null;

function noteInput({ currentTarget }: Event): void {
  lastUsedId = currentTarget === document ? null : (currentTarget as HTMLElement).id;
}

/** A listener that is already there is not added twice. */
function listenForInput(target: EventTarget): void {
  for (const type of ["pointerdown", "keydown"]) target.addEventListener(type, noteInput, { capture: true });
}

export function trackDetachedInput(): void {
  listenForInput(document);
  Hooks.on("renderApplicationV2", (_application, element) => listenForInput(element));
}

/** The application that the user is working in, if it is detached. In V13 none is. */
export function findDetachedOpener(): DetachableApplication | null {
  const used = foundry.applications.instances.get(lastUsedId ?? "") as unknown as DetachableApplication | undefined;
  if (!used?.element || used.element.ownerDocument === document) return null;
  return used.parent ?? used;
}

/** Opens an application in the browser window that the user is working in. */
export function renderBesideOpener(application: Renderable): Promise<unknown> {
  return findDetachedOpener()?.renderChild(application, {}) ?? application.render({ force: true });
}

/** The same for `DialogV2.confirm` and its kin, which render the dialog themselves. Spread it into their options. */
export function getDialogPlacement(): object {
  const windowId = findDetachedOpener()?.window.windowId;
  return windowId ? { renderOptions: { window: { detached: true, windowId } } } : {};
}
