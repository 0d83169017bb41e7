/** Whether a user has the full window or the compact one, and where each stands. */
import { SYSTEM_ID } from "../../foundry/system";

/** `left` and `right` are the compact window, docked at that edge. */
export type WindowLayout = "full" | "left" | "right";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "kill-the-buddha.exchangeLayout": string;
  }
}

export interface WindowPlace {
  width: number;
  height: number;
  left: number;
  top: number;
}

const FULL_WIDTH = 1000;
const FULL_HEIGHT = { duel: 610, brawl: 720 };
const COMPACT_WIDTH = 420;
const MAX_COMPACT_HEIGHT = 900;
/** Foundry's sidebar, which the full window leaves in view. */
const SIDEBAR = 350;
/** Foundry's scene controls, which the window leaves in view at the left edge. */
const SCENE_CONTROLS = 100;
const MARGIN = 8;

export function registerLayoutSetting(): void {
  game.settings.register(SYSTEM_ID, "exchangeLayout", { scope: "user", config: false, type: String, default: "full" });
}

export function getLayout(): WindowLayout {
  const layout = game.settings.get(SYSTEM_ID, "exchangeLayout");
  return layout === "left" || layout === "right" ? layout : "full";
}

export async function saveLayout(layout: WindowLayout): Promise<void> {
  await game.settings.set(SYSTEM_ID, "exchangeLayout", layout);
}

export function getWindowPlace(layout: WindowLayout, fighterCount: number): WindowPlace {
  const { innerWidth, innerHeight } = window;
  const room = innerHeight - 2 * MARGIN;
  if (layout !== "full") {
    const left = layout === "left" ? SCENE_CONTROLS : innerWidth - COMPACT_WIDTH - MARGIN;
    return { width: COMPACT_WIDTH, height: Math.min(MAX_COMPACT_HEIGHT, room), left, top: MARGIN };
  }
  const height = Math.min(fighterCount > 3 ? FULL_HEIGHT.brawl : FULL_HEIGHT.duel, room);
  const left = Math.max(MARGIN, (innerWidth - SIDEBAR - FULL_WIDTH) / 2);
  return { width: FULL_WIDTH, height, left, top: (innerHeight - height) / 3 };
}
