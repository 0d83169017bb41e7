import { world } from "../../referee";
import type { Who } from "../../rules/aftermath/party";
import type { Planned } from "../../rules/attack/leave";
import { blowProcedure } from "../../rules/blows/blow";
import { planBlow, type BlowPlan, type BlowStart, type Manner } from "../../rules/blows/plan";
import { PARTS, type Part } from "../../rules/body/parts";
import { HEALTH_LEVELS, SEVERITIES } from "../../rules/body/track";
import { characterOf, type Character } from "../../rules/character/character";
import { readiedWeapons, weaponsOf } from "../../rules/character/weapons";
import { weaponLabel } from "../../dice/labels";
import type { Choice } from "../../rules/checks/pool";
import { isRefusal, refuse, type Refusal } from "../../rules/procedure/procedure";
import { templatePath } from "../../system";
import { t } from "../../text";
import { demandRule } from "../aftermath/card";
import { AimedDialog, likelyTarget } from "../attack/aimed-dialog";
import { launch, rollOwn } from "../attack/launch";
import { poolContext, readPool, type PoolSetup } from "../roll/pool-editor";
import { optionsOf } from "../shared/options";

const COUNTS = Array.from({ length: HEALTH_LEVELS }, (_, index) => index + 1);

/** A Surprise Attack, or unopposed violence. */
export class BlowDialog extends AimedDialog<BlowPlan> {
  static override DEFAULT_OPTIONS = { actions: { aim: BlowDialog.#aim } };
  static override PARTS = { form: { template: templatePath("blows/dialog") } };

  readonly #character: Character;
  #manner: Manner;
  #weapon: string | null;
  #part: Part = "torso";
  /** Unset, it follows the weapon and the range. */
  #choice: Choice | undefined;

  constructor(attacker: Who, character: Character, manner: Manner) {
    super(attacker, likelyTarget(attacker));
    this.#character = character;
    this.#manner = manner;
    this.#weapon = this.#weapons.find((id) => readiedWeapons(character).some((each) => each.id === id)) ?? null;
  }

  override get title(): string {
    return `${t(`KTB.blow.${this.#manner.type}`)}: ${this.#character.name}`;
  }

  get #weapons(): string[] {
    return weaponsOf(this.#character).flatMap(({ id, system }) => (system.blast.shape === "none" ? id : []));
  }

  get #start(): BlowStart | null {
    const { attacker, target, metres } = this;
    const how = { weapon: this.#weapon, part: this.#part, manner: this.#manner, choice: this.#choice };
    return target ? { attacker, target, metres, ...how } : null;
  }

  get #plan(): BlowPlan | null {
    const planned = this.planned();
    return isRefusal(planned) ? null : planned.plan;
  }

  get #pool(): PoolSetup | null {
    const check = this.#plan?.check;
    const character = characterOf(world.actor(this.attacker.actor));
    const demand = this.#manner.type === "unopposed" ? this.#manner.demand : null;
    return check && character ? { character, ...check, demand, onRefused: this.onRefused } : null;
  }

  protected override planned(): Planned<BlowPlan> | Refusal {
    return this.#start ? planBlow(this.#start, world, game.user.isGM) : refuse("attack.noTarget");
  }

  protected override read(): void {
    const [pool, before] = [this.#pool, `${this.#weapon} ${this.#plan?.delivery}`];
    if (pool) this.#choice = readPool(this.element, pool);
    this.readAim();
    this.#weapon = this.field("weapon") || null;
    if (this.#manner.type === "unopposed") {
      this.#manner = {
        type: "unopposed",
        wounds: Number(this.field("wounds")),
        severity: SEVERITIES.find((each) => each === this.field("severity")),
        demand: this.number("demand", this.#manner.demand, demandRule()),
      };
    }
    if (before !== `${this.#weapon} ${this.#plan?.delivery}`) this.#choice = undefined;
  }

  protected override async send(anyway: boolean): Promise<boolean> {
    return !!this.#start && launch(blowProcedure, { ...this.#start, anyway }, (action) => rollOwn(action, "attacker"));
  }

  override async _prepareContext(): Promise<object> {
    const [manner, pool] = [this.#manner, this.#pool];
    const costs = !!this.#plan?.check?.imposed.some(({ id }) => id === "calledShot");
    return {
      weapons: optionsOf([...this.#weapons, ""], this.#weapon ?? "", (id) => weaponLabel(this.#character, id)),
      unopposed: manner.type === "unopposed" && {
        wounds: optionsOf(COUNTS, manner.wounds, String),
        severities: optionsOf(SEVERITIES, manner.severity, "KTB.severity."),
        demand: manner.demand,
      },
      manner: manner.type,
      part: this.#part,
      aim: this.aim(this.#part, { costs }),
      pool: pool && poolContext(pool),
      footer: this.footer(t(pool ? "KTB.common.roll" : "KTB.blow.strike")),
    };
  }

  static #aim(this: BlowDialog, _: Event, { dataset }: HTMLElement): void {
    this.#part = PARTS.find((part) => part === dataset.part) ?? this.#part;
    void this.render();
  }
}
