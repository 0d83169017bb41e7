/** A sound and a flash when the game starts to wait for this user. */
import { openPages } from "../../foundry/compat/pages";
import { ROOT_CLASS, SYSTEM_ID } from "../../foundry/system";
import { t } from "../../foundry/text";
import { onGameChange } from "../chat";
import { listPromptIds, listVisibleRuns } from "./prompts";

/** In milliseconds. A user who clicked or typed this recently is watching, and most likely caused the prompt. */
const RECENT_INPUT = 3500;
const FLASH_DURATION = 2400;

let lastInput = -Infinity;
let prompts = new Set<string>();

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
  const notice = { className: ROOT_CLASS, role: "alert", textContent: t("KTB.beckon") };
  glow.append(Object.assign(page.createElement("p"), notice));
  page.body.append(glow);
  setTimeout(() => glow.remove(), FLASH_DURATION);
}

function alertIfNewlyPrompted(): void {
  const before = prompts;
  prompts = new Set(listVisibleRuns().flatMap(listPromptIds));
  if ([...prompts].every((id) => before.has(id)) || performance.now() - lastInput < RECENT_INPUT) return;
  const alert = game.settings.get(SYSTEM_ID, "beckon");
  if (alert === "both" || alert === "flash") openPages().forEach(flash);
  if (alert === "both" || alert === "sound")
    void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.notification, channel: "interface" });
}

export function registerTurnAlert(): void {
  watchInput(window);
  Hooks.on("renderApplicationV2", ({ element }) => watchInput(element));
  Hooks.once("ready", () => {
    // Prompts from before this page opened sound no alert.
    prompts = new Set(listVisibleRuns().flatMap(listPromptIds));
    onGameChange(alertIfNewlyPrompted);
  });
}
