import { AttackDialog } from "../../../applications/attack/dialog";
import { listCandidates, getRefId, listTargets, getActorRef, type Candidate } from "../../../applications/targeting";
import { world } from "../../../referee";
import type { ActorRef } from "../../../rules/targeting/actor-ref";
import type { PlannedAttack } from "../../../rules/attack/gm-approval";
import { isRejection, reject, type Rejection } from "../../../engine/workflow/workflow";
import { getTemplatePath } from "../../../foundry/system";
import { t, warn } from "../../../foundry/text";
import { listWeaponsInHand } from "../rules/arms";
import { ROUNDS, toPseudoFighter, findHolder, isStanding, type PseudoFighter } from "../rules/fighter";
import { areGrappling } from "../rules/melee";
import { getCombatModifiers, getReachBonus, totalModifiers } from "../rules/modifiers";
import { planBout, type BoutStart } from "../rules/opening";
import { listAttackOptions, type TaskOption } from "../rules/options";
import { getRound } from "../rules/rounds";
import { getPseudoSettings } from "../rules/tables";
import { startBout } from "./rolls";

export class BoutDialog extends AttackDialog<unknown> {
  static override DEFAULT_OPTIONS = { position: { width: 440 } };
  static override PARTS = { form: { template: getTemplatePath("rule-sets/pseudohistorical/attack") } };

  readonly #who: ActorRef;
  readonly #terms = { bonus: 0, charge: false, surprised: false, cover: false };
  #target: ActorRef | undefined;
  #way: TaskOption | undefined;

  constructor(actor: Actor.Implementation) {
    super();
    this.#who = getActorRef(actor);
    const foes = this.#foes.map(({ who }) => who);
    this.#target =
      foes.find((who) => listTargets().map(getRefId).includes(getRefId(who))) ?? (foes[1] ? undefined : foes[0]);
  }

  override get title(): string {
    return `${t("KTB.pseudo.attack")}: ${this.#me?.name ?? ""}`;
  }

  get #me(): PseudoFighter | null {
    return toPseudoFighter(world.actor(this.#who.actor));
  }

  get #foes(): Candidate[] {
    return listCandidates(this.#who, (actor) => isStanding(toPseudoFighter(world.actor(actor))));
  }

  get #ways(): TaskOption[] {
    return listAttackOptions(this.#me?.weapons ?? []);
  }

  /** With the round that it belongs to, so that the tracker can tick the attacker off. */
  get #start(): BoutStart {
    const combat = game.combat?.uuid ?? "";
    return {
      ...this.#terms,
      ...(world.document(combat)?.type === ROUNDS && { combat, round: getRound(world, combat) }),
      mode: this.#way?.mode ?? "melee",
      weapon: this.#way?.weapon?.id,
      who: this.#who,
      target: this.#target,
    };
  }

  protected override planned(): PlannedAttack<unknown> | Rejection {
    const plan = planBout(this.#start, world);
    return isRejection(plan) ? plan : { plan, objection: null };
  }

  protected override read(): void {
    this.#way = this.#ways.find(({ pick }) => pick === this.field("way"));
    this.#target = this.#foes.find(({ who }) => getRefId(who) === this.field("target"))?.who;
    this.fill(this.#terms, { bonus: { min: -20, max: 20, integer: true, blank: 0 } });
  }

  protected override send(): Promise<boolean> {
    return startBout(this.#start);
  }

  override async _prepareContext(): Promise<object> {
    const [start, me, weapon, numbers] = [this.#start, this.#me, this.#way?.weapon, getPseudoSettings(world)];
    const foe = start.mode === "melee" && toPseudoFighter(world.actor(this.#target?.actor ?? ""));
    const theirs = foe ? listWeaponsInHand(foe).find(({ system }) => system.use !== "ranged") : undefined;
    const reach = me && foe ? getReachBonus(weapon, theirs, areGrappling(me, foe), numbers) : 0;
    return {
      ...start,
      ...totalModifiers({ reach, ...(me && getCombatModifiers(me, weapon, numbers)), situation: this.#terms.bonus }),
      numbers,
      targets: this.#foes,
      ways: this.#ways,
      way: this.#way,
      atMercy: me && findHolder(me, "atMercyOf", world),
      footer: this.footer(),
    };
  }

  /** Starts from this weapon, or else the first. With `skipDialog`, attacks at once if nothing stands in the way. */
  open(skipDialog: boolean, weapon?: string | null): unknown {
    this.#way = this.#ways.find((each) => !weapon || each.weapon?.id === weapon);
    if (!this.#way) return warn(reject("pseudo.notReady"));
    return skipDialog && this.allowedPlan ? this.send() : this.render({ force: true });
  }
}
