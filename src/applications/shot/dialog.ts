import { world } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { PlannedAttack } from "../../rules/attack/gm-approval";
import { toCharacter, type Character } from "../../rules/character/character";
import { canShoot, findWeapon, type Weapon } from "../../rules/character/weapons";
import { chooseBestRollConfig, type RollConfig } from "../../rules/checks/pool";
import { reject, isRejection, type Rejection } from "../../engine/workflow/workflow";
import { findCutSnapshot, countPromisedRounds } from "../../rules/shot/cut";
import { listCutReliefModifiers } from "../../rules/sword-state/cut-snapshot";
import { planShot, type ShotPlan, type ShotStart } from "../../rules/shot/plan";
import { suggestCover } from "../../rules/space/obstruction";
import { getTemplatePath } from "../../foundry/system";
import { joinLabel, t } from "../../foundry/text";
import { AimedDialog, type AimView } from "../attack/aimed-dialog";
import { startExchangeFromAttack } from "../attack/launch";
import { preparePoolContext, readPool, type PoolSetup, type PoolView } from "../checks/pool-editor";
import { fire, reload } from "./fire";
import type { AttackFooterView } from "../attack/dialog";
import type { SelectView } from "../api/fields";
import type { ButtonView } from "../api/buttons";
import { getPartLabel } from "../../foundry/part-label";
import { getNearestPart } from "../../rules/body/plans";
import { countRoundsToLoad } from "../../rules/character/ammunition";

export interface ShotSetup {
  shooter: ActorRef;
  character: Character;
  weapon: Weapon;
  target: ActorRef | undefined;
}

interface ShotDialogView {
  weapon: WeaponSummaryView;
  aim: AimView;
  /** Single shot or Burst, for an automatic weapon. */
  mode: SelectView | null;
  /** The box that waives the cover of bodies, when there are any in the line of fire. */
  clearLine: { isChecked: boolean } | null;
  pool: PoolView;
  hint: string;
  footer: AttackFooterView;
}

interface WeaponSummaryView {
  name: string;
  severity: string;
  severityLabel: string;
  range: string | null;
  ammo: { text: string; isEmpty: boolean } | null;
  reload: ButtonView | null;
}

/** `fired` is the rounds of earlier shots that still wait for a roll. */
function summariseWeapon(
  { name, system: { severity, range, ammo } }: Weapon,
  fired: number,
  canReload: boolean,
): WeaponSummaryView {
  const loaded = Math.max(0, ammo.value - fired);
  const ammoText = t("KTB.shot.ammo", { value: loaded, max: ammo.max });
  const reloadButton = { label: t("KTB.shot.reload"), action: "reload", icon: "reload", cssClass: "ktb-chip" };
  return {
    name,
    severity,
    severityLabel: t(`KTB.severity.${severity}`),
    range: range.optimal > 0 ? t("KTB.shot.range", { optimal: range.optimal, max: range.max }) : null,
    ammo: ammo.max > 0 ? { text: ammoText, isEmpty: loaded === 0 } : null,
    reload: canReload ? reloadButton : null,
  };
}

