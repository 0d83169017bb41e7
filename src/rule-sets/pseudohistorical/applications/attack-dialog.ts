import {
  AttackDialog,
  getActorRef,
  getRefId,
  getRun,
  listCandidates,
  listTargets,
  world,
  type AttackFooterView,
  type Candidate,
  type SelectOption,
} from "../../../api/toolkit/applications";
import { formatSigned, getTemplatePath, t, warn } from "../../../api/toolkit/data";
import {
  isRejection,
  rangeBetween,
  reject,
  type ActorRef,
  type PlannedAttack,
  type Rejection,
} from "../../../api/toolkit/rules";
import { findPseudoWeapon, listWeaponsInHand, validateWeapon } from "../rules/arms";
import { boutWorkflow } from "../rules/bout";
import { ROUNDS, findHolder, isLiving, isStanding, toPseudoFighter, type PseudoFighter } from "../rules/fighter";
import { areGrappling } from "../rules/melee";
import { getCombatModifiers, getReachBonus, totalModifiers, type Modifiers } from "../rules/modifiers";
import { listAttackOptions, listTaskOptions, type TaskOption } from "../rules/options";
import { getRound } from "../rules/rounds";
import { findOpenMelee, planBout, validateRange, type BoutStart } from "../rules/start";
import { listAwaitedTasks, type BoutTask } from "../rules/state";
import { getPseudoSettings } from "../rules/tables";
import { describeModifiers, getOptionLabel } from "./labels";
import { answerTask, startBout, type BoutRun } from "./rolls";

interface Situation {
  bonus: number;
  charge: boolean;
  surprised: boolean;
  cover: boolean;
}

interface BoutDialogView extends Situation {
  targets: SelectOption[];
  hasTarget: boolean;
  weapons: SelectOption[];
  isShot: boolean;
  /** False when the attack finishes someone off, or answers a melee that is already open. */
  hasSituation: boolean;
  roll: { formula: string; hint: string; modifiers: string } | null;
  notices: string[];
  footer: AttackFooterView;
}

function findFighter(actor: string | undefined): PseudoFighter | null {
  return toPseudoFighter(world.actor(actor ?? ""));
}

export class BoutDialog extends AttackDialog<unknown> {
  static override DEFAULT_OPTIONS = { position: { width: 440 } };
  static override PARTS = { form: { template: getTemplatePath("rule-sets/pseudohistorical/attack") } };

  readonly #attackerRef: ActorRef;
  readonly #situation: Situation = { bonus: 0, charge: false, surprised: false, cover: false };
  #target: ActorRef | undefined;
  #option: TaskOption | undefined;

  /** Starts from the user's target, or else the only foe who stands. */
  constructor(actor: Actor.Implementation) {
    super();
    this.#attackerRef = getActorRef(actor);
    const foes = this.#foes.map(({ who }) => who);
    const standing = foes.filter((foe) => isStanding(findFighter(foe.actor)));
    const targeted = foes.find((foe) => listTargets().map(getRefId).includes(getRefId(foe)));
    this.#target = targeted ?? (standing.length === 1 ? standing[0] : undefined);
  }

  override get title(): string {
    return t("KTB.pseudo.attackBy", { name: this.#attacker?.name ?? "" });
  }

  get #attacker(): PseudoFighter | null {
    return findFighter(this.#attackerRef.actor);
  }

  get #foes(): Candidate[] {
    return listCandidates(this.#attackerRef, (actor) => isLiving(findFighter(actor)));
  }

  get #options(): TaskOption[] {
    return this.#attacker ? listAttackOptions(this.#attacker) : [];
  }

  get #isShot(): boolean {
    return this.#option?.mode === "shot";
  }

