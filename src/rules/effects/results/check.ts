import type { Core, Cultivation } from "../../character/traits";
import { countRolledStrikes, rollAutomatically, type CheckRequest } from "../../checks/request";
import { landCheck } from "../../morale/roll";
import { defineResult, getCheckId } from "../kinds";
import * as parameter from "../parameters";

export function createArtCheckRequest(
  path: string,
  actor: string,
  { core, cultivation, demand }: { core: Core; cultivation: string | null; demand: number },
): CheckRequest {
  const choice = { core, cultivation, weapon: null, extra: [] };
  return { id: getCheckId(path, actor), actor, kind: "plain", choice, imposed: [], demand };
}

/** Asks a Check of someone, with results for each outcome. In those, `foe` is whoever rolled. */
export const check = defineResult({
  id: "check",
  parameters: {
    to: parameter.recipient("foe"),
    core: parameter.core,
    cultivation: { ...parameter.cultivation, initial: "thewsAndSinews" as Cultivation },
    demand: parameter.amount(2, 1),
    fail: parameter.results(),
    pass: parameter.results(),
  },
  intent: "harm",
  apply(values, context) {
    const { batch, target, situation, path, die } = context;
    const request = createArtCheckRequest(path, target.uuid, values);
    const rolled = situation.checks?.[request.id] ?? rollAutomatically(target, request, die).rolled;
    landCheck(batch, target.uuid, rolled);
    const strikes = countRolledStrikes(rolled);
    const outcome = strikes >= values.demand ? "pass" : "fail";
    context.record(outcome === "pass" ? "passed" : "failed", { strikes, demand: values.demand });
    context.applyBranch(outcome, values[outcome]);
  },
});
