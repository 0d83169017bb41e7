import {
  AttackDialog,
  findActingActor,
  getActorRef,
  postRun,
  world,
  type AttackFooterView,
} from "../../../api/toolkit/applications";
import { getTemplatePath, t } from "../../../api/toolkit/data";
import { isRejection, type ActorRef, type PlannedAttack, type Rejection } from "../../../api/toolkit/rules";
import { listCharms } from "../rules/charms";
import { declarationWorkflow, planDeclaration, type DeclarationStart } from "../rules/declaration";
import type { DeclarationPlan } from "../rules/declaration-state";
import { findForce } from "../rules/force";
import { describeCharm, readCharmUses } from "./context";

interface DeclarationDialogView {
  name: string;
  charms: { id: string; name: string; summary: string; cost: number; isTicked: boolean }[];
  price: { surcharge: number; motes: number; left: number } | null;
  footer: AttackFooterView;
}

class DeclarationDialog extends AttackDialog<DeclarationPlan> {
  static override DEFAULT_OPTIONS = { window: { title: "KTB.heavenly.declaration" }, position: { width: 400 } };
  static override PARTS = { form: { template: getTemplatePath("rule-sets/heavenly-weapons/declaration-dialog") } };

  readonly #start: DeclarationStart;

  /** Starts from the Charms that were last declared. */
  constructor(declarer: ActorRef) {
    super();
    const last = findForce(world, declarer.actor)?.champion?.system.declarations[0];
    this.#start = { who: declarer, charms: last?.charms.map(({ id }) => id) ?? [] };
  }

  protected planned(): PlannedAttack<DeclarationPlan> | Rejection {
    const plan = planDeclaration(this.#start, world);
    return isRejection(plan) ? plan : { plan, objection: null };
  }

  protected read(): void {
    this.#start.charms = readCharmUses(this.element).map(({ id }) => id);
  }

  protected send(): Promise<boolean> {
    return postRun(declarationWorkflow, { ...this.#start });
  }

  protected override async _prepareContext(): Promise<DeclarationDialogView> {
    const force = findForce(world, this.#start.who.actor);
    const plan = this.allowedPlan;
    const charms = (force ? listCharms(force) : []).map((charm) => {
      const { id, name, cost, combo } = charm;
      const facts = describeCharm(charm);
      if (combo) facts.push(t("KTB.heavenly.inCombo", { name: combo }));
      return { id, name, cost, summary: facts.join(" · "), isTicked: this.#start.charms.includes(id) };
    });
    return {
      name: force?.name ?? "",
      charms,
      price: plan && { surcharge: plan.surcharge, motes: plan.motes, left: force?.champion?.system.motes.value ?? 0 },
      footer: this.footer(t("KTB.heavenly.do.declaration")),
    };
  }
}

export async function openDeclarationDialog(owner: Actor.Implementation): Promise<void> {
  const actor = findActingActor(owner);
  if (actor) await new DeclarationDialog(getActorRef(actor)).render({ force: true });
}
