/** The Wounds of those whom a Rank drives into a wall. */
import type { Wound } from "../body/body";
import { PLANS, getCore } from "../body/plans";
import type { ArtPlan } from "../reactions/plan";
import { getCollisionSeverity } from "../space/collision";
import { walk, type Walked } from "../space/positions";
import type { Step } from "../space/distance-source";
import { getFighterSituation, nameDeclaration } from "./art-situation";
import { getPositions, type ExchangeContext } from "./context";
import type { OptionPreview } from "./preview-rank";
import { getOpenRank, getRuledOption } from "./state";
import { listOptionSteps } from "./steps";

function listLandingSteps({ is, declaration }: OptionPreview): Step[] {
  const option = getRuledOption(declaration);
  return is === "landed" && option ? listOptionSteps(declaration.by, option) : [];
}

/** By seat, each collision's Wound as its victim's arts leave it. They are offered on the line of the push. */
export function shapeCollisions(
  context: ExchangeContext,
  previews: readonly OptionPreview[],
  { collisions }: Walked,
  plan: ArtPlan,
): Map<number, Wound | null> {
  const rank = getOpenRank(context.exchange)?.rank ?? "minor";
  const wounds = collisions.map(({ seat, metres }): [number, Wound | null] => {
    const push = previews.find((each) => listLandingSteps(each).some((step) => step.forced && step.seat === seat));
    const part = getCore(context.characters[seat]?.plan ?? PLANS.humanoid);
    const wound = { part, severity: getCollisionSeverity(metres) };
    if (!push) return [seat, wound];
    const { index, by } = push.declaration;
    const victim = getFighterSituation(context, seat, by);
    const id = `${nameDeclaration(rank, index)} collision`;
    return [seat, plan.shapeWound({ id, wound, attacker: null, victim, waits: false })];
  });
  return new Map(wounds);
}

/** Opens the moments of the collisions that the Rank would cause if it closed now. */
export function openCollisionMoments(
  context: ExchangeContext,
  previews: readonly OptionPreview[],
  plan: ArtPlan,
): void {
  const steps = previews.flatMap(listLandingSteps);
  if (steps.some(({ forced }) => forced))
    shapeCollisions(context, previews, walk(getPositions(context, context.holds), steps), plan);
}