export class ShotDialog extends AimedDialog<ShotPlan> {
  static override DEFAULT_OPTIONS = {
    actions: { reload: ShotDialog.#onReload, melee: ShotDialog.#onMelee },
  };

  static override PARTS = { form: { template: getTemplatePath("shot/dialog") } };

  readonly #setup: ShotSetup;
  #choice: RollConfig;
  #burst = false;
  #clearLine = false;

  constructor(setup: ShotSetup) {
    super(setup.shooter, setup.target);
    this.#setup = setup;
    this.#choice = chooseBestRollConfig(setup.character, "shoot", setup.weapon.id);
  }

  override get title(): string {
    return joinLabel(t("KTB.check.shoot"), this.#setup.character.name);
  }

  get #start(): ShotStart | null {
    const { shooter, weapon } = this.#setup;
    const how = this.#burst ? { burst: true } : { called: this.called };
    const { target, metres } = this;
    return target
      ? { shooter, target, weapon: weapon.id, choice: this.#choice, metres, clearLine: this.#clearLine, ...how }
      : null;
  }

  get #pool(): PoolSetup {
    const character = toCharacter(world.actor(this.attacker.actor)) ?? this.#setup.character;
    const plan = this.allowedPlan;
    const check = { kind: "shoot", choice: this.#choice } as const;
    const imposed = plan
      ? [...plan.imposed, ...listCutReliefModifiers(character, findCutSnapshot(world, plan.cut, character.uuid), check)]
      : [];
    return { character, ...check, imposed, onRefused: this.onRefused };
  }

  protected override planned(): PlannedAttack<ShotPlan> | Rejection {
    return this.#start ? planShot(this.#start, world) : reject("attack.noTarget");
  }

  protected override read(): void {
    this.#choice = readPool(this.element, this.#pool);
    this.readAim();
    this.#burst = this.field("mode") === "burst";
    this.#clearLine = !!this.element.querySelector("[name=clearLine]:checked");
  }

  protected override async send(anyway: boolean): Promise<boolean> {
    return !!this.#start && fire({ ...this.#start, anyway });
  }

  #prepareMode({ system: { burst } }: Weapon): SelectView | null {
    if (burst === 0) return null;
    const options = [
      { value: "single", label: t("KTB.shot.single"), selected: !this.#burst },
      { value: "burst", label: t("KTB.shot.burstOf", { burst }), selected: this.#burst },
    ];
    return { name: "mode", label: t("KTB.shot.mode"), options };
  }

  #describeAim({ system: { burst } }: Weapon): string {
    if (this.#burst) return t("KTB.shot.burstHint", { burst });
    return this.called
      ? t("KTB.shot.calledHint", { part: getPartLabel(getNearestPart(this.targetPlan, this.called).id) })
      : t("KTB.shot.randomHint");
  }

  /** Melee is the main choice against a target within reach, and is offered with any weapon that could be thrown. */
  #listMeleeButtons(weapon: Weapon): ButtonView[] {
    const planned = this.planned();
    const button = { label: t("KTB.check.melee"), action: "melee", icon: "melee" };
    const isInReach = !isRejection(planned) && planned.objection?.refused === "attack.targetCanReach";
    if (isInReach) return [{ ...button, cssClass: "ktb-primary" }];
    return this.target && !canShoot(weapon) ? [button] : [];
  }

  override async _prepareContext(): Promise<ShotDialogView> {
    const pool = this.#pool;
    const weapon = findWeapon(pool.character, this.#setup.weapon.id) ?? this.#setup.weapon;
    const isCrowded = suggestCover(world, this.attacker.token, this.target?.token) !== "none";
    const singleLabel = t(canShoot(weapon) ? "KTB.shot.shoot" : "KTB.shot.throw");
    return {
      weapon: summariseWeapon(
        weapon,
        countPromisedRounds(world, this.attacker.actor, weapon.id),
        countRoundsToLoad(pool.character, weapon) > 0,
      ),
      aim: this.prepareAim(this.called, { pickable: !this.#burst }),
      mode: this.#prepareMode(weapon),
      clearLine: isCrowded && game.user.isGM ? { isChecked: this.#clearLine } : null,
      pool: preparePoolContext(pool),
      hint: this.#describeAim(weapon),
      footer: this.footer(this.#burst ? t("KTB.shot.burst") : singleLabel, this.#listMeleeButtons(weapon)),
    };
  }

  static async #onReload(this: ShotDialog): Promise<void> {
    await reload(this.attacker, this.#setup.weapon.id);
  }

  static async #onMelee(this: ShotDialog): Promise<void> {
    if (!this.target) return;
    const shooter = { ...this.attacker, weapon: this.#setup.weapon.id };
    if (await startExchangeFromAttack([shooter, this.target], this.metres ?? null))
      await this.close({ animate: false });
  }
}
