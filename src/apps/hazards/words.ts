import { woundsInFall } from "../../rules/hazards/falling";
import { plural, t } from "../../text";

export function fallText(metres: number): string {
  const wounds = woundsInFall(metres);
  return wounds > 0 ? plural("KTB.hazard.falls", wounds, { metres }) : t("KTB.hazard.shortFall", { metres });
}
