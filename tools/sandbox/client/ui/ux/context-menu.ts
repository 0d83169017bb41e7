import { clamp, closest, h } from "../dom";
import { type Data, isV14, translate } from "../host";

type Condition = boolean | ((target: HTMLElement) => boolean);

/** V13 reads `name`, `condition` and `callback`. V14 reads `label`, `visible` and `onClick`. */
export interface MenuEntry {
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: Event, target: HTMLElement) => unknown;
}

/** An entry of the sandbox's own, which serves either generation. */
export function menuEntry(label: string, visible: Condition, act: (target: HTMLElement) => unknown): MenuEntry {
  if (isV14()) return { label, visible, onClick: (_event, target) => act(target) };
  return { name: label, condition: visible, callback: act };
}

function menuItem(entry: MenuEntry, target: HTMLElement): HTMLElement | false {
  const label = isV14() ? entry.label : entry.name;
  if (!label) throw new Error(`A context menu entry needs a ${isV14() ? "label in V14" : "name in V13"}.`);
  const shown = (isV14() ? entry.visible : entry.condition) ?? true;
  const onclick = (event: Event): unknown => (isV14() ? entry.onClick?.(event, target) : entry.callback?.(target));
  if (!(typeof shown === "function" ? shown(target) : shown)) return false;
  return h("button", { type: "button", role: "menuitem", class: "context-item", onclick }, translate(label));
}

export class ContextMenu {
  constructor(
    container: HTMLElement,
    selector: string,
    public menuItems: MenuEntry[],
    { eventName = "contextmenu", jQuery }: Data = {},
  ) {
    if (jQuery !== false && !isV14()) throw new Error("A ContextMenu without { jQuery: false } is deprecated in V13.");
    container.addEventListener(eventName as "contextmenu", (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      event.stopPropagation();
      this.#open(target, event);
    });
  }

  static get implementation(): typeof ContextMenu {
    return ContextMenu;
  }

  #open(target: HTMLElement, event: MouseEvent): void {
    const page = target.ownerDocument;
    page.getElementById("context-menu")?.remove();
    const items = this.menuItems.map((entry) => menuItem(entry, target));
    if (!items.some(Boolean)) return;
    const menu: HTMLElement = h("nav", { id: "context-menu", role: "menu", onclick: () => menu.remove() }, ...items);
    page.body.append(menu);
    const { clientWidth, clientHeight } = page.documentElement;
    menu.style.left = `${clamp(event.clientX, 0, clientWidth - menu.offsetWidth)}px`;
    menu.style.top = `${clamp(event.clientY, 0, clientHeight - menu.offsetHeight)}px`;
    page.addEventListener("pointerdown", (next) => closest(next, "#context-menu") ?? menu.remove(), { once: true });
  }
}
