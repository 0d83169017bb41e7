import { FieldSheet } from "../../../api/toolkit/applications";
import { GUARDS, SKILLS, USES, type PseudoWeaponData } from "../rules/fighter";

const MISSILE_INPUTS = ["system.missiles.value", "system.range"];

export class PseudoItemSheet extends FieldSheet {
  protected readonly words = "KTB.pseudo";
  protected readonly fields = {
    skill: SKILLS,
    use: USES,
    hands: [0, 1, 2],
    reach: null,
    injury: null,
    "missiles.value": null,
    range: null,
    guard: GUARDS,
    armorClass: null,
    damage: [0, 1, 2],
    backup: null,
  };

  /** A melee weapon has no missiles or range to show. */
  protected override templateData(): ReturnType<FieldSheet["templateData"]> {
    const context = super.templateData();
    const { use } = this.document._source.system as Partial<PseudoWeaponData>;
    if (use !== "melee") return context;
    return { ...context, inputs: context.inputs.filter(({ name }) => !MISSILE_INPUTS.includes(name)) };
  }
}
