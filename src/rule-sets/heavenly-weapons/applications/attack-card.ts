import { identify, ownsActor, world, type ButtonView } from "../../../api/toolkit/applications";
import { plural, t } from "../../../api/toolkit/data";
import type { Participant } from "../../../api/toolkit/rules";
import { prepareWarDice, type WarDieView } from "../dice/war-roll";
import type { Attack, Blow, SpentCharm } from "../rules/attack-state";
import { countBlowSuccesses } from "../rules/blows";
import { countSuccesses, sumModifiers } from "../rules/dice";
import { findForce } from "../rules/force";
import { describeDiceLimit, describeHealth, listDvs, prepareCharmOffers, prepareModifiers } from "./context";
import type { CharmOffersView, ModifierView } from "./context";

/** One line of the working: the pool, the successes or the DV. */
interface StepView {
  label: string;
  value: string | number;
  modifiers: ModifierView[];
  dice?: WarDieView[];
  charms?: { name: string; effect: string; paid: string | null }[];
}

interface BlowView {
  dv: number;
  outcome: string;
  isHit: boolean;
  /** The rest are for a hit. `pool` stands in until there are `dice`. */
  damage?: string;
  pool?: string;
  dice?: WarDieView[];
}

export interface AttackCardView {
  line: string;
  spreads: boolean;
  steps: StepView[];
  damageFormula: string | null;
  blows: BlowView[];
  /** For the owner of whoever has a choice to make. */
  choice: (CharmOffersView & { buttons: ButtonView[] }) | null;
  outcome: { text: string; isHit: boolean } | null;
  downfall: string | null;
  healthLeft: string | null;
  notice: string | null;
}

export function findChooser({ stage, attacker, target }: Attack): Participant | null {
  if (stage === "guard") return target;
  return stage === "press" ? attacker : null;
}

function prepareSpentCharms(spent: SpentCharm[]): StepView["charms"] {
  return spent.map(({ name, effect, power, cost, surcharge }) => ({
    name,
    effect: t(`KTB.heavenly.effect.${effect}`, { power }),
    paid: cost + surcharge > 0 ? t("KTB.heavenly.paid", { cost, surcharge }) : null,
  }));
}

/** A hidden force keeps its ratings and Charms to itself. */
function prepareSteps(attack: Attack): StepView[] {
  const { stage, pool, faces, magnitude, blows } = attack;
  const showsAttacker = !identify(attack.attacker).unseen;
  const showsTarget = !identify(attack.target).unseen;
  const steps: StepView[] = [
    {
      label: t("KTB.heavenly.step.pool"),
      value: `${sumModifiers(pool)}d10`,
      modifiers: showsAttacker ? prepareModifiers(pool) : [],
    },
  ];
  if (stage !== "roll" && stage !== "calledOff") {
    const rolled = countSuccesses(faces);
    const successes = countBlowSuccesses(attack);
    steps.push({
      label: t("KTB.heavenly.step.successes"),
      value: successes,
      modifiers: rolled === successes ? [] : prepareModifiers({ rolled, magnitude }),
      dice: prepareWarDice(faces),
      charms: showsAttacker ? prepareSpentCharms(attack.offence) : [],
    });
  }
  if (blows[0]) {
    steps.push({
      label: t("KTB.heavenly.step.dv"),
      value: blows[0].dv,
      modifiers: showsTarget ? prepareModifiers(attack.dv) : [],
      charms: showsTarget ? prepareSpentCharms(attack.defence) : [],
    });
  }
  return steps;
}

function describeBlow({ stopped, net }: Blow): string {
  if (stopped) return t("KTB.heavenly.stopped");
  return net > 0 ? t("KTB.heavenly.hit", { net }) : t("KTB.heavenly.miss");
}

function prepareBlows({ blows, damageFaces, soak }: Attack): BlowView[] {
  const unusedFaces = [...damageFaces];
  return blows.map((blow) => {
    const view = { dv: blow.dv, outcome: describeBlow(blow), isHit: blow.dice > 0 };
    if (!view.isHit) return view;
    const dice = prepareWarDice(unusedFaces.splice(0, blow.dice), true);
    return { ...view, damage: `${blow.raw} − ${soak}`, pool: `${blow.dice}d10`, dice };
  });
}

function prepareChoice(attack: Attack): AttackCardView["choice"] {
  const chooser = findChooser(attack);
  const force = chooser && ownsActor(chooser.actor) && findForce(world, chooser.actor);
  if (!force) return null;
  if (attack.stage === "press") {
    const strike = { label: t("KTB.heavenly.do.press"), action: "answer", cssClass: "ktb-primary" };
    return { ...prepareCharmOffers(force, "press", attack.offence), buttons: [strike] };
  }
  const buttons = listDvs(force).map(({ guard, label, value }) => ({
    label: t("KTB.heavenly.do.guard", { guard: label, dv: value }),
    action: "answer",
    cssClass: "ktb-primary",
    data: { guard },
  }));
  return { ...prepareCharmOffers(force, "guard"), buttons };
}

function prepareOutcome({ result, stage }: Attack): AttackCardView["outcome"] {
  if (result) return { text: plural("KTB.heavenly.lost", result.levels), isHit: result.levels > 0 };
  return stage === "over" ? { text: t("KTB.heavenly.unharmed"), isHit: false } : null;
}

export function prepareAttackCard(attack: Attack): AttackCardView {
  const { stage, result, guard, base, soak, pool, blows } = attack;
  const target = identify(attack.target);
  const damagePools = blows.filter(({ dice }) => dice > 0).map(({ raw }) => ({ raw, soak: -soak }));
  const downfallKey = guard === "wdv" ? "KTB.heavenly.breaks" : "KTB.heavenly.falls";
  return {
    line: t("KTB.heavenly.line", { attacker: identify(attack.attacker).name, target: target.name }),
    spreads: attack.spreads,
    steps: prepareSteps(attack),
    damageFormula: guard && t("KTB.heavenly.damageOf", { base, soak }),
    blows: prepareBlows(attack),
    choice: prepareChoice(attack),
    outcome: prepareOutcome(attack),
    downfall: result?.out ? t(downfallKey, { name: target.name }) : null,
    healthLeft: result && !result.out && !target.unseen ? describeHealth(result) : null,
    notice: stage === "calledOff" ? t("KTB.heavenly.calledOff") : describeDiceLimit(pool, ...damagePools),
  };
}
