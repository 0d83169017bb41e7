/** World time has no flags, so the receipts of the referee's writes to it are kept in a setting. */
import { SYSTEM_ID } from "../foundry/system";
import type { KeyPatch } from "../engine/referee/host";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface SettingConfig {
    "kill-the-buddha.clockReceipts": string;
  }
}

export function registerClock(): void {
  game.settings.register(SYSTEM_ID, "clockReceipts", { scope: "world", config: false, type: String, default: "" });
}

export function readClockReceipts(): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(game.settings.get(SYSTEM_ID, "clockReceipts")));
}

export async function writeClock(time: number, { set, drop }: KeyPatch): Promise<void> {
  if (time !== game.time.worldTime) await game.time.advance(time - game.time.worldTime);
  const kept = Object.entries({ ...readClockReceipts(), ...set }).filter(([name]) => !drop.includes(name));
  await game.settings.set(SYSTEM_ID, "clockReceipts", String(new URLSearchParams(kept)));
}
