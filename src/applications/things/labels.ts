import { t } from "../../foundry/text";

export function formatNumber(value: number): string {
  return value.toLocaleString(game.i18n.lang);
}

export function describeCoins(coins: number): string {
  return t("KTB.things.coins", { coins: formatNumber(coins) });
}

/** "Rope", or "Bandages × 3". */
export function describeStack(name: string, quantity: number): string {
  return quantity > 1 ? t("KTB.things.stack", { name, quantity }) : name;
}
