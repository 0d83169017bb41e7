import type { Charge } from "../../rules/blasts/plan";
import { t } from "../../text";

/** One line on what a Blast covers and deals, and one on the Check that avoids it. */
export function chargeFacts({ extent, severity, core, cultivation, demand }: Charge): string[] {
  const area = { shape: t(`KTB.blast.shape.${extent.shape}`), radius: extent.radius, fringe: extent.fringe };
  return [
    t("KTB.blast.facts", { ...area, severity: t(`KTB.severity.${severity}`) }),
    t("KTB.blast.check", { core: t(`KTB.core.${core}`), cultivation: t(`KTB.cultivation.${cultivation}`), demand }),
  ];
}
