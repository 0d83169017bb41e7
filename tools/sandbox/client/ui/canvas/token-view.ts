import { clamp, h, setChildren, track } from "../dom";
import { host, shownEffects } from "../host";
import { snap } from "./grid";
import { openHud } from "./hud";
import type { Token } from "./token";
import { view } from "./viewport";

const DRAG_THRESHOLD = 6;
const DOUBLE_CLICK_MS = 400;

function bar(token: Token, name: string): HTMLElement | false {
  const attribute = token.isOwner && token.document.getBarAttribute(name);
  if (!attribute || attribute.type !== "bar" || !attribute.max) return false;
  const share = clamp(attribute.value / attribute.max, 0, 1);
  return h("span", {
    class: `sandbox-bar ${name}`,
    style: `--share: ${share}`,
    title: `${attribute.value} / ${attribute.max}`,
  });
}

/** Draws a token and answers the pointer for it. */
export class TokenView {
  readonly element = h("div", { class: "sandbox-token", role: "button", tabindex: -1 });
  #lastRightClick = -Infinity;
  #painted = "";

  constructor(readonly token: Token) {
    const { element } = this;
    element.dataset.tokenId = token.id;
    element.addEventListener("pointerenter", () => token._onHoverIn());
    element.addEventListener("pointerleave", () => token._onHoverOut());
    element.addEventListener("pointerdown", (event) => this.#onPress(event));
    element.addEventListener("dblclick", () => {
      if (token.actor?.testUserPermission(host.game.user, "LIMITED")) void token.actor.sheet?.render({ force: true });
    });
  }

  paint(): void {
    const { token, element } = this;
    const { hidden, disposition, texture } = token.document;
    Object.assign(element, { hidden: !token.isVisible, ariaLabel: token.name, ariaPressed: String(token.controlled) });
    Object.assign(element.style, {
      left: `${token.x}px`,
      top: `${token.y}px`,
      width: `${token.w}px`,
      height: `${token.h}px`,
    });
    element.dataset.disposition = String(disposition);
    element.classList.toggle("concealed", hidden);
    element.classList.toggle("targeted", token.isTargeted);
    const icons = shownEffects(token.actor).map(({ img, name }) => h("img", { src: img, alt: name }));
    const others = [...token.targeted].filter((user) => user !== host.game.user);
    const pips = others.map((user) => h("i", { style: `background: ${String(user.color)}`, title: user.name }));
    const parts = h(
      "div",
      {},
      h("img", { class: "sandbox-portrait", src: texture.src, alt: "" }),
      h("span", { class: "sandbox-statuses" }, ...icons),
      h("span", { class: "sandbox-pips" }, ...pips),
      bar(token, "bar1"),
      bar(token, "bar2"),
      h("span", { class: "sandbox-nameplate" }, token.name),
    );
    // Replacing an image makes it flicker, so leave a token alone when nothing in it has changed.
    if (parts.innerHTML === this.#painted) return;
    this.#painted = parts.innerHTML;
    setChildren(element, [...parts.children]);
  }

  #onPress(event: PointerEvent): void {
    const { token } = this;
    if (event.button === 2) return this.#onRightClick(event);
    if (event.button !== 0) return;
    if (event.shiftKey && token.controlled) token.release();
    else if (token.control({ releaseOthers: !event.shiftKey && !token.controlled })) this.#drag(event);
  }

  #onRightClick(event: PointerEvent): void {
    const { token } = this;
    const double = event.timeStamp - this.#lastRightClick < DOUBLE_CLICK_MS;
    this.#lastRightClick = double ? -Infinity : event.timeStamp;
    if (double) token.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
    else if (token.control({ releaseOthers: !token.controlled })) openHud(token, this.element);
  }

  #drag(start: PointerEvent): void {
    const { token, element } = this;
    const preview = (dx: number, dy: number): void => {
      element.style.translate = `${dx / view.scale}px ${dy / view.scale}px`;
    };
    track(start, preview, (end) => {
      const [dx, dy] = [end.clientX - start.clientX, end.clientY - start.clientY];
      element.style.translate = "";
      if (Math.hypot(dx, dy) < DRAG_THRESHOLD) return void (start.shiftKey || token.control());
      const updates = token.layer.controlled.map((moved) => {
        const wanted = { x: moved.x + dx / view.scale, y: moved.y + dy / view.scale };
        return { _id: moved.id, ...snap(token.scene.grid, wanted, moved) };
      });
      void token.scene.updateEmbeddedDocuments("Token", updates);
    });
  }
}
