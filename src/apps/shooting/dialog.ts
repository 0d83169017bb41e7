import { world } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { Planned } from "../../rules/attack/leave";
import { characterOf, type Character } from "../../rules/character/character";
import { shoots, weaponOf, type Weapon } from "../../rules/character/weapons";
import { bestChoice, type Choice } from "../../rules/checks/pool";
import { refuse, type Refusal } from "../../rules/procedure/procedure";
import { outsetIn } from "../../rules/shooting/cut";
import { relief } from "../../rules/shooting/outset";
import { planShot, type ShotPlan, type ShotStart } from "../../rules/shooting/plan";
import { templatePath } from "../../system";
import { t } from "../../text";
import { AimedDialog } from "../attack/aimed-dialog";
import { startExchange } from "../attack/launch";
import { poolContext, readPool, type PoolSetup } from "../roll/pool-editor";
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

  static override PARTS = { form: { template: templatePath("shooting/dialog") } };

  readonly #setup: ShotSetup;
  #choice: Choice;
  #burst = false;

  constructor(setup: ShotSetup) {
    super(setup.shooter, setup.target);
    this.#setup = setup;
    this.#choice = bestChoice(setup.character, "shoot", setup.weapon.id);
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
    const character = characterOf(world.actor(this.attacker.actor)) ?? this.#setup.character;
    const plan = this.allowedPlan;
    const check = { kind: "shoot", choice: this.#choice } as const;
    const imposed = plan
      ? [...plan.imposed, ...relief(character, outsetIn(world, plan.cut, character.uuid), check)]
      : [];
    return { character, ...check, imposed, onRefused: this.onRefused };
  }

  protected override planned(): Planned<ShotPlan> | Refusal {
    return this.#start ? planShot(this.#start, world) : refuse("attack.noTarget");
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
    const weapon = weaponOf(pool.character, this.#setup.weapon.id) ?? this.#setup.weapon;
    return {
      weapon: { ...weapon.system, name: weapon.name },
      shoots: shoots(weapon),
      burst: this.#burst,
      called: this.called,
      aim: this.aim(this.called, { pickable: !this.#burst }),
      pool: poolContext(pool),
      footer: this.footer(),
    };
  }

  static async #reload(this: ShotDialog): Promise<void> {
    await reload(this.attacker, this.#setup.weapon.id);
  }

  static async #melee(this: ShotDialog): Promise<void> {
    if (!this.target) return;
    const shooter = { ...this.attacker, weapon: this.#setup.weapon.id };
    if (await startExchange([shooter, this.target], this.metres ?? null)) await this.close({ animate: false });
  }
}
