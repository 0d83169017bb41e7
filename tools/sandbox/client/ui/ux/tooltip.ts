import { clamp, closest, h } from "../dom";
import { host, translate } from "../host";

interface TooltipOptions {
  text?: string;
  html?: string | HTMLElement;
  direction?: string;
  cssClass?: string;
}

const DELAY_MS = 500;
const GAP = 6;

function inherited(element: HTMLElement, attribute: string): string | undefined {
  return element.closest(`[${attribute}]`)?.getAttribute(attribute) ?? undefined;
}

/** `game.tooltip`. It answers the pointer only: keyboard focus shows nothing. */
class TooltipManager {
  readonly tooltip = h("aside", { id: "tooltip", role: "tooltip", popover: "manual" });
  element: HTMLElement | null = null;
  #hovered: HTMLElement | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  listen(page: Document): void {
    page.addEventListener("pointerover", (event) => {
      const element = closest(event, "[data-tooltip], [data-tooltip-text], [data-tooltip-html]");
      if (element === this.#hovered) return;
      this.deactivate();
      this.#hovered = element;
      if (element) this.#timer = setTimeout(() => element.isConnected && this.activate(element), DELAY_MS);
    });
    page.addEventListener("pointerdown", () => this.deactivate(), { capture: true });
  }

  activate(element: HTMLElement, options: TooltipOptions = {}): void {
    this.deactivate();
    this.#fill(element, options);
    if (!this.tooltip.hasChildNodes()) return;
    this.element = element;
    const cssClass = options.cssClass ?? inherited(element, "data-tooltip-class") ?? "";
    this.tooltip.className = `active themed theme-dark ${cssClass}`;
    element.ownerDocument.body.append(this.tooltip);
    this.tooltip.showPopover();
    this.#place(element, options.direction ?? inherited(element, "data-tooltip-direction"));
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    this.element = null;
    this.tooltip.remove();
  }

  #fill(element: HTMLElement, options: TooltipOptions): void {
    const { tooltip, tooltipText, tooltipHtml } = element.dataset;
    const html = options.html ?? (options.text ? undefined : tooltipHtml);
    const text = options.text ?? tooltipText;
    if (typeof html === "object") this.tooltip.replaceChildren(html);
    else if (html) this.tooltip.innerHTML = host.foundry.utils.cleanHTML(html);
    else if (text) this.tooltip.textContent = text;
    else if (tooltip) this.tooltip.innerHTML = host.foundry.utils.cleanHTML(translate(tooltip));
    else this.tooltip.textContent = tooltip === "" ? element.ariaLabel : "";
  }

  #place(element: HTMLElement, wanted: string | undefined): void {
    const box = element.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = this.tooltip;
    const { clientWidth, clientHeight } = element.ownerDocument.documentElement;
    const direction = wanted ?? (box.bottom + GAP + height > clientHeight ? "UP" : "DOWN");
    const lefts: Record<string, number> = { LEFT: box.left - GAP - width, RIGHT: box.right + GAP };
    const tops: Record<string, number> = { UP: box.top - GAP - height, DOWN: box.bottom + GAP };
    const left = lefts[direction] ?? box.left + (box.width - width) / 2;
    const top = tops[direction] ?? box.top + (box.height - height) / 2;
    this.tooltip.style.left = `${clamp(left, GAP, clientWidth - width - GAP)}px`;
    this.tooltip.style.top = `${clamp(top, GAP, clientHeight - height - GAP)}px`;
  }
}

export const tooltip = new TooltipManager();
