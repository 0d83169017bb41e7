import type { Rejection } from "../engine/workflow/workflow";

/** A translated string, as plain text: escape it wherever it goes into HTML by any way but a template. */
export function t(key: string, data?: Record<string, string | number>): string {
  if (!data) return game.i18n.localize(key);
  return game.i18n.format(key, Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)])));
}

/** Picks `<key>.one` or `<key>.other`, and fills in `{count}`. */
export function plural(key: string, count: number, data: Record<string, string | number> = {}): string {
  return t(`${key}.${count === 1 ? "one" : "other"}`, { count, ...data });
}

export function describeRejection({ refused, data }: Rejection): string {
  return t(`KTB.rejection.${refused}`, data);
}

/** Tells the user why something did not happen. Notifications take HTML, so the words are escaped. */
export function warn(why: Rejection | string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(typeof why === "string" ? why : describeRejection(why)));
}

export function inform(text: string): void {
  ui.notifications.info(foundry.utils.escapeHTML(text));
}

/** With a true minus sign. */
export function formatSigned(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Never rounds a chance to a certainty, either way. */
export function formatPercent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 ? ">99%" : `${rounded}%`;
}
