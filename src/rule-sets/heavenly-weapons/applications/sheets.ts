import {
  ActorSheetBase,
  ItemSheetBase,
  defineSheetParts,
  findActingActor,
  getActorRef,
  onGameChange,
  registerSheet,
  startRun,
  updateDocument,
} from "../../../api/toolkit/applications";
import { suggestRatings } from "../rules/ratings";
import { warRestWorkflow } from "../rules/rest";
import { CHAMPION, CHARM, UNIT, type CharmData, type UnitData } from "../rules/types";
import { openAttackDialog } from "./attack-dialog";
import { openDeclarationDialog } from "./declaration-dialog";
import { prepareCharmSheet, prepareForceSheet, type CharmSheetView, type ForceSheetView } from "./sheet-context";

// Worlds store a chosen sheet by its class's name, which is the same for both.
const ForceSheet = class HeavenlySheet extends ActorSheetBase {
  static override DEFAULT_OPTIONS = {
    classes: ["ktb-item"],
    position: { width: 680 },
    actions: {
      attack(this: HeavenlySheet): Promise<void> {
        return openAttackDialog(this.actor);
      },
      declare(this: HeavenlySheet): Promise<void> {
        return openDeclarationDialog(this.actor);
      },
      async rest(this: HeavenlySheet): Promise<void> {
        const actor = findActingActor(this.actor);
        if (actor) await startRun(warRestWorkflow, { champions: [getActorRef(actor)] });
      },
      suggest(this: HeavenlySheet): Promise<void> {
        return updateDocument(this.actor, { "system.ratings": suggestRatings(this.#unit) });
      },
    },
  };

  static override PARTS = defineSheetParts("rule-sets/heavenly-weapons/force");

  protected override readonly undoablePaths = ["system.damage"];

  get #unit(): UnitData {
    return this.actor._source.system as unknown as UnitData;
  }

  protected override templateData(): ForceSheetView | null {
    return prepareForceSheet(this.actor, this.isEditable);
  }
};

const CharmSheet = class HeavenlySheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = { classes: ["ktb-item"], position: { width: 520 } };

  static override PARTS = defineSheetParts("rule-sets/heavenly-weapons/charm");

  protected override templateData(): CharmSheetView {
    return prepareCharmSheet(this.item._source.system as unknown as CharmData);
  }
};

export function registerWarSheets(): void {
  registerSheet(Actor, ForceSheet, [UNIT, CHAMPION]);
  registerSheet(Item, CharmSheet, [CHARM]);
  // A sheet also shows its commander's traits, and what the battle has done to its DVs.
  onGameChange(() => {
    for (const app of foundry.applications.instances.values()) if (app instanceof ForceSheet) void app.render();
  });
}
