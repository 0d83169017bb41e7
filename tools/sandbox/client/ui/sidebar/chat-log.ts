import { DialogV2 } from "../api/dialog";
import { type Child, closest, h } from "../dom";
import { classOf, configOf, type Data, host, type Message } from "../host";
import { iconButton } from "../icons";
import { menuEntry, type MenuEntry } from "../ux/context-menu";
import { chatInput, modePicker, processMessage } from "./chat-input";
import { PlainTab } from "./tab";

const NOTICE_MS = 5000;
/** In pixels: how near an end of the log counts as being there. */
const END_MARGIN = 8;

function messageOf(element: HTMLElement | null): Message | undefined {
  return host.game.messages.get(element?.closest<HTMLElement>("[data-message-id]")?.dataset.messageId ?? "");
}

function batchSize(): number {
  return Number(configOf("ChatMessage").batchSize);
}

async function clearLog(): Promise<void> {
  const content = "<p>Delete every message in the chat log?</p>";
  if (!(await DialogV2.confirm({ window: { title: "Clear Chat Log" }, content }))) return;
  await classOf("ChatMessage").deleteDocuments([], { deleteAll: true });
}

export class ChatLog extends PlainTab {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: Data = {
    actions: {
      flush: clearLog,
      deleteMessage: (_event: Event, target: HTMLElement) => messageOf(target)?.delete(),
      expandRoll: (event: Event) => closest(event, ".dice-roll")?.classList.toggle("expanded"),
    },
  };

  readonly #log = h("ol", { class: "chat-log plain themed theme-light", "aria-label": "Chat Log" });
  readonly #scroll = h("div", { class: "chat-scroll", tabindex: 0 }, this.#log);
  readonly #notices = h("ol", { class: "chat-log plain themed theme-light" });
  readonly #form = h(
    "form",
    { class: "chat-form" },
    h(
      "div",
      { id: "chat-controls" },
      modePicker(),
      host.game.user.isGM && iconButton("trash", "Clear Chat Log", { "data-action": "flush" }),
    ),
    chatInput(this),
  );
  #queue: Promise<void> = Promise.resolve();
  /** The messages that no batch has drawn yet, oldest first. */
  #backlog: Message[] = [];
  #isRenderingBatch = false;
  /** A hidden log cannot be measured, so this holds the last answer. */
  #wasAtBottom = true;

  get isAtBottom(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroll;
    if (clientHeight > 0) this.#wasAtBottom = scrollHeight - scrollTop - clientHeight < END_MARGIN;
    return this.#wasAtBottom;
  }

  protected draw(): Child[] {
    return [this.#scroll, this.#form];
  }

  override async _onFirstRender(): Promise<void> {
    document.getElementById("interface")?.append(h("div", { id: "chat-notifications" }, this.#notices));
    this._createContextMenu(() => this._getEntryContextOptions(), ".message[data-message-id]", {
      hookName: "getChatMessageContextOptions",
    });
    this.#scroll.addEventListener("scroll", () => this.#onScroll());
    host.Hooks.on("createChatMessage", (message: Message) => this.postOne(message, { notify: true }));
    host.Hooks.on("updateChatMessage", (message: Message) => this.updateMessage(message));
    host.Hooks.on("deleteChatMessage", (message: Message) => this.#enqueue(() => this.#remove(message)));
    host.Hooks.on("changeSidebarTab", () => this.active && this.#onActivate());
    this.#backlog = host.game.messages.contents.sort((a, b) => a.timestamp - b.timestamp);
    await this.renderBatch(batchSize());
    this.scrollBottom();
  }

  _getEntryContextOptions(): MenuEntry[] {
    const mayDelete = (row: HTMLElement): boolean => messageOf(row)?.canUserModify(host.game.user, "delete") ?? false;
    return [menuEntry("Delete", mayDelete, (row) => messageOf(row)?.delete())];
  }

  #onActivate(): void {
    this.#notices.replaceChildren();
    if (this.#wasAtBottom) this.scrollBottom();
  }

  #onScroll(): void {
    if (!this.isAtBottom && this.active && this.#scroll.scrollTop < END_MARGIN) void this.renderBatch(batchSize());
  }

  /** Draws older messages above those in the log, and keeps the reader's place. */
  async renderBatch(size: number): Promise<void> {
    if (this.#isRenderingBatch) return;
    this.#isRenderingBatch = true;
    await this.#enqueue(async () => {
      const rows: HTMLElement[] = [];
      for (const message of this.#backlog.splice(-size)) if (message.visible) rows.push(await message.renderHTML());
      const fromEnd = this.#scroll.scrollHeight - this.#scroll.scrollTop;
      this.#log.prepend(...rows);
      this.#scroll.scrollTop = this.#scroll.scrollHeight - fromEnd;
    });
    this.#isRenderingBatch = false;
  }

  scrollBottom(): void {
    this.#wasAtBottom = true;
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  processMessage(text: string): Promise<unknown> {
    return processMessage(this, text);
  }

  /** A new message is rendered twice: for the log, and for the notice that shows while the log is out of sight. */
  postOne(message: Message, { notify = false } = {}): Promise<void> {
    return this.#enqueue(async () => {
      if (!message.visible) return;
      const follows = this.isAtBottom || message.isAuthor;
      await this.#show(message);
      if (follows) this.scrollBottom();
      if (!notify) return;
      const notice = await message.renderHTML({ canClose: true });
      if (this.active) return;
      this.#notices.append(notice);
      setTimeout(() => rowOf(this.#notices, message)?.remove(), NOTICE_MS);
    });
  }

  /** The log does not scroll when a message grows. */
  updateMessage(message: Message): Promise<void> {
    return this.#enqueue(async () => {
      if (this.#backlog.includes(message)) return;
      if (!message.visible) return this.#remove(message);
      await this.#show(message);
      if (!rowOf(this.#notices, message)) return;
      const notice = await message.renderHTML({ canClose: true });
      rowOf(this.#notices, message)?.replaceWith(notice);
    });
  }

  async #show(message: Message): Promise<void> {
    const row = await message.renderHTML();
    const prior = rowOf(this.#log, message);
    if (prior) return prior.replaceWith(row);
    const rows = [...this.#log.children] as HTMLElement[];
    this.#log.insertBefore(row, rows.find((other) => (messageOf(other)?.timestamp ?? 0) > message.timestamp) ?? null);
  }

  #remove(message: Message): void {
    this.#backlog = this.#backlog.filter((other) => other !== message);
    for (const list of [this.#log, this.#notices]) rowOf(list, message)?.remove();
  }

  #enqueue(task: () => void | Promise<void>): Promise<void> {
    return (this.#queue = this.#queue.then(task).catch(reportError));
  }
}

function rowOf(list: HTMLElement, message: Message): HTMLElement | null {
  return list.querySelector(`:scope > [data-message-id="${message.id}"]`);
}
