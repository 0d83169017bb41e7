import { Panel } from "../api/panel";
import { batched, type Child, h } from "../dom";
import { classOf, type Data, type Doc, host, onChange, type User } from "../host";
import { menuEntry } from "../ux/context-menu";
import { DragDrop, getDragEventData } from "../ux/drag-drop";
import { configureUser } from "./document-dialogs";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function macroIn(slot: number | string | undefined): (Doc & { execute(): unknown }) | undefined {
  return host.game.macros.get(host.game.user.hotbar[slot ?? ""] ?? "");
}

/** Unless a `hotbarDrop` listener returns false at once, any other document becomes a macro that opens its sheet. */
async function macroFor({ uuid }: Data): Promise<Doc | undefined> {
  const dropped = typeof uuid === "string" ? await host.fromUuid(uuid) : null;
  if (!dropped) return undefined;
  if (dropped.documentName === "Macro") return dropped.pack ? classOf("Macro").create(dropped.toObject()) : dropped;
  const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
  return classOf("Macro").create({ name: `Display ${dropped.name}`, type: "script", img: dropped.img, command });
}

export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "hotbar", tag: "nav", window: { frame: false, positioned: false } };

  protected draw(): Child[] {
    return SLOTS.map((slot) => {
      const macro = macroIn(slot);
      const label = macro?.name ?? `Empty slot ${slot}`;
      return h(
        "button",
        {
          type: "button",
          class: "slot",
          "data-slot": slot,
          "aria-label": label,
          "data-tooltip-text": macro?.name,
          onclick: () => macro?.execute(),
        },
        macro?.img && h("img", { src: macro.img, alt: "" }),
        h("span", { class: "key" }, String(slot % 10)),
      );
    });
  }

  override async _onFirstRender(): Promise<void> {
    this.element.ariaLabel = "Hotbar";
    onChange(
      ["User", "Macro"],
      batched(() => this.render()),
    );
    const filled = ({ dataset }: HTMLElement): boolean => macroIn(dataset.slot) !== undefined;
    const entries = [
      menuEntry("Edit", filled, ({ dataset }) => macroIn(dataset.slot)?.sheet?.render(true)),
      menuEntry("Remove", filled, ({ dataset }) => host.game.user.assignHotbarMacro(null, Number(dataset.slot))),
    ];
    this._createContextMenu(() => entries, ".slot");
  }

  override async _onRender(): Promise<void> {
    new DragDrop({ dropSelector: ".slot", callbacks: { drop: (event) => this.#onDrop(event) } }).bind(this.element);
  }

  async #onDrop(event: DragEvent): Promise<void> {
    // The slot is a string here, as it comes from the element.
    const { slot } = (event.currentTarget as HTMLElement).dataset;
    const data = getDragEventData(event);
    if (!host.Hooks.call("hotbarDrop", this, data, slot)) return;
    const macro = await macroFor(data);
    if (macro) await host.game.user.assignHotbarMacro(macro, Number(slot));
  }
}

export class Players extends Panel {
  static override DEFAULT_OPTIONS: Data = { id: "players", window: { frame: false, positioned: false } };

  protected draw(): Child[] {
    const row = (user: User): HTMLElement => {
      const role = user.isGM ? "GM" : user.character?.name;
      const dot = h("i", { style: `background: ${String(user.color)}` });
      return h("li", { class: "player", "data-user-id": user.id }, dot, user.name, role && h("small", {}, role));
    };
    return [
      h(
        "ol",
        { class: "plain", "aria-label": "Players" },
        ...host.game.users.contents.filter((user) => user.active).map(row),
      ),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    const redraw = batched(() => this.render());
    onChange(["User"], redraw);
    host.Hooks.on("userConnected", redraw);
    const userAt = ({ dataset }: HTMLElement): User => host.game.users.get(dataset.userId ?? "") as User;
    const entry = menuEntry(
      "User Configuration",
      (row) => userAt(row).isOwner,
      (row) => configureUser(userAt(row)),
    );
    this._createContextMenu(() => [entry], ".player", { hookName: "getUserContextOptions" });
  }
}
