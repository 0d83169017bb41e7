import { woundsInFall } from "../../rules/hazards/falling";
import type { Flight } from "../../rules/hazards/knockback";
import { plural, t } from "../../text";
import { thingName } from "./things";

export function fallText(metres: number): string {
  const wounds = woundsInFall(metres);
  return wounds > 0 ? plural("KTB.hazard.falls", wounds, { metres }) : t("KTB.hazard.shortFall", { metres });
}

/** A Knockback in the order that it happens, up to the ledge. */
export function flightLines({ travelled, struck, collision, ledge, down }: Flight): string[] {
  const name = struck ? thingName(struck.thing) : "";
  const left = struck ? struck.thing.durability - struck.loss : 0;
  const severity = collision ? t(`KTB.severity.${collision.severity}`) : "";
  return [
    t("KTB.hazard.travels", { metres: travelled }),
    struck && t(left > 0 ? "KTB.hazard.holds" : "KTB.hazard.breaksThrough", { name, left, loss: struck.loss }),
    collision && t("KTB.hazard.collides", { severity }),
    ledge && t("KTB.hazard.overLedge"),
    down && t("KTB.hazard.knockedDown"),
  ].filter((line) => typeof line === "string");
}
