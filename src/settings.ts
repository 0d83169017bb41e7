/**
 * The settings that users see. Each rule set adds its own, and hidden ones are kept by the code that stores in them.
 */
import { SYSTEM_ID } from "./foundry/system";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "kill-the-buddha.revealPause": number;
    "kill-the-buddha.freeCommit": boolean;
    "kill-the-buddha.moveTokens": boolean;
    /** How the turn alert shows: one of `TURN_ALERTS`. */
    "kill-the-buddha.beckon": string;
  }
}

const TURN_ALERTS = ["both", "sound", "flash", "off"] as const;

function describeSetting(key: string): { name: string; hint: string; config: true } {
  return { name: `KTB.setting.${key}.name`, hint: `KTB.setting.${key}.hint`, config: true };
}

/** `onRulesChange` is called when the GM changes a setting that the rules read. */
export function registerSettings(onRulesChange: () => void): void {
  const houseRule = { scope: "world", onChange: () => onRulesChange() } as const;

  game.settings.register(SYSTEM_ID, "revealPause", {
    ...describeSetting("revealPause"),
    ...houseRule,
    type: Number,
    range: { min: 0, max: 10, step: 0.5 },
    default: 2,
  });
  game.settings.register(SYSTEM_ID, "freeCommit", {
    ...describeSetting("freeCommit"),
    ...houseRule,
    type: Boolean,
    default: false,
  });
  game.settings.register(SYSTEM_ID, "moveTokens", {
    ...describeSetting("moveTokens"),
    ...houseRule,
    type: Boolean,
    default: true,
  });
  game.settings.register(SYSTEM_ID, "beckon", {
    ...describeSetting("beckon"),
    scope: "client",
    type: String,
    choices: Object.fromEntries(TURN_ALERTS.map((alert) => [alert, `KTB.setting.beckon.${alert}`])),
    default: "both",
  });
}
