import { world } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { Planned } from "../../rules/attack/leave";
import { blowProcedure } from "../../rules/blows/blow";
import { planBlow, type BlowPlan, type BlowStart, type Manner } from "../../rules/blows/plan";
import type { Part } from "../../rules/body/parts";
import { HEALTH_LEVELS, SEVERITIES, type Severity } from "../../rules/body/track";
import { characterOf, type Character } from "../../rules/character/character";
import { readiedWeapons, weaponsOf } from "../../rules/character/weapons";
import { weaponLabel } from "../../dice/labels";
import type { Choice } from "../../rules/checks/pool";
import { refuse, type Refusal } from "../../rules/procedure/procedure";
import { templatePath } from "../../system";
import { t } from "../../text";
import { AimedDialog, likelyTarget } from "../attack/aimed-dialog";
import { launch, rollOwn } from "../attack/launch";
import { poolContext, readPool, type PoolSetup } from "../roll/pool-editor";
import { DEMAND } from "../shared/form";
import { optionsOf } from "../shared/options";

interface Fields {
  /** Blank is Empty Hand. */
  weapon: string;
  wounds: number;
  severity: Severity | "";
  demand: number | null;
}

/** A Surprise Attack, or unopposed violence. */
export class BlowDialog extends AimedDialog<BlowPlan> {
  static override DEFAULT_OPTIONS = { actions: { aim: BlowDialog.#aim } };
  static override PARTS = { form: { template: templatePath("blows/dialog") } };

  readonly #character: Character;
  readonly #type: Manner["type"];
  readonly #fields: Fields;
  #part: Part = "torso";
  /** Unset, it follows the weapon and the range. */
  #choice: Choice | undefined;

  constructor(attacker: ActorRef, character: Character, type: Manner["type"]) {
    super(attacker, likelyTarget(attacker));
    this.#character = character;
    this.#type = type;
    const weapon = this.#weapons.find((id) => readiedWeapons(character).some((each) => each.id === id)) ?? "";
    this.#fields = { weapon, wounds: 1, severity: "", demand: null };
  }

  override get title(): string {
    return `${t(`KTB.blow.${this.#type}`)}: ${this.#character.name}`;
  }

  get #weapons(): string[] {
    return weaponsOf(this.#character).flatMap(({ id, system }) => (system.blast.shape === "none" ? id : []));
  }

  get #start(): BlowStart | null {
    const { attacker, target, metres } = this;
    const { weapon, wounds, severity, demand } = this.#fields;
    const type = this.#type;
    const manner =
      type === "surprise" ? { type } : { type, wounds, severity: severity || undefined, demand: demand ?? undefined };
    const how = { weapon: weapon || null, part: this.#part, manner, choice: this.#choice };
    return target ? { attacker, target, metres, ...how } : null;
  }

  get #pool(): PoolSetup | null {
    const check = this.allowedPlan?.check;
    const character = characterOf(world.actor(this.attacker.actor));
    return check && character ? { character, ...check, demand: this.#fields.demand, onRefused: this.onRefused } : null;
  }

  protected override planned(): Planned<BlowPlan> | Refusal {
    return this.#start ? planBlow(this.#start, world, game.user.isGM) : refuse("attack.noTarget");
  }

  protected override read(): void {
    const way = (): string => `${this.#fields.weapon} ${this.allowedPlan?.delivery}`;
    const [pool, before] = [this.#pool, way()];
    if (pool) this.#choice = readPool(this.element, pool);
    this.readAim();
    this.fill(this.#fields, { wounds: {}, demand: { ...DEMAND, blank: null } });
    if (way() !== before) this.#choice = undefined;
  }

  protected override async send(anyway: boolean): Promise<boolean> {
    return !!this.#start && launch(blowProcedure, { ...this.#start, anyway }, (action) => rollOwn(action, "attacker"));
  }

  override async _prepareContext(): Promise<object> {
    const pool = this.#pool;
    const costs = !!this.allowedPlan?.check?.imposed.some(({ id }) => id === "calledShot");
    return {
      ...this.#fields,
      weapons: optionsOf([...this.#weapons, ""], this.#fields.weapon, (id) => weaponLabel(this.#character, id)),
      levels: HEALTH_LEVELS,
      severities: SEVERITIES,
      manner: this.#type,
      part: this.#part,
      aim: this.aim(this.#part, { costs }),
      pool: pool && poolContext(pool),
      footer: this.footer(),
    };
  }

  static #aim(this: BlowDialog, _: Event, { dataset }: HTMLElement): void {
    this.#part = dataset.part as Part;
    void this.render();
  }
}
