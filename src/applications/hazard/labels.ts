import { compact } from "es-toolkit";
import { countFallWounds } from "../../rules/hazard/falling";
import type { Flight } from "../../rules/hazard/knockback";
import type { Thing } from "../../rules/hazard/things";
import { plural, t } from "../../foundry/text";

export function describeFall(metres: number): string {
  const wounds = countFallWounds(metres);
  return wounds > 0 ? plural("KTB.hazard.falls", wounds, { metres }) : t("KTB.hazard.shortFall", { metres });
}

export function getThingName({ name }: Thing): string {
  return name || t("KTB.hazard.object");
}

function describeImpact({ thing, loss }: NonNullable<Flight["struck"]>): string {
  const left = thing.durability - loss;
  return t(left > 0 ? "KTB.hazard.holds" : "KTB.hazard.breaksThrough", { name: getThingName(thing), left, loss });
}

/** How a Knockback goes, a sentence for each thing that happens. */
export function describeFlight({ travelled, struck, collision, ledge, down }: Flight): string {
  const sentences = compact([
    t("KTB.hazard.travels", { metres: travelled }),
    struck && describeImpact(struck),
    collision && t("KTB.hazard.collides", { severity: t(`KTB.severity.${collision.severity}`) }),
    ledge && t("KTB.hazard.overLedge"),
    down && t("KTB.hazard.knockedDown"),
  ]);
  return sentences.join(" ");
}
