import { armorShape, gearShape, sectShape, technickShape, weaponShape } from "../../rules/character/types";
import { SystemModel } from "../model";

export class WeaponModel extends SystemModel<Item.Implementation> {
  static override subtype = "weapon";
  static override shape = weaponShape;
}

export class ArmorModel extends SystemModel<Item.Implementation> {
  static override subtype = "armor";
  static override shape = armorShape;
}

export class SectModel extends SystemModel<Item.Implementation> {
  static override subtype = "cultivation";
  static override shape = sectShape;
}

export class TechnickModel extends SystemModel<Item.Implementation> {
  static override subtype = "technick";
  static override shape = technickShape;
}

export class GearModel extends SystemModel<Item.Implementation> {
  static override subtype = "gear";
  static override shape = gearShape;
}
