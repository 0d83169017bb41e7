import { onTableChange } from "../../../apps/cards";
import { registerSheet } from "../../../apps/sheets/offer";
import { simpleSheet } from "../../../apps/sheets/simple-sheet";
import { actorView } from "../../../documents/views";
import { write } from "../../../documents/write";
import { world } from "../../../referee";
import { forceOf } from "../rules/force";
import { suggestedRatings } from "../rules/ratings";
import { CHAMPION, CHARM, EFFECTS, UNIT, type UnitData } from "../rules/stored";
import { forceContext } from "./context";
import { giveOrders } from "./dialog";

type Owner = { document: Actor.Implementation };

function unitOf(actor: Actor.Implementation): UnitData {
  return actor._source.system as unknown as UnitData;
}

const ACTIONS = {
  orders(this: Owner, _event: MouseEvent, { dataset }: HTMLElement): unknown {
    return giveOrders(this.document, dataset.order);
  },
  suggest(this: Owner): unknown {
    return write(this.document, { "system.ratings": suggestedRatings(unitOf(this.document)) });
  },
};

function actorContext(actor: Actor.Implementation): object {
  const force = forceOf(actorView(actor), world);
  return {
    force: forceContext(force),
    track: [0, ...(force?.levels ?? [])],
    suggested: force?.isUnit && suggestedRatings(unitOf(actor)),
    commanders: game.actors
      .filter(({ type, isOwner, uuid }) => type === CHAMPION && (isOwner || uuid === unitOf(actor).commander))
      .map(({ uuid, name }) => ({ value: uuid, label: name, selected: uuid === unitOf(actor).commander })),
    inPlay: !actor.pack,
  };
}

function sheetOf(base: object, name: string, width: number, more: (document: never) => object): new () => Owner {
  const layout = { template: `heavenly-weapons/${name}`, width, classes: ["ktb-item"], actions: ACTIONS };
  return class HeavenlySheet extends simpleSheet(base as new () => Owner, layout) {
    details(): object {
      return more(this.document as never);
    }
  };
}

export function registerSheets(): void {
  const { sheets, instances } = foundry.applications;
  const ForceSheet = sheetOf(sheets.ActorSheetV2, "force", 680, actorContext);
  const CharmSheet = sheetOf(sheets.ItemSheetV2, "charm", 520, () => ({ kinds: EFFECTS }));
  registerSheet(Actor, ForceSheet, [UNIT, CHAMPION]);
  registerSheet(Item, CharmSheet, [CHARM]);
  // A sheet also shows its commander's traits, and what the battle has done to its DVs.
  onTableChange(() => {
    for (const app of instances.values()) if (app instanceof ForceSheet) void app.render();
  });
}
