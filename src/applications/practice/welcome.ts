/** A card whispered to each user on their first visit to a world. */
import { updateDocument } from "../../documents/write";
import { getPath } from "../../engine/workflow/paths";
import { SYSTEM_ID, getSystemPath } from "../../foundry/system";
import { render } from "../../foundry/templates";
import { openCreation } from "../creation";
import { openPractice } from ".";

const WELCOMED = `flags.${SYSTEM_ID}.welcomed`;
const RULES = `Compendium.${SYSTEM_ID}.rules.JournalEntry.RFkyrzIi77TihYHy`;

async function welcome(): Promise<void> {
  const context = { gm: game.user.isGM, rules: RULES, portrait: getSystemPath("portraits/meditation.svg") };
  const content = await render("practice/welcome", context);
  await ChatMessage.create({ content, whisper: [game.user.id], speaker: { alias: game.system.title } });
  ui.chat.activate();
}

/** The settings can only offer to render an application, so this one posts the card in place of a window. */
class WelcomeMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await welcome();
    return this;
  }
}

export function registerWelcome(): void {
  game.settings.registerMenu(SYSTEM_ID, "welcome", {
    name: "KTB.setting.welcome.name",
    label: "KTB.setting.welcome.label",
    hint: "KTB.setting.welcome.hint",
    icon: "fa-solid fa-hand-fist",
    type: WelcomeMenu,
    restricted: false,
  });
  Hooks.on("renderChatMessageHTML", (_message, html) => {
    const button = html.querySelector(".ktb-welcome button");
    button?.addEventListener("click", () => void openPractice());
    html.querySelector(".ktb-welcome .ktb-welcome-create")?.addEventListener("click", () => void openCreation());
  });
  Hooks.once("ready", async () => {
    if (getPath(game.user, WELCOMED)) return;
    await welcome();
    await updateDocument(game.user, { [WELCOMED]: true });
  });
}
