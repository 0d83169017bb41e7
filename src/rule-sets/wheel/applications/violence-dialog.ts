import {
  AimedDialog,
  type AimView,
  buildSelectOptions,
  findLikelyTarget,
  fire,
  getCultivationLabel,
  getWeaponLabel,
  identify,
  listRollRequests,
  preparePoolContext,
  readPool,
  rollRequest,
  sendCommand,
  startExchangeFromAttack,
  world,
  type PoolSetup,
  type SelectOption,
} from "../../../api/toolkit/applications";
import { getTemplatePath, joinRating, t } from "../../../api/toolkit/data";
import {
  LIMITS,
  findUnusableReason,
  findWeapon,
  getRating,
  listWeapons,
  planShot,
  reject,
  toCharacter,
  type ActorRef,
  type Character,
  type PlannedAttack,
  type Rejection,
  type RollConfig,
  type ShotPlan,
  type ShotStart,
} from "../../../api/toolkit/rules";
import {
  listFittingCultivations,
  listWeaponClasses,
  buildViolenceRollConfig,
  type WeaponClass,
} from "../rules/violence";
import { findBattleAwaiting, validateOwnGo } from "./runs";

interface ViolenceContext {
  weapons: SelectOption[];
  classes: SelectOption[];
  arts: SelectOption[];
  /** What the chosen class rolls. */
  traits: string;
  aim: AimView;
  pool: ReturnType<typeof preparePoolContext>;
  footer: ReturnType<ViolenceDialog["footer"]>;
}

/** Commit Tremendous Violence: an exchange in melee, or a shot at range, with the pool of the weapon's class. */
export class ViolenceDialog extends AimedDialog<ShotPlan | null> {
  static override DEFAULT_OPTIONS = { classes: ["ktb-wheel-violence"] };
  static override PARTS = { form: { template: getTemplatePath("rule-sets/wheel/violence") } };

  #character: Character;
  #class: WeaponClass = "lightMelee";
  #choice!: RollConfig;

  constructor(attacker: ActorRef, character: Character, weapon: string | null) {
    super(attacker, findLikelyTarget(attacker));
    this.#character = character;
    this.#chooseWeapon(weapon);
  }

  override get title(): string {
    return t("KTB.wheel.violence");
  }

  #chooseWeapon(weapon: string | null, wanted?: string, art?: string): void {
    const classes = listWeaponClasses(findWeapon(this.#character, weapon));
    this.#class = classes.find((each) => each === wanted) ?? classes[0] ?? "lightMelee";
    this.#choice = buildViolenceRollConfig(this.#character, weapon, this.#class, art);
  }

  get #shot(): ShotStart | null {
    const { attacker: shooter, target, metres } = this;
    const { weapon } = this.#choice;
    const ranged = target && weapon && this.#class.endsWith("Ranged");
    return ranged ? { shooter, target, weapon, metres, choice: this.#choice, called: this.called } : null;
  }

  get #pool(): PoolSetup {
    const imposed = this.allowedPlan?.imposed;
    const kind = this.#class.endsWith("Ranged") ? "shoot" : "melee";
    return { character: this.#character, kind, choice: this.#choice, imposed, onRefused: this.onRefused };
  }

  protected override planned(): PlannedAttack<ShotPlan | null> | Rejection {
    const rejection = validateOwnGo(this.attacker.actor);
    if (rejection) return rejection;
    if (!this.target) return reject("attack.noTarget");
    return this.#shot ? planShot(this.#shot, world) : { plan: null, objection: null };
  }

  protected override read(): void {
    const { extra } = readPool(this.element, this.#pool);
    const weapon = this.field("weapon") || null;
    const weaponClass = this.field("class");
    // A new weapon brings its usual class, and a new class its best art.
    const sameWeapon = weapon === this.#choice.weapon;
    const art = sameWeapon && weaponClass === this.#class ? this.field("art") : undefined;
    this.#chooseWeapon(weapon, sameWeapon ? weaponClass : undefined, art);
    this.#choice.extra = extra;
    this.readAim();
  }

  protected override async send(anyway: boolean): Promise<boolean> {
    const { attacker, target, metres = null } = this;
    const choice = this.#choice;
    const shot = this.#shot;
    const battle = findBattleAwaiting(attacker.actor);
    if (!target || !battle) return false;
    const started = await (shot
      ? fire({ ...shot, anyway })
      : startExchangeFromAttack([{ ...attacker, weapon: choice.weapon }, target], metres, {}, (exchange) => {
          const request = listRollRequests(exchange).find(({ actor }) => actor === attacker.actor);
          return request && rollRequest(exchange, request, { choice });
        }));
    const { hidden, publicName } = identify(target);
    const roll = {
      type: "violence",
      target: hidden ? "" : publicName.slice(0, LIMITS.text),
      weapon: findWeapon(this.#character, choice.weapon)?.name.slice(0, LIMITS.text) ?? "",
    } as const;
    if (started) await sendCommand(battle, { type: "do", text: "", roll });
    return started;
  }

  override async _prepareContext(): Promise<ViolenceContext> {
    this.#character = toCharacter(world.actor(this.attacker.actor)) ?? this.#character;
    const character = this.#character;
    const { weapon, cultivation } = this.#choice;
    const weapons = listWeapons(character).filter(
      (each) => each.id === weapon || (each.system.blast.shape === "none" && !findUnusableReason(character, each)),
    );
    const weaponIds = [...weapons.map(({ id }) => id), ""];
    return {
      weapons: buildSelectOptions(weaponIds, weapon ?? "", (id) => getWeaponLabel(character, id || null)),
      classes: buildSelectOptions(listWeaponClasses(findWeapon(character, weapon)), this.#class, "KTB.wheel.class."),
      arts: buildSelectOptions(listFittingCultivations(character, this.#class), cultivation, (id) =>
        joinRating(getCultivationLabel(character, id), getRating(character, id)),
      ),
      traits: t(`KTB.wheel.traits.${this.#class}`),
      aim: this.prepareAim(this.called, { pickable: !!this.#shot }),
      pool: preparePoolContext(this.#pool),
      footer: this.footer(t("KTB.wheel.commit")),
    };
  }
}
