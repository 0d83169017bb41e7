import { compact } from "es-toolkit";
import { world, type Conflict } from "../../referee";
import { getPath, isRecord } from "../../engine/workflow/paths";
import { CLOCK } from "../../engine/workflow/snapshot";
import { formatNumber, joinWithCommas, t } from "../../foundry/text";
import { getPartLabel } from "../../foundry/part-label";

/** The string for the first of these keys that has one. */
function findLabel(...keys: string[]): string | undefined {
  const key = keys.find((each) => game.i18n.has(each));
  return key && t(key);
}

/** Undefined for a value that has no label, which the card then leaves out. */
function describeValue(value: unknown): string | undefined {
  if (typeof value === "boolean") return t(value ? "KTB.cards.conflict.on" : "KTB.cards.conflict.off");
  if (typeof value === "number") return formatNumber(value);
  if (value === null || value === undefined || value === "") return t("KTB.common.none");
  if (Array.isArray(value)) {
    const entries = value.map(describeValue);
    return entries.includes(undefined) ? undefined : joinWithCommas(compact(entries)) || t("KTB.common.none");
  }
  if (isRecord(value)) return undefined;
  const word = String(value);
  return findLabel(`KTB.severity.${word}`, `KTB.part.${word}`, `KTB.conflict.value.${word}`) ?? world.actor(word)?.name;
}

/** `system.parts.leftArm.wounds` reads "Left Arm wounds". */
function describePath(path: string): string {
  const segments = path.split(".").filter((word) => !["system", "parts", "conditions", "value"].includes(word));
  const part = getPartLabel(/\.(?:parts|spent)\.(\w+)/.exec(path)?.[1] ?? "");
  const key = segments.map((word) => `KTB.conflict.field.${word}`).findLast((each) => game.i18n.has(each));
  if (key) return t(key, { part });
  return findLabel(...segments.map((word) => `KTB.condition.${word}`)) ?? t("KTB.conflict.other");
}

/** A consequence that was not written, because someone changed the value first. */
export function describeConflict({ uuid, path, after }: Conflict): string {
  if (uuid === CLOCK.uuid) return t("KTB.care.clockConflict");
  const name = String(getPath(foundry.utils.fromUuidSync(uuid), "name") ?? t("KTB.cards.gone"));
  if (path === "position") return t("KTB.conflict.moved", { name });
  const what = describePath(path);
  const [now, wanted] = path.endsWith("bleedsOutAt") ? [] : [world.stored(uuid, path), after].map(describeValue);
  if (!now || !wanted) return t("KTB.conflict.changed", { name, what });
  return t("KTB.cards.conflict.text", { name, what, now, after: wanted });
}
