import { t } from "../../foundry/text";

export function describeCoins(coins: number): string {
  return t("KTB.things.coins", { coins });
}

/** "Rope", or "Bandages × 3". */
export function describeStack(name: string, quantity: number): string {
  return quantity > 1 ? t("KTB.things.stack", { name, quantity }) : name;
}
