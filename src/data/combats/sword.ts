import { SWORD } from "../../rules/sword-state/state";
import { SystemModel } from "../model";

/** A Combat timed by Swords and Cuts. Players cannot write a Combat, so each Sword is kept on a card of its own. */
export class SwordCombatModel extends SystemModel<Combat.Implementation> {
  static override subtype = SWORD;
}
