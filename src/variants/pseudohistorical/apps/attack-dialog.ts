import { AttackDialog } from "../../../apps/attack/dialog";
import { candidates, idOf, targeted, whoIs, type Candidate } from "../../../apps/targeting";
import { world } from "../../../referee";
import type { ActorRef } from "../../../rules/targeting/actor-ref";
import type { Planned } from "../../../rules/attack/leave";
import { isRefusal, refuse, type Refusal } from "../../../rules/procedure/procedure";
import { templatePath } from "../../../system";
import { t, warn } from "../../../text";
import { inHand } from "../rules/arms";
import { ROUNDS, fighterOf, holderOf, isStanding, type Fighter } from "../rules/fighter";
import { areGrappling } from "../rules/melee";
import { combatModifiers, reachBonus, summed } from "../rules/modifiers";
import { planBout, type BoutStart } from "../rules/opening";
import { attackOptions, type Option } from "../rules/options";
import { roundOf } from "../rules/rounds";
import { numbersOf } from "../rules/tables";
import { startBout } from "./rolls";

export class BoutDialog extends AttackDialog<unknown> {
  static override DEFAULT_OPTIONS = { position: { width: 440 } };
  static override PARTS = { form: { template: templatePath("pseudohistorical/attack") } };

  readonly #who: ActorRef;
  readonly #terms = { bonus: 0, charge: false, surprised: false, cover: false };
  #target: ActorRef | undefined;
  #way: Option | undefined;

  constructor(actor: Actor.Implementation) {
    super();
    this.#who = whoIs(actor);
    const foes = this.#foes.map(({ who }) => who);
    this.#target = foes.find((who) => targeted().map(idOf).includes(idOf(who))) ?? (foes[1] ? undefined : foes[0]);
  }

  override get title(): string {
    return `${t("KTB.pseudo.attack")}: ${this.#me?.name ?? ""}`;
  }

  get #me(): Fighter | null {
    return fighterOf(world.actor(this.#who.actor));
  }

  get #foes(): Candidate[] {
    return candidates(this.#who, (actor) => isStanding(fighterOf(world.actor(actor))));
  }

  get #ways(): Option[] {
    return attackOptions(this.#me?.weapons ?? []);
  }

  /** With the round that it belongs to, so that the tracker can tick the attacker off. */
  get #start(): BoutStart {
    const combat = game.combat?.uuid ?? "";
    return {
      ...this.#terms,
      ...(world.document(combat)?.type === ROUNDS && { combat, round: roundOf(world, combat) }),
      mode: this.#way?.mode ?? "melee",
      weapon: this.#way?.weapon?.id,
      who: this.#who,
      target: this.#target,
    };
  }

  protected override planned(): Planned<unknown> | Refusal {
    const plan = planBout(this.#start, world);
    return isRefusal(plan) ? plan : { plan, objection: null };
  }

  protected override read(): void {
    this.#way = this.#ways.find(({ pick }) => pick === this.field("way"));
    this.#target = this.#foes.find(({ who }) => idOf(who) === this.field("target"))?.who;
    this.fill(this.#terms, { bonus: { min: -20, max: 20, integer: true, blank: 0 } });
  }

  protected override send(): Promise<boolean> {
    return startBout(this.#start);
  }

  override async _prepareContext(): Promise<object> {
    const [start, me, weapon, numbers] = [this.#start, this.#me, this.#way?.weapon, numbersOf(world)];
    const foe = start.mode === "melee" && fighterOf(world.actor(this.#target?.actor ?? ""));
    const theirs = foe ? inHand(foe).find(({ system }) => system.use !== "ranged") : undefined;
    const reach = me && foe ? reachBonus(weapon, theirs, areGrappling(me, foe), numbers) : 0;
    return {
      ...start,
      ...summed({ reach, ...(me && combatModifiers(me, weapon, numbers)), situation: this.#terms.bonus }),
      numbers,
      targets: this.#foes,
      ways: this.#ways,
      way: this.#way,
      atMercy: me && holderOf(me, "atMercyOf", world),
      footer: this.footer(),
    };
  }

  /** Starts from this weapon, or else the first. With `skipDialog`, attacks at once if nothing stands in the way. */
  open(skipDialog: boolean, weapon?: string | null): unknown {
    this.#way = this.#ways.find((each) => !weapon || each.weapon?.id === weapon);
    if (!this.#way) return warn(refuse("pseudo.notReady"));
    return skipDialog && this.allowedPlan ? this.send() : this.render({ force: true });
  }
}
