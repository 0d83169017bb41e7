/** The settings for play between fights. The rules read the numbers with `getCampaignNumbers(world)`. */
import { SYSTEM_ID } from "../foundry/system";
import { mergeCampaignNumbers, type CampaignNumbers } from "../rules/campaign/numbers";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    /** Only the numbers that differ from the book's. */
    "kill-the-buddha.campaign": Record<string, number>;
    "kill-the-buddha.load": boolean;
  }
}

export function readCampaignChanges(): Record<string, number> {
  return game.settings.get(SYSTEM_ID, "campaign");
}

/** For an actor's snapshot: the campaign's numbers, in a world that counts load. */
export function readLoadNumbers(): { loadNumbers?: CampaignNumbers } {
  return game.settings.get(SYSTEM_ID, "load") ? { loadNumbers: mergeCampaignNumbers(readCampaignChanges()) } : {};
}

export function registerCampaignSettings(onChange: () => void): void {
  game.settings.register(SYSTEM_ID, "campaign", { scope: "world", config: false, type: Object, default: {}, onChange });
  game.settings.register(SYSTEM_ID, "load", {
    name: "KTB.campaign.load.name",
    hint: "KTB.campaign.load.hint",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
    // Every actor's speed is derived from it.
    requiresReload: true,
  });
}
