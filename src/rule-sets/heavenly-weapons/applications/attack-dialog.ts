import {
  AttackDialog,
  findActingActor,
  getActorRef,
  getRefId,
  listCandidates,
  listTargets,
  postRun,
  rollPending,
  world,
  type AttackFooterView,
  type Candidate,
  type SelectOption,
} from "../../../api/toolkit/applications";
import { getTemplatePath, t } from "../../../api/toolkit/data";
import type { ActorRef, PlannedAttack, Rejection } from "../../../api/toolkit/rules";
import { MAX_SITUATION, attackWorkflow, planAttack, type AttackStart } from "../rules/attack";
import type { AttackPlan } from "../rules/attack-state";
import { listCharms, type CharmUses } from "../rules/charms";
import { sumModifiers } from "../rules/dice";
import { findForce } from "../rules/force";
import { findDeclaration } from "../rules/turn";
import { describeDiceLimit, prepareCharmOffers, prepareModifiers, readCharmUses } from "./context";
import type { CharmOffersView, ModifierView } from "./context";

interface PoolView {
  dice: number;
  modifiers: ModifierView[];
  hints: string[];
}

interface AttackDialogView {
  name: string;
  targets: SelectOption[];
  situation: number | undefined;
  charms: CharmOffersView | null;
  hasUndeclaredCharms: boolean;
  pool: PoolView | null;
  footer: AttackFooterView;
}

function preparePool({ pool, magnitude, spreads }: AttackPlan): PoolView {
  const hints = [
    magnitude > 0 ? t("KTB.heavenly.outnumbers", { count: magnitude }) : null,
    spreads ? t("KTB.heavenly.spreadsHint") : null,
    describeDiceLimit(pool),
  ];
  return { dice: sumModifiers(pool), modifiers: prepareModifiers(pool), hints: hints.filter((hint) => hint !== null) };
}

class WarAttackDialog extends AttackDialog<AttackPlan> {
  static override DEFAULT_OPTIONS = { window: { title: "KTB.heavenly.attack" }, position: { width: 400 } };
  static override PARTS = { form: { template: getTemplatePath("rule-sets/heavenly-weapons/attack-dialog") } };

  #targetId = listTargets().map(getRefId)[0];
  #situation: number | undefined;
  #uses: CharmUses = [];

  constructor(readonly attacker: ActorRef) {
    super();
  }

  get #foes(): Candidate[] {
    return listCandidates(this.attacker, (actor) => findForce(world, actor)?.out === false);
  }

  get #start(): AttackStart {
    const target = this.#foes.find(({ who }) => getRefId(who) === this.#targetId)?.who;
    return { who: this.attacker, target, situation: this.#situation, uses: this.#uses };
  }

  protected planned(): PlannedAttack<AttackPlan> | Rejection {
    return planAttack(this.#start, world, game.user.isGM);
  }

  protected read(): void {
    const rule = { label: t("KTB.heavenly.term.situation"), min: -MAX_SITUATION, max: MAX_SITUATION, integer: true };
    this.#targetId = this.field("target");
    this.#situation = this.number("situation", this.#situation, rule);
    this.#uses = readCharmUses(this.element);
  }

  protected send(anyway: boolean): Promise<boolean> {
    return postRun(attackWorkflow, { ...this.#start, anyway }, { onPosted: (run) => rollPending(run, { id: "roll" }) });
  }

  protected override async _prepareContext(): Promise<AttackDialogView> {
    const force = findForce(world, this.attacker.actor);
    const hasDeclared = force !== null && findDeclaration(world, force) !== undefined;
    const plan = this.allowedPlan;
    return {
      name: force?.name ?? "",
      targets: this.#foes.map(({ who, name }) => ({
        value: getRefId(who),
        label: name,
        selected: getRefId(who) === this.#targetId,
      })),
      situation: this.#situation,
      charms: hasDeclared ? prepareCharmOffers(force, "roll", [], this.#uses) : null,
      hasUndeclaredCharms: force !== null && !hasDeclared && listCharms(force).length > 0,
      pool: plan && preparePool(plan),
      footer: this.footer(t("KTB.heavenly.do.attack")),
    };
  }
}

export async function openAttackDialog(owner: Actor.Implementation): Promise<void> {
  const actor = findActingActor(owner);
  if (actor) await new WarAttackDialog(getActorRef(actor)).render({ force: true });
}
