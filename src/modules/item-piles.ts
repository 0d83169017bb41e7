/** Item Piles trades weapons, armour, gear and Mag. */
import { leaveDropsToModule } from "../applications/things/drops";
import { ArmorModel, WeaponModel } from "../data/items/models";
import { getPath } from "../engine/workflow/paths";
import { getSystemPath } from "../foundry/system";
import { t } from "../foundry/text";
import { STASH, THING_TYPES, getStowedState } from "../rules/character/things";
import * as shape from "../rules/shapes";

interface ItemPiles {
  API: { addSystemIntegration(settings: object): void };
}

interface ItemData {
  _id?: string;
  type?: string;
  system?: { quantity?: number };
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "item-piles-ready": () => void;
      "item-piles-preAddItems": (actor: unknown, itemsToCreate: ItemData[]) => void;
      "item-piles-preTradeItems": (
        seller: unknown,
        sold: unknown,
        buyer: unknown,
        bought: { itemsToCreate: ItemData[] },
      ) => void;
    }
  }
}

/** Raise it with any change to the settings below. Item Piles then writes them over the world's. */
const SETTINGS_VERSION = "1.0.0";

/** Each has its own rounds, Durability or spent Soak, so two never make a stack. */
const SINGLE_MODELS = [WeaponModel, ArmorModel];
const SINGLE_TYPES = SINGLE_MODELS.map(({ subtype }) => subtype);

/** Item Piles reads a missing quantity as 0, and "Take all" would then delete the item without giving it to anyone. */
function addQuantityOfOne(): void {
  for (const model of SINGLE_MODELS) {
    Object.assign(model, { shape: shape.object({ ...model.shape.fields, quantity: shape.integer(1, 1, 1) }) });
  }
}

/** Three swords from a merchant come as one item with a quantity of 3. Item Piles creates what is left in this list. */
function splitIntoSingles(items: ItemData[]): void {
  for (const item of items.filter(({ type = "" }) => SINGLE_TYPES.includes(type))) {
    const quantity = item.system?.quantity ?? 1;
    item.system = { ...item.system, quantity: 1 };
    for (let made = 1; made < quantity; made++) items.push({ ...structuredClone(item), _id: foundry.utils.randomID() });
  }
}

/** Item Piles also tries this on an empty object. */
function stow(item: ItemData): ItemData {
  return { ...item, system: { ...item.system, ...getStowedState(item.type ?? "") } };
}

function createSettings(): object {
  const untradedTypes = Item.TYPES.filter((type) => !THING_TYPES.includes(type));
  const gearTraits = ["description", "price", "ammunition", "durability.value", "durability.max"];
  return {
    VERSION: SETTINGS_VERSION,
    ACTOR_CLASS_TYPE: STASH,
    ITEM_CLASS_LOOT_TYPE: "gear",
    ITEM_CLASS_WEAPON_TYPE: "weapon",
    ITEM_CLASS_EQUIPMENT_TYPE: "armor",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    ITEM_FILTERS: [
      { path: "type", filters: untradedTypes.join(",") },
      { path: "system.natural", filters: "true" },
    ],
    ITEM_SIMILARITIES: ["name", "type", ...gearTraits.map((path) => `system.${path}`)],
    UNSTACKABLE_ITEM_TYPES: SINGLE_TYPES,
    ITEM_TRANSFORMER: stow,
    CURRENCIES: [
      {
        type: "attribute",
        name: "KTB.modules.mag",
        img: getSystemPath("portraits/two-coins.svg"),
        abbreviation: t("KTB.things.coins", { coins: "{#}" }),
        data: { path: "system.purse" },
        primary: true,
        exchangeRate: 1,
      },
    ],
    // There are no fractions of a Mag.
    CURRENCY_DECIMAL_DIGITS: 1,
  };
}

/** Call during `init`, before any item is built. */
export function registerItemPiles(): void {
  if (!game.modules.get("item-piles")?.active) return;
  addQuantityOfOne();
  leaveDropsToModule((actor) => getPath(actor.flags, "item-piles.data.enabled") === true);
  Hooks.once("item-piles-ready", () => {
    (game as unknown as { itempiles: ItemPiles }).itempiles.API.addSystemIntegration(createSettings());
  });
  Hooks.on("item-piles-preAddItems", (_actor, items) => splitIntoSingles(items));
  Hooks.on("item-piles-preTradeItems", (_seller, _sold, _buyer, bought) => splitIntoSingles(bought.itemsToCreate));
}
