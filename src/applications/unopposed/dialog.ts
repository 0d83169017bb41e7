import { range } from "es-toolkit";
import { world } from "../../referee";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import type { PlannedAttack } from "../../rules/attack/gm-approval";
import { unopposedWorkflow } from "../../rules/unopposed/workflow";
import { planUnopposedAttack, type UnopposedPlan, type UnopposedStart, type Manner } from "../../rules/unopposed/plan";
import { getPartLabel } from "../../foundry/part-label";
import type { Part } from "../../rules/body/parts";
import { getNearestPart } from "../../rules/body/plans";
import { HEALTH_LEVELS, SEVERITIES, type Severity } from "../../rules/body/track";
import { toCharacter, type Character } from "../../rules/character/character";
import { listReadiedWeapons, listWeapons } from "../../rules/character/weapons";
import { getWeaponLabel } from "../../dice/labels";
import type { RollConfig } from "../../rules/checks/pool";
import { reject, type Rejection } from "../../engine/workflow/workflow";
import { getTemplatePath } from "../../foundry/system";
import { joinLabel, t } from "../../foundry/text";
import { AimedDialog, findLikelyTarget, type AimView } from "../attack/aimed-dialog";
import { getBlindOption, postRun, rollPending } from "../chat";
import { preparePoolContext, readPool, type PoolSetup, type PoolView } from "../checks/pool-editor";
import { DEMAND } from "../api/form";
import { buildSelectOptions } from "../api/options";
import type { AttackFooterView } from "../attack/dialog";
import { createBlankOption, createDemandInput, type InputView, type SelectView } from "../api/fields";

interface Fields {
  /** Blank is Empty Hand. */
  weapon: string;
  wounds: number;
  severity: Severity | "";
  demand: number | null;
}

interface UnopposedDialogView {
  aim: AimView;
  weapon: SelectView;
  /** Null for a Surprise Attack, whose Wounds the rules decide. */
  terms: { wounds: SelectView; severity: SelectView; demand: InputView } | null;
  pool: PoolView | null;
  hint: string;
  footer: AttackFooterView;
}

/** A Surprise Attack, or unopposed violence. */
export class UnopposedDialog extends AimedDialog<UnopposedPlan> {
  static override DEFAULT_OPTIONS = { actions: { aim: UnopposedDialog.#onAim } };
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
    return joinLabel(t(`KTB.blow.${this.#type}`), this.#character.name);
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
    const getDelivery = (): string => `${this.#fields.weapon} ${this.allowedPlan?.delivery}`;
    const [pool, before] = [this.#pool, getDelivery()];
    if (pool) this.#choice = readPool(this.element, pool);
    this.readAim();
    this.fill(this.#fields, { wounds: {}, demand: { ...DEMAND, blank: null } });
    if (getDelivery() !== before) this.#choice = undefined;
  }

  protected override async send(anyway: boolean): Promise<boolean> {
    if (!this.#start) return false;
    const start = { ...this.#start, ...getBlindOption(), anyway };
    return postRun(unopposedWorkflow, start, { onPosted: (run) => rollPending(run, { id: "attacker" }) });
  }

  #prepareTerms(): UnopposedDialogView["terms"] {
    if (this.#type !== "unopposed") return null;
    const { wounds, severity, demand } = this.#fields;
    const counts = buildSelectOptions(range(1, HEALTH_LEVELS + 1), wounds, String);
    const severities = buildSelectOptions(SEVERITIES, severity, "KTB.severity.");
    return {
      wounds: { name: "wounds", label: t("KTB.blow.wounds"), options: counts },
      severity: {
        name: "severity",
        label: t("KTB.attack.severity"),
        options: [createBlankOption(t("KTB.blow.usual")), ...severities],
      },
      demand: createDemandInput(demand, "–"),
    };
  }

  override async _prepareContext(): Promise<UnopposedDialogView> {
    const pool = this.#pool;
    const costs = !!this.allowedPlan?.check?.imposed.some(({ id }) => id === "calledShot");
    const getLabel = (id: string): string => getWeaponLabel(this.#character, id);
    const weapons = buildSelectOptions([...this.#weapons, ""], this.#fields.weapon, getLabel);
    return {
      aim: this.prepareAim(this.#part, { costs }),
      weapon: { name: "weapon", label: t("TYPES.Item.weapon"), options: weapons },
      terms: this.#prepareTerms(),
      pool: pool && preparePoolContext(pool),
      hint: t(`KTB.blow.hint.${this.#type}`, { part: getPartLabel(getNearestPart(this.targetPlan, this.#part).id) }),
      footer: this.footer(t(pool ? "KTB.common.roll" : "KTB.blow.strike")),
    };
  }

  static #onAim(this: UnopposedDialog, _: Event, { dataset }: HTMLElement): void {
    this.#part = dataset.part as Part;
    void this.render();
  }
}
