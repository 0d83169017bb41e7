/** A sound and a flash when the table starts to wait for this user. */
import { openPages } from "../../foundry/compat/pages";
import { ROOT_CLASS, SYSTEM_ID } from "../../foundry/system";
import { t } from "../../foundry/text";
import { onGameChange } from "../chat";
import { listPromptIds, listVisibleRuns } from "./prompts";

const WAYS = ["both", "sound", "flash", "off"] as const;

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "kill-the-buddha.beckon": string;
  }
}

/** In milliseconds. Whoever has clicked or typed this lately is looking, and most likely caused what is asked. */
const ATTENTION = 3500;
const FLASH = 2400;

let lastInput = -Infinity;
let asked = new Set<string>();

/** Notes input in a page, or in a window that may be detached from it. */
function watchInput(target: EventTarget): void {
  for (const type of ["pointerdown", "keydown"]) target.addEventListener(type, noteInput, true);
}

function noteInput(): void {
  lastInput = performance.now();
}

/** Round the whole page, since the card or window may be out of sight. */
function flash(page: Document): void {
  page.querySelector(".ktb-beckon")?.remove();
  const glow = Object.assign(page.createElement("div"), { className: "ktb-beckon" });
  const words = { className: ROOT_CLASS, role: "alert", textContent: t("KTB.beckon") };
  glow.append(Object.assign(page.createElement("p"), words));
  page.body.append(glow);
  setTimeout(() => glow.remove(), FLASH);
}

function review(): void {
  const before = asked;
  asked = new Set(listVisibleRuns().flatMap(listPromptIds));
  if ([...asked].every((ask) => before.has(ask)) || performance.now() - lastInput < ATTENTION) return;
  const way = game.settings.get(SYSTEM_ID, "beckon");
  if (way === "both" || way === "flash") openPages().forEach(flash);
  if (way === "both" || way === "sound")
    void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.notification, channel: "interface" });
}

export function registerTurnAlert(): void {
  game.settings.register(SYSTEM_ID, "beckon", {
    name: "KTB.setting.beckon.name",
    hint: "KTB.setting.beckon.hint",
    scope: "client",
    config: true,
    type: String,
    choices: Object.fromEntries(WAYS.map((way) => [way, `KTB.setting.beckon.${way}`])),
    default: "both",
  });
  watchInput(window);
  Hooks.on("renderApplicationV2", ({ element }) => watchInput(element));
  Hooks.once("ready", () => {
    // What was asked before this page opened is no news.
    asked = new Set(listVisibleRuns().flatMap(listPromptIds));
    onGameChange(review);
  });
}
