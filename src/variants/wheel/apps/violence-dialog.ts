import { AimedDialog, likelyTarget } from "../../../apps/attack/aimed-dialog";
import { startExchange } from "../../../apps/attack/launch";
import { personOf, rollRequest, wantedRolls } from "../../../apps/cards";
import { poolContext, readPool, type PoolSetup } from "../../../apps/roll/pool-editor";
import { optionsOf } from "../../../apps/shared/options";
import { fire } from "../../../apps/shooting";
import { cultivationLabel, weaponLabel } from "../../../dice/labels";
import { act, world } from "../../../referee";
import type { ActorRef } from "../../../rules/targeting/actor-ref";
import type { Planned } from "../../../rules/attack/leave";
import { characterOf, type Character } from "../../../rules/character/character";
import { weaponOf, weaponsOf, whyUnusable } from "../../../rules/character/weapons";
import { ratingOf, type Choice } from "../../../rules/checks/pool";
import { LIMITS } from "../../../rules/limits";
import { refuse, type Refusal } from "../../../rules/procedure/procedure";
import { planShot, type ShotPlan, type ShotStart } from "../../../rules/shooting/plan";
import { templatePath } from "../../../system";
import { t } from "../../../text";
import { artsFor, classesOf, violenceChoice, type WeaponClass } from "../rules/violence";
import { battleAwaiting, whyNotNow } from "./view";

/** Commit Tremendous Violence: an exchange in melee, or a shot at range, with the pool of the weapon's class. */
export class ViolenceDialog extends AimedDialog<ShotPlan | null> {
  static override DEFAULT_OPTIONS = { classes: ["ktb-wheel-violence"] };
  static override PARTS = { form: { template: templatePath("wheel/violence") } };

  #character: Character;
  #class: WeaponClass = "lightMelee";
  #choice!: Choice;

  constructor(attacker: ActorRef, character: Character, weapon: string | null) {
    super(attacker, likelyTarget(attacker));
    this.#character = character;
    this.#take(weapon);
  }

  override get title(): string {
    return t("KTB.wheel.violence");
  }

  #take(weapon: string | null, wanted?: string, art?: string): void {
    const classes = classesOf(weaponOf(this.#character, weapon));
    this.#class = classes.find((each) => each === wanted) ?? classes[0] ?? "lightMelee";
    this.#choice = violenceChoice(this.#character, weapon, this.#class, art);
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

  protected override planned(): Planned<ShotPlan | null> | Refusal {
    const why = whyNotNow(this.attacker.actor);
    if (why || !this.target) return why ?? refuse("attack.noTarget");
    return this.#shot ? planShot(this.#shot, world) : { plan: null, objection: null };
  }

  protected override read(): void {
    const { extra } = readPool(this.element, this.#pool);
    const [weapon, weaponClass] = [this.field("weapon") || null, this.field("class")];
    // A new weapon brings its usual class, and a new class its best art.
    const sameWeapon = weapon === this.#choice.weapon;
    const art = sameWeapon && weaponClass === this.#class ? this.field("art") : undefined;
    this.#take(weapon, sameWeapon ? weaponClass : undefined, art);
    this.#choice.extra = extra;
    this.readAim();
  }

  protected override async send(anyway: boolean): Promise<boolean> {
    const { attacker, target, metres = null } = this;
    const [choice, shot, battle] = [this.#choice, this.#shot, battleAwaiting(attacker.actor)];
    if (!target || !battle) return false;
    const started = await (shot
      ? fire({ ...shot, anyway })
      : startExchange([{ ...attacker, weapon: choice.weapon }, target], metres, {}, (exchange) => {
          const request = wantedRolls(exchange).find(({ actor }) => actor === attacker.actor);
          return request && rollRequest(exchange, request, { choice });
        }));
    const words = { name: personOf(target).publicName, weapon: weaponLabel(this.#character, choice.weapon) };
    const text = t("KTB.wheel.violenceOn", words).slice(0, LIMITS.text);
    if (started) await act(battle, { type: "do", text });
    return started;
  }

  override async _prepareContext(): Promise<object> {
    const character = (this.#character = characterOf(world.actor(this.attacker.actor)) ?? this.#character);
    const { weapon, cultivation } = this.#choice;
    return {
      weapon,
      weapons: weaponsOf(character).filter(
        (each) => each.id === weapon || (each.system.blast.shape === "none" && !whyUnusable(character, each)),
      ),
      classes: classesOf(weaponOf(character, weapon)),
      arts: optionsOf(
        artsFor(character, this.#class),
        cultivation,
        (id) => `${cultivationLabel(character, id)} ${ratingOf(character, id)}`,
      ),
      weaponClass: this.#class,
      aim: this.aim(this.called, { pickable: !!this.#shot }),
      pool: poolContext(this.#pool),
      footer: this.footer(),
    };
  }
}
