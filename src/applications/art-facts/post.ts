import { omit } from "es-toolkit";
import { MODELS } from "../../data/models";
import { getPath, isRecord } from "../../engine/workflow/paths";
import { getAudience, getCurrentRollMode } from "../../foundry/compat/roll-modes";
import { SYSTEM_ID } from "../../foundry/system";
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

function describePosted(art: TechnickData): Pick<PostedArtView, "kind" | "summary"> {
  return { kind: t(art.magick ? "KTB.art.card.magick" : "TYPES.Item.technick"), summary: describeArt(art) };
}

/** Shows an art in the chat, in the user's roll mode. Nothing is paid. */
export async function postArt(item: Item.Implementation): Promise<void> {
  const system = item.system as unknown as TechnickData;
  const editor = foundry.applications.ux.TextEditor.implementation;
  const view: PostedArtView = {
    name: item.name,
    ...describePosted(system),
    description: await editor.enrichHTML(system.description, { secrets: false, relativeTo: item }),
  };
  const alias = item.actor ? identify(getActorRef(item.actor)).publicName : game.user.name;
  const { whisper } = getAudience(getCurrentRollMode());
  const art = omit(item.toObject().system as unknown as TechnickData, ["description", "bearers", "used"]);
  const content = await render("art/posted", view);
  await ChatMessage.create({ content, whisper, speaker: { alias }, flags: { [SYSTEM_ID]: { art } } });
}

/** The card is stored in its poster's language, so each reader words it again from the art that it carries. */
export function translatePostedArt(message: ChatMessage.Implementation, html: HTMLElement): void {
  const stored = getPath(message, `flags.${SYSTEM_ID}.art`);
  if (!isRecord(stored)) return;
  const art = new MODELS.Item.technick(structuredClone(stored)) as unknown as TechnickData;
  const { kind, summary } = describePosted(art);
  html.querySelector(".ktb-posted-art > .ktb-action-head > .ktb-hint")?.replaceChildren(kind);
  html.querySelector(".ktb-posted-art > p")?.replaceChildren(summary);
}
