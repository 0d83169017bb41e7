import { CONST } from "../../common/constants";
import { type Data, escapeHTML, getProperty } from "../../common/objects";
import type { Schema } from "../data/container-fields";
import { ArrayField, HTMLField, JSONField, SchemaField, StringField } from "../data/fields";
import { Roll } from "../dice/roll";
import { game } from "../game";
import { Hooks } from "../hooks";
import { onlyIn, violation } from "../session";
import { type TokenObject, enrichHTML, readyCanvas } from "../ui-bridge";
import type { Actor } from "./actor";
import { Document } from "./document";
import { applyMode, requestedMode } from "./message-modes";
import { author, common, flag, number, reference, text } from "./schema";
import type { TokenDocument } from "./token";
import type { User } from "./user";

export interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  actor?: Actor | null;
  token?: TokenDocument | TokenObject | null;
  alias?: string;
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";

  declare readonly author: User | null;
  declare content: string;
  declare flavor: string;
  declare timestamp: number;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    const evaluated = (json: unknown): boolean => getProperty(JSON.parse(String(json)), "evaluated") === true;
    return {
      ...common("ChatMessage"),
      style: number(0, { choices: Object.values(CONST.CHAT_MESSAGE_STYLES) }),
      author: author(),
      timestamp: number(0, { initial: () => Date.now() }),
      title: text(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: reference(),
        actor: reference(),
        token: reference(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(reference()),
      blind: flag(),
      rolls: new ArrayField(new JSONField({ validate: evaluated, validationError: "must be an evaluated Roll" })),
      sound: new StringField({ nullable: true, blank: false, initial: null }),
      emote: flag(),
    };
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).flatMap((json) => {
      try {
        return Roll.fromJSON(json);
      } catch (error) {
        Hooks.onError("Rebuilding a message's roll", error);
        return [];
      }
    });
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made. A GM sees no whisper that leaves them out. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  static getSpeaker({ actor, token, alias }: SpeakerOptions = {}): Speaker {
    const { scene, tokens } = readyCanvas();
    const chosen = token ?? (actor ? (actor.token ?? actor.getActiveTokens()[0]) : tokens?.controlled[0]);
    const document = chosen && ("document" in chosen ? chosen.document : chosen);
    const speaking = document ? document.actor : (actor ?? game.user.character);
    return {
      scene: (document?.parent ?? scene)?.id ?? null,
      token: document?.id ?? null,
      actor: speaking?.id ?? null,
      alias: alias ?? (document ?? speaking ?? game.user).name,
    };
  }

  static getSpeakerActor(speaker: Speaker | undefined): Actor | null {
    return (
      game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token)?.actor ?? game.actors.get(speaker?.actor) ?? null
    );
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter(({ isGM }) => isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      [user.name, user.character?.name].some((each) => each?.toLowerCase() === wanted),
    );
  }

  static applyRollMode(data: Data, mode: string): Data {
    onlyIn(13, "ChatMessage.applyRollMode");
    return applyMode(data, mode);
  }

  static applyMode(data: Data, mode?: string): Data {
    onlyIn(14, "ChatMessage.applyMode");
    return applyMode(data, mode);
  }

  applyRollMode(mode: string): void {
    this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, mode));
  }

  applyMode(mode?: string): void {
    this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, mode));
  }

  getRollData(): object {
    return (this.speakerActor ?? this.author?.character)?.getRollData() ?? {};
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ("user" in data) violation("A message's `user` is deprecated: use `author`.");
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = requestedMode(options);
    if (mode) this.updateSource(applyMode({ whisper: this.whisper }, mode));
    return undefined;
  }

  getHTML(): never {
    return violation("ChatMessage#getHTML is deprecated: use renderHTML.");
  }

  async renderHTML({ canDelete = game.user.isGM, ...rest }: Data = {}): Promise<HTMLElement> {
    const system = this.system as { renderHTML?: (options: Data) => Promise<HTMLElement> };
    if (system.renderHTML) {
      const element = await system.renderHTML({ canDelete, ...rest });
      Hooks.callAll("renderChatMessageHTML", this, element);
      return element;
    }
    const element = document.createElement("li");
    element.className = "chat-message message flexcol";
    element.classList.toggle("whisper", this.whisper.length > 0);
    element.classList.toggle("blind", this.blind);
    element.dataset.messageId = this.id ?? "";
    element.innerHTML = `${this._renderHeader(Boolean(canDelete))}<div class="message-content">${await this._renderContent()}</div>`;
    Hooks.callAll("renderChatMessageHTML", this, element, {
      message: this.toObject(),
      author: this.author,
      alias: this.alias,
      canDelete,
    });
    return element;
  }

  private _renderHeader(canDelete: boolean): string {
    const open = this.isContentVisible;
    const names = this.whisper.map((id) => game.users.get(id)?.name).join(", ");
    const flavor = open ? this.flavor : game.i18n.localize("CHAT.PrivateRoll");
    const label = game.i18n.localize("Delete");
    return [
      `<header class="message-header flexrow"><h4 class="message-sender">${escapeHTML(open ? this.alias : this.author?.name)}</h4>`,
      `<span class="message-metadata">`,
      canDelete
        ? `<a class="message-delete" role="button" aria-label="${label}" data-action="deleteMessage">×</a>`
        : "",
      `</span>`,
      open && names ? `<span class="whisper-to">${game.i18n.localize("CHAT.To")}: ${escapeHTML(names)}</span>` : "",
      flavor ? `<span class="flavor-text">${flavor}</span>` : "",
      `</header>`,
    ].join("");
  }

  /** Rolls stand in for the content unless it has markup of its own, and always when it is private. */
  private async _renderContent(): Promise<string> {
    const isPrivate = !this.isContentVisible;
    if (!this.isRoll || (!isPrivate && /<\w/.test(this.content)))
      return enrichHTML(this.content, { rollData: this.getRollData() });
    return (await Promise.all(this.rolls.map((roll) => roll.render({ isPrivate, message: this })))).join("");
  }
}
