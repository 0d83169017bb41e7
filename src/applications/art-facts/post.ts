import { getAudience, getCurrentRollMode } from "../../foundry/compat/roll-modes";
import { render } from "../../foundry/templates";
import { t } from "../../foundry/text";
import type { TechnickData } from "../../rules/character/types";
import { getActorRef, identify } from "../targeting";
import { describeArt } from "./describe-art";

interface PostedArtView {
  name: string;
  kind: string;
  summary: string;
  /** Enriched, and without its secrets. */
  description: string;
}

/** Shows an art in the chat, in the user's roll mode. Nothing is paid. */
export async function postArt(item: Item.Implementation): Promise<void> {
  const system = item.system as unknown as TechnickData;
  const editor = foundry.applications.ux.TextEditor.implementation;
  const view: PostedArtView = {
    name: item.name,
    kind: t(system.magick ? "KTB.art.card.magick" : "TYPES.Item.technick"),
    summary: describeArt(system),
    description: await editor.enrichHTML(system.description, { secrets: false, relativeTo: item }),
  };
  const alias = item.actor ? identify(getActorRef(item.actor)).publicName : game.user.name;
  const { whisper } = getAudience(getCurrentRollMode());
  await ChatMessage.create({ content: await render("art/posted", view), whisper, speaker: { alias } });
}
