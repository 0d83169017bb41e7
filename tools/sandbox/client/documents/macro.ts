import type { Data } from "../../common/objects";
import type { Schema } from "../data/container-fields";
import { StringField } from "../data/fields";
import { game } from "../game";
import { readyCanvas } from "../ui-bridge";
import { ChatMessage } from "./chat-message";
import { Document } from "./document";
import { author, image, listed, text } from "./schema";
import type { User } from "./user";

const AsyncFunction = (async () => {}).constructor as new (
  ...code: string[]
) => (...values: unknown[]) => Promise<unknown>;

export class Macro extends Document {
  static override documentName = "Macro";

  declare command: string;
  declare readonly author: Document | null;

  static override defineSchema(): Schema {
    const type = new StringField({ required: true, choices: ["script", "chat"], initial: "chat" });
    return {
      ...listed("Macro"),
      type,
      author: author(),
      img: image("icons/svg/dice-target.svg"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    this.updateSource({ author: user.id });
    return undefined;
  }

  execute(scope: Data = {}): Promise<unknown> | undefined {
    if (!this.canExecute) return undefined;
    const speaker = ChatMessage.getSpeaker(scope);
    if (this.type === "chat") return ChatMessage.create({ content: this.command, speaker });
    const token = readyCanvas().tokens?.get(speaker.token ?? "") ?? null;
    const actor = ChatMessage.getSpeakerActor(speaker);
    const values = { speaker, actor, token, character: game.user.character, scope, ...scope };
    return new AsyncFunction(...Object.keys(values), `{${this.command}\n}`).apply(this, Object.values(values));
  }
}
