import { range } from "es-toolkit";
import { snapshotCharacter } from "../../documents/actor-snapshots";
import { editWithUndo } from "../../documents/edit";
import { updateDocument } from "../../documents/write";
import { reject } from "../../engine/workflow/workflow";
import { getPartLabel } from "../../foundry/part-label";
import { getTemplatePath } from "../../foundry/system";
import { t, warn } from "../../foundry/text";
import { world } from "../../referee";
import {
  MAX_PARTS,
  createPart,
  createPartId,
  findPart,
  type BodyPlan,
  type PlanPart,
  type Role,
} from "../../rules/body/parts";
import { PLANS, type PlanId } from "../../rules/body/plans";
import { changePlan, identifyPlan, validatePlan } from "../../rules/character/change-plan";
import { listMissingParts } from "../../rules/character/defaults";
import type { Rank } from "../../rules/strikes/strikes";
import { FormWindow } from "../api/form";
import { prepareBodyPlan, toPlanChange, type BodyPlanView, type DraftRow } from "./context/body-plan";

/** Picks a shipped body plan for one fighter, or edits its Parts. Nothing is written until Save. */
export class BodyPlanEditor extends FormWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["ktb-body-plan"],
    position: { width: 920 },
    actions: { addPart: BodyPlanEditor.#onAddPart, removePart: BodyPlanEditor.#onRemovePart },
  };

  static override PARTS = { form: { template: getTemplatePath("sheets/body-plan") } };

  #rows: DraftRow[] = [];
  #nextKey = 0;
  /** What the menu of plans was last known to show, so that only a new choice replaces the rows. */
  #shownPlan: PlanId | undefined;

  constructor(private readonly actor: Actor.Implementation) {
    super();
    this.#startFrom(snapshotCharacter(actor)?.plan ?? PLANS.humanoid);
  }

  override get title(): string {
    return t("KTB.plan.title", { name: this.actor.name });
  }

  #startFrom(plan: BodyPlan): void {
    this.#rows = plan.map((part) => ({ key: this.#nextKey++, part, origin: part.id }));
  }

  #readPart({ key, part }: DraftRow): PlanPart {
    const name = this.field(`name-${key}`);
    if (name === undefined) return part;
    return {
      // An untouched name keeps its id, in whatever language it is shown.
      id: name === getPartLabel(part.id) ? part.id : createPartId(name),
      role: this.field<Role>(`role-${key}`) ?? part.role,
      levels: Number(this.field(`levels-${key}`)),
      strike: this.field<Rank>(`strike-${key}`) ?? part.strike,
      penalty: Number(this.field(`penalty-${key}`)),
      weight: Number(this.field(`weight-${key}`)),
      vital: this.field(`vital-${key}`) === "true",
    };
  }

  protected override read(): void {
    const chosen = this.field<PlanId>("plan");
    if (chosen && chosen !== this.#shownPlan) {
      const own = snapshotCharacter(this.actor)?.plan ?? PLANS.humanoid;
      if (chosen !== "custom") this.#startFrom(PLANS[chosen]);
      else if (identifyPlan(own) === "custom") this.#startFrom(own);
    }
    this.#shownPlan = chosen;
    this.#rows = this.#rows.map((row) => ({ ...row, part: this.#readPart(row) }));
  }

  override async _prepareContext(): Promise<BodyPlanView> {
    return prepareBodyPlan(world, snapshotCharacter(this.actor), this.#rows);
  }

  override async _onRender(context: object, options: object): Promise<void> {
    this.#shownPlan = this.field<PlanId>("plan");
    await super._onRender(context, options);
  }

  protected override async proceed(): Promise<void> {
    const change = toPlanChange(this.#rows);
    const character = world.actor(this.actor.uuid) && snapshotCharacter(this.actor);
    if (!character) return warn(reject("attack.fighterGone"));
    const rejection = validatePlan(change.plan);
    if (rejection) return warn(rejection);
    await updateDocument(this.actor, listMissingParts(this.actor._source, change.plan));
    await editWithUndo(this.actor, (batch) => changePlan(batch, character, change));
    await this.close({ animate: false });
  }

  static #onAddPart(this: BodyPlanEditor, _: Event, { dataset }: HTMLElement): void {
    if (this.#rows.length >= MAX_PARTS) return;
    const role = dataset.role as Role;
    const name = t(`KTB.plan.role.${role}`);
    const ids = [name, ...range(2, MAX_PARTS + 1).map((number) => `${name} ${number}`)].map(createPartId);
    const id = ids.find((each) => !findPart(toPlanChange(this.#rows).plan, each)) ?? role;
    this.#rows.push({ key: this.#nextKey++, part: createPart(id, role), origin: null });
    void this.render();
  }

  static #onRemovePart(this: BodyPlanEditor, _: Event, { dataset }: HTMLElement): void {
    this.#rows = this.#rows.filter(({ key }) => key !== Number(dataset.row));
    void this.render();
  }
}
