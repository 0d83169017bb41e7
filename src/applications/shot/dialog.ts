import { world } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { PlannedAttack } from "../../rules/attack/gm-approval";
import { toCharacter, type Character } from "../../rules/character/character";
import { canShoot, findWeapon, type Weapon } from "../../rules/character/weapons";
import { chooseBestRollConfig, type RollConfig } from "../../rules/checks/pool";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { findCutSnapshot } from "../../rules/shot/cut";
import { listCutReliefModifiers } from "../../rules/sword-state/cut-snapshot";
import { planShot, type ShotPlan, type ShotStart } from "../../rules/shot/plan";
import { getTemplatePath } from "../../foundry/system";
import { t } from "../../foundry/text";
import { AimedDialog } from "../attack/aimed-dialog";
import { startExchangeFromAttack } from "../attack/launch";
import { preparePoolContext, readPool, type PoolSetup } from "../checks/pool-editor";
import { fire, reload } from "./fire";

export interface ShotSetup {
  shooter: ActorRef;
  character: Character;
  weapon: Weapon;
  target: ActorRef | undefined;
}

export class ShotDialog extends AimedDialog<ShotPlan> {
  static override DEFAULT_OPTIONS = {
    actions: { reload: ShotDialog.#reload, melee: ShotDialog.#melee },
  };

  static override PARTS = { form: { template: getTemplatePath("shot/dialog") } };

  readonly #setup: ShotSetup;
  #choice: RollConfig;
  #burst = false;

  constructor(setup: ShotSetup) {
    super(setup.shooter, setup.target);
    this.#setup = setup;
    this.#choice = chooseBestRollConfig(setup.character, "shoot", setup.weapon.id);
  }

  override get title(): string {
    return `${t("KTB.check.shoot")}: ${this.#setup.character.name}`;
  }

  get #start(): ShotStart | null {
    const { shooter, weapon } = this.#setup;
    const how = this.#burst ? { burst: true } : { called: this.called };
    const { target, metres } = this;
    return target ? { shooter, target, weapon: weapon.id, choice: this.#choice, metres, ...how } : null;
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
  }

  protected override async send(anyway: boolean): Promise<boolean> {
    return !!this.#start && fire({ ...this.#start, anyway });
  }

  override async _prepareContext(): Promise<object> {
    const pool = this.#pool;
    const weapon = findWeapon(pool.character, this.#setup.weapon.id) ?? this.#setup.weapon;
    return {
      weapon: { ...weapon.system, name: weapon.name },
      shoots: canShoot(weapon),
      burst: this.#burst,
      called: this.called,
      aim: this.aim(this.called, { pickable: !this.#burst }),
      pool: preparePoolContext(pool),
      footer: this.footer(),
    };
  }

  static async #reload(this: ShotDialog): Promise<void> {
    await reload(this.attacker, this.#setup.weapon.id);
  }

  static async #melee(this: ShotDialog): Promise<void> {
    if (!this.target) return;
    const shooter = { ...this.attacker, weapon: this.#setup.weapon.id };
    if (await startExchangeFromAttack([shooter, this.target], this.metres ?? null))
      await this.close({ animate: false });
  }
}
