import { woundsInFall } from "../../rules/hazards/falling";
import type { Flight } from "../../rules/hazards/knockback";
import { plural, t } from "../../text";
import { thingName } from "./things";

export function fallText(metres: number): string {
  const wounds = woundsInFall(metres);
  return wounds > 0 ? plural("KTB.hazard.falls", wounds, { metres }) : t("KTB.hazard.shortFall", { metres });
}

/** The context of `{{> ktb-flight flight}}`: a Knockback in the order that it happens, up to the ledge. */
export function flightContext({ struck, ...flight }: Flight): object {
  if (!struck) return flight;
  const { thing, loss } = struck;
  return { ...flight, struck: { name: thingName(thing), loss, left: thing.durability - loss } };
}
