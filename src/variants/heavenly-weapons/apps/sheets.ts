import { onTableChange } from "../../../apps/cards";
import { registerSheet } from "../../../apps/sheets/offer";
import { ActorSheetBase, ItemSheetBase, sheetParts } from "../../../apps/sheets/sheet-mixin";
import { actorView } from "../../../documents/views";
import { write } from "../../../documents/write";
import { world } from "../../../referee";
import { forceOf } from "../rules/force";
import { suggestedRatings } from "../rules/ratings";
import { CHAMPION, CHARM, UNIT, type UnitData } from "../rules/stored";
import { forceContext } from "./context";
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
        return write(this.actor, { "system.ratings": suggestedRatings(this.#unit) });
      },
    },
  };

  static override PARTS = sheetParts("heavenly-weapons/force");

  get #unit(): UnitData {
    return this.actor._source.system as unknown as UnitData;
  }

  protected override templateData(): object {
    const force = forceOf(actorView(this.actor), world);
    return {
      force: forceContext(force),
      track: [0, ...(force?.levels ?? [])],
      suggested: force?.isUnit && suggestedRatings(this.#unit),
      commanders: game.actors.filter(({ type }) => type === CHAMPION),
    };
  }
};

const CharmSheet = class HeavenlySheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = { classes: ["ktb-item"], position: { width: 520 } };

  static override PARTS = sheetParts("heavenly-weapons/charm");
};

export function registerSheets(): void {
  registerSheet(Actor, ForceSheet, [UNIT, CHAMPION]);
  registerSheet(Item, CharmSheet, [CHARM]);
  // A sheet also shows its commander's traits, and what the battle has done to its DVs.
  onTableChange(() => {
    for (const app of foundry.applications.instances.values()) if (app instanceof ForceSheet) void app.render();
  });
}
