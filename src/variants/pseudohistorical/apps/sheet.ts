import { whoIs } from "../../../apps/attack/people";
import { personOf } from "../../../apps/cards";
import { optionsOf } from "../../../apps/shared/options";
import { confirmDelete, effectRows, openSheet } from "../../../apps/sheets/effects";
import { SystemSheetMixin, proseContext } from "../../../apps/sheets/sheet-mixin";
import { editByRule } from "../../../documents/edit";
import { actorView } from "../../../documents/views";
import { write } from "../../../documents/write";
import { world } from "../../../referee";
import { refuse } from "../../../rules/procedure/procedure";
import { templatePath } from "../../../system";
import { signed, t, warn } from "../../../text";
import { handsOn, weaponOf, wear, wield } from "../rules/arms";
import {
  ARMOR,
  HANDS,
  STATES,
  WEAPON,
  afterRest,
  bleeds,
  fighterOf,
  holderOf,
  newInjury,
  type Fighter,
  type Injury,
} from "../rules/fighter";
import { isSided } from "../rules/injuries";
import { combatModifiers, injuryModifiers, sumOf } from "../rules/modifiers";
import { GO_DOWN_TABLE, INJURIES, numbersOf } from "../rules/tables";
import { BoutDialog } from "./attack-dialog";
import { rollCharacter } from "./backgrounds";
import { startBout } from "./rolls";
import { injuryName, modifiersText } from "./words";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

interface Click {
  actor: Actor.Implementation;
  fighter: Fighter;
  item: Item.Implementation | undefined;
  data: DOMStringMap;
  event: MouseEvent;
}

function setInjuries({ actor }: Click, injuries: Injury[]): Promise<void> {
  return write(actor, { "system.injuries": injuries });
}

const CLICKS: Record<string, (click: Click) => unknown> = {
  attack: ({ actor, item, event }) => new BoutDialog(actor, item?.id ?? undefined).open(event.shiftKey),
  bout: ({ actor, data }) => startBout({ mode: data.mode as "check", who: whoIs(actor) }),
  background: ({ actor }) => rollCharacter(actor),
  clear: ({ actor, data }) => write(actor, { [`system.${data.field}`]: "" }),
  /** Readies a weapon in `data.hand`, or puts on armour; a second click puts it away. */
  ready({ actor, fighter, item, data }) {
    const [weapon, hand] = [weaponOf(fighter, item?.id), HANDS.find((each) => each === data.hand)];
    const armor = fighter.armor.find(({ id }) => id === item?.id);
    return editByRule(actor, (draft) => {
      if (weapon && hand && handsOn(weapon).includes(hand)) draft.set(weapon.uuid, "system.place", "stowed");
      else if (weapon) wield(draft, fighter, weapon, hand);
      else if (armor?.system.worn) draft.set(armor.uuid, "system.worn", false);
      else if (armor) wear(draft, fighter, armor);
    });
  },
  deleteItem: ({ item, event }) => item && confirmDelete(item, event),
  addInjury: (click) => setInjuries(click, [...click.fighter.system.injuries, newInjury("battered")]),
  heal: (click) => setInjuries(click, click.fighter.system.injuries.toSpliced(Number(click.data.index), 1)),
  rest: (click) => setInjuries(click, afterRest(click.fighter.system.injuries)),
};

function injuryContext(injury: Injury): object {
  const { kind, side, fingers } = injury;
  return {
    ...injury,
    name: injuryName(kind, side, fingers),
    kinds: optionsOf(INJURIES, kind, (each) => injuryName(each, undefined, each === kind ? fingers : 1)),
    sides: isSided(kind) && optionsOf(HANDS, side, "KTB.pseudo.place."),
    bleeds: bleeds(newInjury(kind)),
    lasting: GO_DOWN_TABLE.some((each) => each === kind),
  };
}

function fighterContext(actor: Actor.Implementation, fighter: Fighter): object {
  const numbers = numbersOf(world);
  const rows = (type: string): object[] =>
    fighter.items
      .filter((item) => item.type === type)
      .map((item) => {
        const weapon = weaponOf(fighter, item.id);
        const modifiers = weapon && combatModifiers(fighter, weapon, numbers);
        return {
          ...item,
          img: actor.items.get(item.id)?.img,
          hands: HANDS.map((hand) => ({ hand, on: !!weapon && handsOn(weapon).includes(hand) })),
          total: modifiers && signed(sumOf(modifiers)),
          modifiers: modifiersText(modifiers),
        };
      });
  const holder = (hold: "grappledBy" | "atMercyOf"): unknown =>
    holderOf(fighter, hold, world) && personOf({ actor: fighter.system[hold] }).name;
  const check = injuryModifiers(fighter, numbers);
  return {
    weapons: rows(WEAPON),
    armor: rows(ARMOR),
    states: optionsOf(STATES, fighter.system.state, "KTB.pseudo.state."),
    injuries: fighter.system.injuries.map(injuryContext),
    check: { total: signed(sumOf(check)), modifiers: modifiersText(check), down: numbers.down },
    grappledBy: holder("grappledBy"),
    atMercyOf: holder("atMercyOf"),
  };
}

class SheetBase<Context extends ActorSheetV2.RenderContext = ActorSheetV2.RenderContext> extends SystemSheetMixin(
  foundry.applications.api.HandlebarsApplicationMixin(ActorSheetV2),
)<Context> {}

export class PseudoSheet extends SheetBase {
  static override DEFAULT_OPTIONS: ActorSheetV2.DefaultOptions = {
    classes: ["ktb-sheet", "ktb-pseudo-sheet"],
    position: { width: 760 },
    actions: Object.fromEntries([...Object.keys(CLICKS), "openItem"].map((name) => [name, PseudoSheet.#act])),
  };

  static override PARTS = {
    sheet: { template: templatePath("pseudohistorical/sheet") },
    story: { template: templatePath("sheets/story") },
  };

  protected override async _prepareContext(options: never): Promise<ActorSheetV2.RenderContext> {
    const { actor, isEditable: editing } = this;
    const fighter = !actor.limited && fighterOf(actorView(actor));
    return Object.assign(await super._prepareContext(options), fighter && fighterContext(actor, fighter), {
      name: actor.name,
      img: actor.img,
      limited: !fighter,
      editing,
      stored: actor._source.system,
      effects: effectRows(actor),
      story: [await proseContext(actor, "system.biography", t("KTB.sheet.biography"), editing)],
    });
  }

  /** What is dropped here arrives put away, so that no hand holds two things. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    if (item.parent === this.actor) return super._onDropItem(event, item);
    if (item.type !== WEAPON && item.type !== ARMOR)
      return (warn(refuse("pseudo.foreignItem", { name: item.name })), null);
    const stowed = item.type === WEAPON ? { place: "stowed" as const } : { worn: false };
    const { system, ...data } = item.toObject();
    await this.actor.createEmbeddedDocuments("Item", [{ ...data, system: { ...system, ...stowed } }]);
    return null;
  }

  static async #act(this: PseudoSheet, event: MouseEvent, target: HTMLElement): Promise<void> {
    const { actor } = this;
    const fighter = fighterOf(actorView(actor));
    const item = actor.items.get(target.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
    const handler = CLICKS[target.dataset.action ?? ""];
    if (!handler) openSheet(item);
    else if (fighter && this.isEditable) await handler({ actor, fighter, item, event, data: target.dataset });
  }
}
