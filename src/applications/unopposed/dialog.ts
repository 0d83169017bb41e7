import { world } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { PlannedAttack } from "../../rules/attack/gm-approval";
import { unopposedWorkflow } from "../../rules/unopposed/workflow";
import { planUnopposedAttack, type UnopposedPlan, type UnopposedStart, type Manner } from "../../rules/unopposed/plan";
import type { Part } from "../../rules/body/parts";
import { HEALTH_LEVELS, SEVERITIES, type Severity } from "../../rules/body/track";
import { toCharacter, type Character } from "../../rules/character/character";
import { listReadiedWeapons, listWeapons } from "../../rules/character/weapons";
import { getWeaponLabel } from "../../dice/labels";
import type { RollConfig } from "../../rules/checks/pool";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { getTemplatePath } from "../../foundry/system";
import { t } from "../../foundry/text";
import { AimedDialog, findLikelyTarget } from "../attack/aimed-dialog";
import { getBlindOption, postRun, rollPending } from "../chat";
import { preparePoolContext, readPool, type PoolSetup } from "../checks/pool-editor";
import { DEMAND } from "../api/form";
import { buildSelectOptions } from "../api/options";

interface Fields {
  /** Blank is Empty Hand. */
  weapon: string;
  wounds: number;
  severity: Severity | "";
  demand: number | null;
}

/** A Surprise Attack, or unopposed violence. */
export class UnopposedDialog extends AimedDialog<UnopposedPlan> {
  static override DEFAULT_OPTIONS = { actions: { aim: UnopposedDialog.#aim } };
  static override PARTS = { form: { template: getTemplatePath("unopposed/dialog") } };

  readonly #character: Character;
  readonly #type: Manner["type"];
  readonly #fields: Fields;
  #part: Part = "torso";
  /** Unset, it follows the weapon and the range. */
  #choice: RollConfig | undefined;

  constructor(attacker: ActorRef, character: Character, type: Manner["type"]) {
    super(attacker, findLikelyTarget(attacker));
    this.#character = character;
    this.#type = type;
    const weapon = this.#weapons.find((id) => listReadiedWeapons(character).some((each) => each.id === id)) ?? "";
    this.#fields = { weapon, wounds: 1, severity: "", demand: null };
  }

  override get title(): string {
    return `${t(`KTB.blow.${this.#type}`)}: ${this.#character.name}`;
  }

  get #weapons(): string[] {
    return listWeapons(this.#character).flatMap(({ id, system }) => (system.blast.shape === "none" ? id : []));
  }

  get #start(): UnopposedStart | null {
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
    const character = toCharacter(world.actor(this.attacker.actor));
    return check && character ? { character, ...check, demand: this.#fields.demand, onRefused: this.onRefused } : null;
  }

  protected override planned(): PlannedAttack<UnopposedPlan> | Rejection {
    return this.#start ? planUnopposedAttack(this.#start, world, game.user.isGM) : reject("attack.noTarget");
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
    if (!this.#start) return false;
    const start = { ...this.#start, ...getBlindOption(), anyway };
    return postRun(unopposedWorkflow, start, { onPosted: (run) => rollPending(run, { id: "attacker" }) });
  }

  override async _prepareContext(): Promise<object> {
    const pool = this.#pool;
    const costs = !!this.allowedPlan?.check?.imposed.some(({ id }) => id === "calledShot");
    return {
      ...this.#fields,
      weapons: buildSelectOptions([...this.#weapons, ""], this.#fields.weapon, (id) =>
        getWeaponLabel(this.#character, id),
      ),
      levels: HEALTH_LEVELS,
      severities: SEVERITIES,
      manner: this.#type,
      part: this.#part,
      aim: this.aim(this.#part, { costs }),
      pool: pool && preparePoolContext(pool),
      footer: this.footer(),
    };
  }

  static #aim(this: UnopposedDialog, _: Event, { dataset }: HTMLElement): void {
    this.#part = dataset.part as Part;
    void this.render();
  }
}
