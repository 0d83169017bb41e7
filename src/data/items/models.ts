import type { Schema } from "../fields";
import { SystemModel } from "../model";
import { armorSchema, gearSchema, sectSchema, technickSchema, weaponSchema } from "./schema";

export class WeaponModel extends SystemModel<Item.Implementation> {
  static override subtype = "weapon";

  static override defineSchema(): Schema {
    return weaponSchema();
  }
}

export class ArmorModel extends SystemModel<Item.Implementation> {
  static override subtype = "armor";

  static override defineSchema(): Schema {
    return armorSchema();
  }
}

export class SectModel extends SystemModel<Item.Implementation> {
  static override subtype = "cultivation";

  static override defineSchema(): Schema {
    return sectSchema();
  }
}

export class TechnickModel extends SystemModel<Item.Implementation> {
  static override subtype = "technick";

  static override defineSchema(): Schema {
    return technickSchema();
  }
}

export class GearModel extends SystemModel<Item.Implementation> {
  static override subtype = "gear";

  static override defineSchema(): Schema {
    return gearSchema();
  }
}
