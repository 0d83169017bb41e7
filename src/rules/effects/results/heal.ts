import { getNearestPart } from "../../body/plans";
import { compareWorstFirst, getSeverityIndex, type Severity } from "../../body/track";
import { isDead } from "../../character/character";
import { removeWound } from "../../character/edits";
import { listRemainingParts } from "../../character/remaining-parts";
import { defineResult } from "../kinds";
import * as parameter from "../parameters";

/** Heals Wounds of this severity or milder, the worst first. The dead and the Cleaved are past help. */
export const heal = defineResult({
  id: "heal",
  parameters: {
    to: parameter.recipient("self"),
    severity: { ...parameter.severity, initial: "flesh" as Severity },
    part: parameter.part("any"),
    amount: parameter.amount(1, 0, 18),
  },
  intent: "help",
  apply({ severity: worst, part: wanted, amount }, { batch, target, record }) {
    if (isDead(target)) return;
    const wounds = listRemainingParts(target)
      .toReversed()
      .filter((part) => wanted === "any" || part === getNearestPart(target.plan, wanted).id)
      .flatMap((part) => (target.body[part] ?? []).map((severity) => ({ part, severity })))
      .filter(({ severity }) => getSeverityIndex(severity) <= getSeverityIndex(worst))
      .sort((a, b) => compareWorstFirst(a.severity, b.severity));
    for (const { part, severity } of wounds.slice(0, amount)) {
      removeWound(batch, target.uuid, part, severity);
      record("healed", { part, severity });
    }
  },
});
