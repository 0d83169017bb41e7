import { countFallWounds } from "../../rules/hazard/falling";
import { plural, t } from "../../foundry/text";

export function describeFall(metres: number): string {
  const wounds = countFallWounds(metres);
  return wounds > 0 ? plural("KTB.hazard.falls", wounds, { metres }) : t("KTB.hazard.shortFall", { metres });
}
