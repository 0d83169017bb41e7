import { sortBy } from "es-toolkit";
import { world } from "../../referee";
import { createParticipant } from "../../rules/targeting/participant";
import type { ActorRef } from "../../rules/targeting/actor-ref";
import { getCalledShotDice, validatePart } from "../../rules/attack/aim";
import { isPartCleaved } from "../../rules/body/body";
import type { BodyPlan, Part } from "../../rules/body/parts";
import { PLANS, getNearestPart } from "../../rules/body/plans";
import { toCharacter } from "../../rules/character/character";
import { LIMITS } from "../../rules/limits";
import { rangeBetween } from "../../rules/space/tokens";
import { describeRejection, formatSigned, t } from "../../foundry/text";
import { prepareFigureContext, getFigureState, type FigureView, type PartPick } from "../components/figure";
import { AttackDialog } from "./dialog";
import { listCandidates, getRefId, listTargets, markGivenUp, type Candidate } from "../targeting";
import { roundMetres } from "../../rules/space/units";
import { createBlankOption, type InputView, type SelectView } from "../api/fields";

/** The context of `{{> ktb-attack-target}}`, and the target's figure. */
export interface AimView {
  target: SelectView;
  /** Asked for only where no tokens give the distance. */
  distance: InputView | null;
  figure: FigureView | null;
}

/** The user's target, or else the only one that there could be. */
export function findLikelyTarget(attacker: ActorRef): ActorRef | undefined {
  const all = listCandidates(attacker);
  return listTargets().find(({ actor }) => actor !== attacker.actor) ?? (all.length === 1 ? all[0]?.who : undefined);
}

/** The dialog of an attack on one fighter: whom, how far off, and where on the body. */
export abstract class AimedDialog<Plan> extends AttackDialog<Plan> {
  static override DEFAULT_OPTIONS: object = { position: { width: 600 }, actions: { aim: AimedDialog.#onAim } };

  /** The Part picked on the figure. A second click lets it go. */
  protected called: Part | undefined;

  /** The typed distance, for fighters with no tokens. */
  protected metres: number | undefined;

  constructor(
    protected readonly attacker: ActorRef,
    protected target: ActorRef | undefined,
  ) {
    super();
  }

  static #onAim(this: AimedDialog<unknown>, _: Event, { dataset }: HTMLElement): void {
    this.called = dataset.part === this.called ? undefined : (dataset.part as Part);
    void this.render();
  }

  protected get targetPlan(): BodyPlan {
    return toCharacter(world.actor(this.target?.actor ?? ""))?.plan ?? PLANS.humanoid;
  }

  #listCandidates(): Candidate[] {
    const { target } = this;
    const all = listCandidates(this.attacker);
    const listed = !target || all.some(({ who }) => getRefId(who) === getRefId(target));
    return listed ? all : [{ who: target, name: createParticipant(world, target).name }, ...all];
  }

  #measureRange(who: ActorRef | undefined): number | null {
    return rangeBetween(world, this.attacker.token, who?.token);
  }

  protected readAim(): void {
    this.target = this.#listCandidates().find(({ who }) => getRefId(who) === this.field("target"))?.who;
    this.metres = this.number("metres", this.metres, { max: LIMITS.metres });
  }

  /** Nearest first. */
  #prepareTargetSelect(): SelectView {
    const { target } = this;
    const candidates = sortBy(this.#listCandidates(), [({ who }) => this.#measureRange(who) ?? Infinity]);
    const options = candidates.map((candidate) => {
      const value = getRefId(candidate.who);
      const name = markGivenUp(candidate.name, candidate.who);
      const metres = this.#measureRange(candidate.who);
      const label = metres === null ? name : t("KTB.attack.nameAt", { name, metres: roundMetres(metres) });
      return { value, label, selected: target !== undefined && value === getRefId(target) };
    });
    if (!target) options.unshift(createBlankOption(t("KTB.attack.choose")));
    return { name: "target", label: t("KTB.attack.target"), options };
  }

  #prepareFigure(chosen: Part | undefined, pickable: boolean, showsCosts: boolean): FigureView | null {
    const { target } = this;
    const character = target && toCharacter(world.actor(target.actor));
    if (!character) return null;
    const pick = (part: Part): PartPick => {
      const offer = {
        selected: part === (chosen && getNearestPart(character.plan, chosen).id),
        mark: showsCosts ? formatSigned(getCalledShotDice(character, part)) : undefined,
      };
      const rejection = validatePart(character, part);
      if (!rejection) return offer;
      const reason = describeRejection(rejection);
      // A covered Part stays pickable, since the GM may allow it.
      return isPartCleaved(character, part) ? { ...offer, why: reason } : { ...offer, hint: reason };
    };
    return prepareFigureContext(
      { ...getFigureState(character), name: createParticipant(world, target).name },
      { size: "compact", facing: "left", ...(pickable && { action: "aim", pick }) },
    );
  }

  /** `costs` shows the dice that calling each Part takes. */
  protected prepareAim(part: Part | undefined, { pickable = true, costs = true } = {}): AimView {
    const asksDistance = this.target !== undefined && this.#measureRange(this.target) === null;
    const label = t("KTB.attack.distance");
    const distance: InputView = { name: "metres", label, value: this.metres, inputMode: "decimal", placeholder: "–" };
    return {
      target: this.#prepareTargetSelect(),
      distance: asksDistance ? distance : null,
      figure: this.#prepareFigure(part, pickable, costs),
    };
  }
}
