import type { Charge } from "../../rules/blast/plan";
import { t } from "../../foundry/text";

/** Two lines: the Blast's area and Wounds, and the Check that avoids it. */
export function describeCharge({ extent, severity, core, cultivation, demand }: Charge): string[] {
  const { radius, fringe } = extent;
  const shape = t(`KTB.blast.shape.${extent.shape}`);
  return [
    t("KTB.blast.facts", { shape, radius, fringe, severity: t(`KTB.severity.${severity}`) }),
    t("KTB.blast.check", { core: t(`KTB.core.${core}`), cultivation: t(`KTB.cultivation.${cultivation}`), demand }),
  ];
}
