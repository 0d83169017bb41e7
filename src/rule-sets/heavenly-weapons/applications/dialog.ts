import { AttackDialog } from "../../../applications/attack/dialog";
import { startAttack, rollOwn } from "../../../applications/attack/launch";
import {
  listCandidates,
  findActingActor,
  getRefId,
  listTargets,
  getActorRef,
  type Candidate,
} from "../../../applications/targeting";
import { world } from "../../../referee";
import type { ActorRef } from "../../../rules/targeting/actor-ref";
import type { PlannedAttack } from "../../../rules/attack/gm-approval";
import { isRejection, type Rejection } from "../../../engine/workflow/workflow";
import { getTemplatePath } from "../../../foundry/system";
import { t } from "../../../foundry/text";
import { MOST_SITUATION, attackWorkflow, planAttack, type AttackStart } from "../rules/attack";
import type { CharmUses } from "../rules/charms";
import { declarationWorkflow, planDeclaration, type DeclarationStart } from "../rules/declaration";
import { sumModifiers } from "../rules/dice";
import { findForce } from "../rules/force";
import { DECLARATION, listRunStates, type Attack, type WarDeclaration } from "../rules/records";
import { prepareCharmOffers, readCharmUses } from "./context";

/** A force's orders: its attack, or the Charms that it declares. */
class OrdersDialog extends AttackDialog<Partial<Attack> | WarDeclaration> {
  static override PARTS = { form: { template: getTemplatePath("rule-sets/heavenly-weapons/dialog") } };

  #target = listTargets().map(getRefId)[0];
  #situation: number | undefined;
  #uses: CharmUses;

  constructor(
    readonly who: ActorRef,
    readonly order: string,
  ) {
    super({ window: { title: `KTB.heavenly.${order}` }, position: { width: 400 } });
    const last = listRunStates<WarDeclaration>(world, DECLARATION).findLast((each) => each.who.actor === who.actor);
    this.#uses = order === "attack" ? [] : (last?.charms.map(({ id }) => ({ id, times: 1 })) ?? []);
  }

  get #foes(): Candidate[] {
    return listCandidates(this.who, (actor) => findForce(world, actor)?.out === false);
  }

  get #attack(): AttackStart {
    const target = this.#foes.find(({ who }) => getRefId(who) === this.#target)?.who;
    return { who: this.who, target, situation: this.#situation, uses: this.#uses };
  }

  get #declaration(): DeclarationStart {
    return { who: this.who, charms: this.#uses.map(({ id }) => id) };
  }

  protected planned(): PlannedAttack<Partial<Attack> | WarDeclaration> | Rejection {
    if (this.order === "attack") return planAttack(this.#attack, world, game.user.isGM);
    const plan = planDeclaration(this.#declaration, world);
    return isRejection(plan) ? plan : { plan, objection: null };
  }

  protected read(): void {
    const rule = { label: t("KTB.heavenly.term.situation"), min: -MOST_SITUATION, max: MOST_SITUATION, integer: true };
    this.#target = this.field("target");
    this.#situation = this.number("situation", this.#situation, rule);
    this.#uses = readCharmUses(this.element);
  }

  protected send(anyway: boolean): Promise<boolean> {
    return this.order === "attack"
      ? startAttack(attackWorkflow, { ...this.#attack, anyway }, (run) => rollOwn(run, "roll"))
      : startAttack(declarationWorkflow, this.#declaration);
  }

  protected override async _prepareContext(): Promise<object> {
    const { plan } = this.planned() as Partial<PlannedAttack<Partial<Attack>>>;
    return {
      ...prepareCharmOffers(this.who.actor, "roll", [], this.#uses),
      order: this.order,
      plan,
      dice: sumModifiers(plan?.pool ?? {}),
      situation: this.#situation,
      ticked: Object.fromEntries(this.#uses.map(({ id }) => [id, true])),
      targets: this.#foes.map(({ who, name }) => ({
        value: getRefId(who),
        label: name,
        selected: getRefId(who) === this.#target,
      })),
      footer: this.footer(t(`KTB.heavenly.do.${this.order}`)),
    };
  }
}

/** `order` is "attack" or "declaration". */
export function giveOrders(owner: Actor.Implementation, order = ""): unknown {
  const actor = findActingActor(owner);
  return actor && new OrdersDialog(getActorRef(actor), order).render({ force: true });
}