  get #finishesOff(): boolean {
    return !this.#isShot && findFighter(this.#target?.actor)?.system.state === "down";
  }

  /** With the round that it belongs to, so that the tracker can tick the attacker off. */
  get #start(): BoutStart {
    const start: BoutStart = {
      ...this.#situation,
      mode: this.#option?.mode ?? "melee",
      weapon: this.#option?.weapon?.id,
      who: this.#attackerRef,
      target: this.#target,
    };
    const combat = game.combat?.uuid ?? "";
    return world.document(combat)?.type === ROUNDS ? { ...start, combat, round: getRound(world, combat) } : start;
  }

  /** The roll that the attacker already owes in a melee with the target. */
  get #owedRoll(): { run: BoutRun; task: BoutTask } | null {
    const { actor } = this.#attackerRef;
    const melee = this.#target && !this.#isShot && findOpenMelee(world, actor, this.#target.actor);
    const run = melee && getRun(melee.key, boutWorkflow);
    if (!run) return null;
    const task = listAwaitedTasks(run.state).find(
      ({ type, seat }) => type === "clash" && run.state.parties[seat]?.actor === actor,
    );
    return task ? { run, task } : null;
  }

  protected override planned(): PlannedAttack<unknown> | Rejection {
    const owed = this.#owedRoll;
    if (owed) {
      const option = listTaskOptions(owed.run.state, owed.task, world).find(({ pick }) => pick === this.#option?.pick);
      return option?.why ?? { plan: owed, objection: null };
    }
    const plan = planBout(this.#start, world);
    if (isRejection(plan)) return plan;
    const objection = validateRange(this.#start, world);
    return objection && !game.user.isGM ? objection : { plan, objection };
  }

  protected override read(): void {
    this.#option = this.#options.find(({ pick }) => pick === this.field("way"));
    this.#target = this.#foes.find(({ who }) => getRefId(who) === this.field("target"))?.who;
    this.fill(this.#situation, { bonus: { min: -20, max: 20, integer: true, blank: 0 } });
  }

  protected override async send(anyway: boolean): Promise<boolean> {
    const owed = this.#owedRoll;
    if (!owed) return startBout({ ...this.#start, anyway });
    await answerTask(owed.run, owed.task, this.#option?.pick);
    return true;
  }

  #getModifiers(attacker: PseudoFighter): Modifiers {
    const settings = getPseudoSettings(world);
    const weapon = this.#option?.weapon;
    const foe = this.#isShot ? null : findFighter(this.#target?.actor);
    const foeWeapon = foe ? listWeaponsInHand(foe).find(({ system }) => system.use !== "ranged") : undefined;
    return {
      reach: foe ? getReachBonus(weapon, foeWeapon, areGrappling(attacker, foe), settings) : 0,
      ...getCombatModifiers(attacker, weapon, settings),
      situation: this.#owedRoll ? 0 : this.#situation.bonus,
    };
  }

  #prepareRoll(attacker: PseudoFighter): BoutDialogView["roll"] {
    const { total, modifiers } = totalModifiers(this.#getModifiers(attacker));
    const { hit } = getPseudoSettings(world);
    return {
      formula: `${this.#isShot ? "d20" : "d12"} ${formatSigned(total)}`,
      hint: this.#isShot ? t("KTB.pseudo.shotHint", { hit }) : t("KTB.pseudo.meleeHint"),
      modifiers: describeModifiers(modifiers),
    };
  }

  #prepareTarget({ who, name }: Candidate): SelectOption {
    const known = isStanding(findFighter(who.actor)) ? name : t("KTB.pseudo.targetDown", { name });
    const metres = this.#isShot ? rangeBetween(world, this.#attackerRef.token, who.token) : null;
    return {
      value: getRefId(who),
      label: metres === null ? known : t("KTB.attack.nameAt", { name: known, metres }),
      selected: this.#target !== undefined && getRefId(who) === getRefId(this.#target),
    };
  }

  override async _prepareContext(): Promise<BoutDialogView> {
    const attacker = this.#attacker;
    const notices: string[] = [];
    if (attacker && findHolder(attacker, "atMercyOf", world)) notices.push(t("KTB.pseudo.mercyHint"));
    if (this.#finishesOff) notices.push(t("KTB.pseudo.finishHint"));
    if (this.#owedRoll) notices.push(t("KTB.pseudo.joinHint"));
    return {
      ...this.#situation,
      targets: this.#foes.map((foe) => this.#prepareTarget(foe)),
      hasTarget: this.#target !== undefined,
      weapons: this.#options.map((option) => ({
        value: option.pick,
        label: getOptionLabel(option),
        selected: option.pick === this.#option?.pick,
      })),
      isShot: this.#isShot,
      hasSituation: !this.#finishesOff && !this.#owedRoll,
      roll: attacker && !this.#finishesOff ? this.#prepareRoll(attacker) : null,
      notices,
      footer: this.footer(t(this.#finishesOff ? "KTB.pseudo.finish" : "KTB.pseudo.attack")),
    };
  }

  /**
   * Starts from this weapon, or else the first. `skipDialog` attacks at once, unless that is forbidden or would kill.
   */
  open(skipDialog: boolean, weaponId?: string | null): unknown {
    const attacker = this.#attacker;
    this.#option = this.#options.find(({ weapon, why }) => (weaponId ? weapon?.id === weaponId : !why));
    if (!this.#option) {
      const weapon = attacker && findPseudoWeapon(attacker, weaponId);
      return warn((weapon && validateWeapon(attacker, weapon)) ?? reject("pseudo.notReady"));
    }
    const planned = this.planned();
    const isRoutine = !isRejection(planned) && !planned.objection && !this.#finishesOff;
    return skipDialog && isRoutine ? this.send(false) : this.render({ force: true });
  }
}
