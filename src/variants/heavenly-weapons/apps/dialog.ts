import { AttackDialog } from "../../../apps/attack/dialog";
import { launch, rollOwn } from "../../../apps/attack/launch";
import { candidates, findActingActor, idOf, targeted, whoIs, type Candidate } from "../../../apps/targeting";
import { world } from "../../../referee";
import type { ActorRef } from "../../../rules/targeting/actor-ref";
import type { Planned } from "../../../rules/attack/leave";
import { isRefusal, type Refusal } from "../../../rules/procedure/procedure";
import { templatePath } from "../../../system";
import { t } from "../../../text";
import { MOST_SITUATION, attackProcedure, planAttack, type AttackStart } from "../rules/attack";
import type { Uses } from "../rules/charms";
import { declarationProcedure, planDeclaration, type DeclarationStart } from "../rules/declaration";
import { totalOf } from "../rules/dice";
import { forceAt } from "../rules/force";
import { DECLARATION, statesOf, type Attack, type Declaration } from "../rules/records";
import { offersTo, usesIn } from "./context";

/** A force's orders: its attack, or the Charms that it declares. */
class OrdersDialog extends AttackDialog<Partial<Attack> | Declaration> {
  static override PARTS = { form: { template: templatePath("heavenly-weapons/dialog") } };

  #target = targeted().map(idOf)[0];
  #situation: number | undefined;
  #uses: Uses;

  constructor(
    readonly who: ActorRef,
    readonly order: string,
  ) {
    super({ window: { title: `KTB.heavenly.${order}` }, position: { width: 400 } });
    const last = statesOf<Declaration>(world, DECLARATION).findLast((each) => each.who.actor === who.actor);
    this.#uses = order === "attack" ? [] : (last?.charms.map(({ id }) => ({ id, times: 1 })) ?? []);
  }

  get #foes(): Candidate[] {
    return candidates(this.who, (actor) => forceAt(world, actor)?.out === false);
  }

  get #attack(): AttackStart {
    const target = this.#foes.find(({ who }) => idOf(who) === this.#target)?.who;
    return { who: this.who, target, situation: this.#situation, uses: this.#uses };
  }

  get #declaration(): DeclarationStart {
    return { who: this.who, charms: this.#uses.map(({ id }) => id) };
  }

  protected planned(): Planned<Partial<Attack> | Declaration> | Refusal {
    if (this.order === "attack") return planAttack(this.#attack, world, game.user.isGM);
    const plan = planDeclaration(this.#declaration, world);
    return isRefusal(plan) ? plan : { plan, objection: null };
  }

  protected read(): void {
    const rule = { label: t("KTB.heavenly.term.situation"), min: -MOST_SITUATION, max: MOST_SITUATION, integer: true };
    this.#target = this.field("target");
    this.#situation = this.number("situation", this.#situation, rule);
    this.#uses = usesIn(this.element);
  }

  protected send(anyway: boolean): Promise<boolean> {
    return this.order === "attack"
      ? launch(attackProcedure, { ...this.#attack, anyway }, (action) => rollOwn(action, "roll"))
      : launch(declarationProcedure, this.#declaration);
  }

  protected override async _prepareContext(): Promise<object> {
    const { plan } = this.planned() as Partial<Planned<Partial<Attack>>>;
    return {
      ...offersTo(this.who.actor, "roll", [], this.#uses),
      order: this.order,
      plan,
      dice: totalOf(plan?.pool ?? {}),
      situation: this.#situation,
      ticked: Object.fromEntries(this.#uses.map(({ id }) => [id, true])),
      targets: this.#foes.map(({ who, name }) => ({
        value: idOf(who),
        label: name,
        selected: idOf(who) === this.#target,
      })),
      footer: this.footer(t(`KTB.heavenly.do.${this.order}`)),
    };
  }
}

/** `order` is "attack" or "declaration". */
export function giveOrders(owner: Actor.Implementation, order = ""): unknown {
  const actor = findActingActor(owner);
  return actor && new OrdersDialog(whoIs(actor), order).render({ force: true });
}
