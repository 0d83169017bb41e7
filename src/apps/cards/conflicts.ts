import { world, type Conflict } from "../../referee";
import { PARTS } from "../../rules/body/parts";
import { SEVERITIES } from "../../rules/body/track";
import { CLOCK } from "../../rules/procedure/world";
import { t } from "../../text";

function valueText(value: unknown): string {
  if (typeof value === "boolean") return t(value ? "KTB.cards.conflict.on" : "KTB.cards.conflict.off");
  if (Array.isArray(value)) return value.map(valueText).join(", ") || t("KTB.common.none");
  if (value === null || value === undefined) return t("KTB.common.none");
  if (typeof value === "object") return Object.values(value).map(valueText).join(" ");
  if (SEVERITIES.some((severity) => severity === value)) return t(`KTB.severity.${String(value)}`);
  if (PARTS.some((part) => part === value)) return t(`KTB.part.${String(value)}`);
  return world.actor(String(value))?.name ?? String(value);
}

/** `system.parts.leftArm.wounds` reads "Left Arm wounds". */
function pathText(path: string): string {
  const words = path.split(".").filter((word) => !["system", "parts", "conditions", "value"].includes(word));
  const known = (word: string): string | undefined =>
    [`KTB.part.${word}`, `KTB.condition.${word}`].find((key) => game.i18n.has(key));
  return words.map((word) => (known(word) ? t(known(word) ?? "") : word)).join(" ");
}

/** A consequence that was not written, because someone changed the value first. */
export function conflictContext({ id, uuid, path, after }: Conflict): object {
  if (uuid === CLOCK.uuid) return { id, text: t("KTB.care.clockConflict") };
  const document: unknown = foundry.utils.fromUuidSync(uuid);
  const name = (document as { name?: string } | null)?.name ?? t("KTB.cards.gone");
  const now = valueText(world.stored(uuid, path));
  return { id, text: t("KTB.cards.conflict.text", { name, what: pathText(path), now, after: valueText(after) }) };
}
