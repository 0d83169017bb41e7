import { SystemModel } from "../../../api/toolkit/data";
import { WHEEL } from "../rules/state";

/** A Combat timed by the Wheel. Players cannot write a Combat, so its battle is kept on a card. */
export class WheelModel extends SystemModel<Combat.Implementation> {
  static override subtype = WHEEL;
}
