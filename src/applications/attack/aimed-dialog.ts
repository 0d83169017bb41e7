import { world } from "../../referee";
import { createParticipant } from "../../rules/targeting/participant";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { getCalledShotDice, validatePart } from "../../rules/attack/aim";
import type { Part } from "../../rules/body/parts";
import { isCleaved } from "../../rules/body/track";
import { toCharacter } from "../../rules/character/character";
import { LIMITS } from "../../rules/limits";
import { rangeBetween } from "../../rules/space/tokens";
import { describeRejection, formatSigned } from "../../foundry/text";
import { prepareFigureContext, getFigureState } from "../components/figure";
import { AttackDialog } from "./dialog";
import { listCandidates, getRefId, listTargets, type Candidate } from "../targeting";

/** The user's target, or else the only one that there could be. */
export function findLikelyTarget(attacker: ActorRef): ActorRef | undefined {
  const all = listCandidates(attacker);
  return listTargets().find(({ actor }) => actor !== attacker.actor) ?? (all.length === 1 ? all[0]?.who : undefined);
}

/** The dialog of an attack on one fighter: whom, how far off, and where on the body. */
export abstract class AimedDialog<Plan> extends AttackDialog<Plan> {
  static override DEFAULT_OPTIONS: object = { position: { width: 600 }, actions: { aim: AimedDialog.#call } };

  /** The Part picked on the figure. A second click lets it go. */
  protected called: Part | undefined;

  /** What the table says, where no tokens do. */
  protected metres: number | undefined;

  constructor(
    protected readonly attacker: ActorRef,
    protected target: ActorRef | undefined,
  ) {
    super();
  }

  static #call(this: AimedDialog<unknown>, _: Event, { dataset }: HTMLElement): void {
    this.called = dataset.part === this.called ? undefined : (dataset.part as Part);
    void this.render();
  }

  #candidates(): Candidate[] {
    const { target } = this;
    const all = listCandidates(this.attacker);
    const listed = !target || all.some(({ who }) => getRefId(who) === getRefId(target));
    return listed ? all : [{ who: target, name: createParticipant(world, target).name }, ...all];
  }

  #metresTo(who: ActorRef | undefined): number | null {
    return rangeBetween(world, this.attacker.token, who?.token);
  }

  protected readAim(): void {
    this.target = this.#candidates().find(({ who }) => getRefId(who) === this.field("target"))?.who;
    this.metres = this.number("metres", this.metres, { max: LIMITS.metres });
  }

  /** The context of `{{> ktb-attack-target aim}}` and the figure. `costs` shows what calling each Part takes. */
  protected aim(part: Part | undefined, { pickable = true, costs = true } = {}): object {
    const { target } = this;
    const character = target ? toCharacter(world.actor(target.actor)) : null;
    const far = (who: ActorRef): number => this.#metresTo(who) ?? Infinity;
    const pick = (each: Part): object => {
      const why = character && validatePart(character, each);
      return {
        selected: each === part,
        mark: costs ? formatSigned(getCalledShotDice(each)) : undefined,
        // A covered Part stays pickable, since the GM may allow it.
        ...(why && { [isCleaved(character.body[each]) ? "why" : "hint"]: describeRejection(why) }),
      };
    };
    return {
      target,
      targets: this.#candidates()
        .sort((a, b) => far(a.who) - far(b.who) || 0)
        .map((each) => ({ ...each, metres: this.#metresTo(each.who) })),
      asksMetres: !!target && this.#metresTo(target) === null,
      metres: this.metres,
      figure:
        target &&
        character &&
        prepareFigureContext(
          { ...getFigureState(character), name: createParticipant(world, target).name },
          { size: "compact", facing: "left", ...(pickable && { action: "aim", pick }) },
        ),
    };
  }
}
