/**
 * The kinds of trigger, condition and result, by id. `CONFIG.KTB.effects` is this object: modules add to it in `init`.
 */
import { conditionTests } from "../character/art-conditions";
import { CONDITIONS } from "./conditions";
import type { ConditionKind, ResultKind, TriggerKind } from "./kinds";
import { RESULTS } from "./results";
import { TRIGGERS } from "./triggers";

export const EFFECTS = {
  triggers: new Map<string, TriggerKind>(Object.entries(TRIGGERS)),
  conditions: conditionTests as Map<string, ConditionKind>,
  results: new Map<string, ResultKind>(Object.entries(RESULTS) as [string, ResultKind][]),
};

for (const kind of Object.values(CONDITIONS)) EFFECTS.conditions.set(kind.id, kind);
