import { FieldSheet } from "../../../applications/sheets/field-sheet";
import { GUARDS, SKILLS, USES } from "../rules/fighter";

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
}
