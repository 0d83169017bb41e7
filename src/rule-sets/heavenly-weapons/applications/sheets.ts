import { onGameChange } from "../../../applications/chat";
import { registerSheet } from "../../../applications/sheets/sheet-registration";
import { ActorSheetBase, ItemSheetBase, defineSheetParts } from "../../../applications/sheets/sheet-mixin";
import { snapshotActor } from "../../../documents/actor-snapshots";
import { updateDocument } from "../../../documents/write";
import { world } from "../../../referee";
import { toForce } from "../rules/force";
import { suggestRatings } from "../rules/ratings";
import { CHAMPION, CHARM, UNIT, type UnitData } from "../rules/types";
import { prepareForceContext } from "./context";
import { giveOrders } from "./dialog";

// Worlds store a chosen sheet by its class's name, which is the same for both.
const ForceSheet = class HeavenlySheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["ktb-item"],
    position: { width: 680 },
    actions: {
      orders(this: HeavenlySheet, _event: MouseEvent, { dataset }: HTMLElement): void {
        giveOrders(this.actor, dataset.order);
      },
      suggest(this: HeavenlySheet): Promise<void> {
        return updateDocument(this.actor, { "system.ratings": suggestRatings(this.#unit) });
      },
    },
  };

  static override PARTS = defineSheetParts("rule-sets/heavenly-weapons/force");

  get #unit(): UnitData {
    return this.actor._source.system as unknown as UnitData;
  }

  protected override templateData(): object {
    const force = toForce(snapshotActor(this.actor), world);
    return {
      force: prepareForceContext(force),
      track: [0, ...(force?.levels ?? [])],
      suggested: force?.isUnit && suggestRatings(this.#unit),
      commanders: game.actors.filter(({ type }) => type === CHAMPION),
    };
  }
};

const CharmSheet = class HeavenlySheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = { classes: ["ktb-item"], position: { width: 520 } };

  static override PARTS = defineSheetParts("rule-sets/heavenly-weapons/charm");
};

export function registerWarSheets(): void {
  registerSheet(Actor, ForceSheet, [UNIT, CHAMPION]);
  registerSheet(Item, CharmSheet, [CHARM]);
  // A sheet also shows its commander's traits, and what the battle has done to its DVs.
  onGameChange(() => {
    for (const app of foundry.applications.instances.values()) if (app instanceof ForceSheet) void app.render();
  });
}
