import { AttackDialog } from "../../../apps/attack/dialog";
import { candidates, idOf, targeted, whoIs, type Candidate } from "../../../apps/attack/people";
import { world } from "../../../referee";
import type { Planned } from "../../../rules/attack/leave";
import { isRefusal, refuse, type Refusal } from "../../../rules/procedure/procedure";
import { templatePath } from "../../../system";
import { signed, t, warn } from "../../../text";
import { canLoose, inHand, weaponOf } from "../rules/arms";
import { ROUNDS, fighterOf, holderOf, isStanding } from "../rules/fighter";
import { areGrappling } from "../rules/melee";
import { combatModifiers, reachBonus, sumOf } from "../rules/modifiers";
import { planBout, type BoutStart } from "../rules/opening";
import { meleeOptions } from "../rules/options";
import { numbersOf } from "../rules/tables";
import { startBout } from "./rolls";
import { modifiersText, optionText } from "./words";

interface Way {
  mode: "melee" | "shot";
  weapon?: string;
  label: string;
}

/** The round that an attack belongs to, so that the tracker can tick its attacker off. */
function presentRound(): Pick<BoutStart, "combat" | "round"> {
  const combat = game.combat?.uuid ?? "";
  return world.document(combat)?.type === ROUNDS ? { combat, round: Number(world.stored(combat, "system.round")) } : {};
}

export class BoutDialog extends AttackDialog<unknown> {
  static override DEFAULT_OPTIONS = { position: { width: 440 } };
  static override PARTS = { form: { template: templatePath("pseudohistorical/attack") } };

  #start: BoutStart;
  readonly #wanted: string | undefined;

  /** Starts from this weapon, or else from the first that can be used. */
  constructor(actor: Actor.Implementation, weapon?: string) {
    super();
    this.#wanted = weapon;
    this.#start = { mode: "melee", who: whoIs(actor) };
    const [foes, ways] = [this.#foes, this.#ways];
    const target =
      foes.find(({ who }) => targeted().some((each) => idOf(each) === idOf(who))) ?? (foes[1] ? undefined : foes[0]);
    const way = ways.find((each) => each.weapon === weapon && weapon) ?? ways[0];
    this.#start = { ...this.#start, mode: way?.mode ?? "melee", weapon: way?.weapon, target: target?.who };
  }

  override get title(): string {
    return `${t("KTB.pseudo.attack")}: ${world.actor(this.#start.who?.actor ?? "")?.name ?? ""}`;
  }

  get #foes(): Candidate[] {
    return candidates(this.#start.who, (actor) => isStanding(fighterOf(world.actor(actor))));
  }

  /** A bow in hand comes first, and a thrown weapon last. */
  get #ways(): Way[] {
    const me = fighterOf(world.actor(this.#start.who?.actor ?? ""));
    if (!me) return [];
    const shots = (use: string, key: string): Way[] =>
      me.weapons
        .filter((weapon) => canLoose(weapon) && weapon.system.use === use)
        .map((weapon) => ({ mode: "shot" as const, weapon: weapon.id, label: optionText({ key, weapon }) }));
    const melee = meleeOptions(me).map((option) => ({
      mode: "melee" as const,
      weapon: option.weapon?.id,
      label: optionText(option),
    }));
    return [...shots("ranged", "shoot"), ...melee, ...shots("thrown", "volley")];
  }

  protected override planned(): Planned<unknown> | Refusal {
    const plan = planBout(this.#start, world);
    return isRefusal(plan) ? plan : { plan, objection: null };
  }

  protected override read(): void {
    const { who, bonus } = this.#start;
    const { mode = "melee", weapon } =
      this.#ways.find(({ mode, weapon = "" }) => mode + weapon === this.field("way")) ?? {};
    const ticked = (name: string): boolean => !!this.element.querySelector(`[name=${name}]:checked`);
    this.#start = {
      who,
      mode,
      weapon,
      target: this.#foes.find((each) => idOf(each.who) === this.field("target"))?.who,
      bonus: this.number("bonus", bonus, {
        label: t("KTB.pseudo.modifier.situation"),
        min: -20,
        max: 20,
        integer: true,
      }),
      charge: ticked("charge"),
      surprised: ticked("surprised"),
      cover: ticked("cover"),
    };
  }

  protected override send(): Promise<boolean> {
    return startBout({ ...this.#start, ...presentRound() });
  }

  override async _prepareContext(): Promise<object> {
    const start = this.#start;
    const [me, foe] = [start.who, start.target].map((who) => fighterOf(world.actor(who?.actor ?? "")));
    const [numbers, melee, weapon] = [
      numbersOf(world),
      start.mode === "melee",
      me ? weaponOf(me, start.weapon) : undefined,
    ];
    const theirs = foe ? inHand(foe).find(({ system }) => system.use !== "ranged") : undefined;
    const reach = melee && me && foe ? reachBonus(weapon, theirs, areGrappling(me, foe), numbers) : 0;
    const modifiers = { reach, ...(me && combatModifiers(me, weapon, numbers)), situation: start.bonus ?? 0 };
    return {
      ...start,
      melee,
      hit: numbers.hit,
      unchosen: !start.target,
      targets: this.#foes.map(({ who, name }) => ({
        value: idOf(who),
        label: name,
        selected: start.target && idOf(who) === idOf(start.target),
      })),
      ways: this.#ways.map(({ mode, weapon, label }) => ({
        label,
        value: mode + (weapon ?? ""),
        selected: mode === start.mode && weapon === start.weapon,
      })),
      total: signed(sumOf(modifiers)),
      modifiers: modifiersText(modifiers),
      atMercy: me && holderOf(me, "atMercyOf", world),
      footer: this.footer(t("KTB.pseudo.attack")),
    };
  }

  /** With `skipDialog`, attacks at once if there is a target and nothing stands in the way. */
  open(skipDialog = false): unknown {
    if (this.#wanted && this.#wanted !== this.#start.weapon) return warn(refuse("pseudo.notReady"));
    return skipDialog && !isRefusal(this.planned()) ? this.send() : this.render({ force: true });
  }
}
