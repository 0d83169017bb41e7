/* global Hooks, game, foundry, CONFIG */
// Stands in for Item Piles 3.3.4: the checks on a system's settings, and how it counts, stacks and moves things.

let settings;
const read = (data, path) => foundry.utils.getProperty(data, path);

function demand(isMet, what) {
  if (!isMet) throw new Error(`addSystemIntegration refuses ${what}.`);
}

function addSystemIntegration(given) {
  const isText = (value) => typeof value === "string";
  for (const name of ["VERSION", "ACTOR_CLASS_TYPE", "ITEM_QUANTITY_ATTRIBUTE", "ITEM_PRICE_ATTRIBUTE"]) {
    demand(isText(given[name]), name);
  }
  demand(
    given.ITEM_FILTERS.every(({ path, filters }) => isText(path) && isText(filters)),
    "ITEM_FILTERS",
  );
  demand([...given.ITEM_SIMILARITIES, ...given.UNSTACKABLE_ITEM_TYPES].every(isText), "a list of paths or types");
  demand(typeof given.ITEM_TRANSFORMER({}) === "object", "ITEM_TRANSFORMER");
  for (const { primary, name, abbreviation, exchangeRate, data } of given.CURRENCIES) {
    const hasWords = [name, abbreviation, data.path].every(isText);
    demand(hasWords && typeof primary === "boolean" && typeof exchangeRate === "number", "CURRENCIES");
  }
  settings = given;
}

/** It reads stored data, and takes a missing quantity for 0. */
const countOf = (data) => Number(read(data, settings.ITEM_QUANTITY_ATTRIBUTE)) || 0;

function canStack({ type }) {
  const blank = new CONFIG.Item.documentClass({ name: type, type }).toObject();
  return read(blank, settings.ITEM_QUANTITY_ATTRIBUTE) !== undefined && !settings.UNSTACKABLE_ITEM_TYPES.includes(type);
}

function isTraded(data) {
  const isFiltered = ({ path, filters }) => filters.split(",").includes(String(read(data, path)));
  return !settings.ITEM_FILTERS.some(isFiltered);
}

const listTraded = (actor) => actor.items.map((item) => item.toObject()).filter(isTraded);

/** What does not join a stack becomes one new item that bears the whole quantity. */
async function receive(actor, arrivals, announce = () => {}) {
  const itemsToCreate = [];
  for (const [source, quantity] of arrivals.filter(([, quantity]) => quantity > 0)) {
    const data = await settings.ITEM_TRANSFORMER(structuredClone(source));
    const isAlike = (other) => settings.ITEM_SIMILARITIES.every((path) => read(other, path) === read(data, path));
    const stack = canStack(data) && listTraded(actor).find(isAlike);
    foundry.utils.setProperty(data, settings.ITEM_QUANTITY_ATTRIBUTE, quantity + (stack ? countOf(stack) : 0));
    if (stack) await actor.items.get(stack._id).update({ [settings.ITEM_QUANTITY_ATTRIBUTE]: countOf(data) });
    else itemsToCreate.push({ ...data, _id: foundry.utils.randomID() });
  }
  announce(itemsToCreate);
  await actor.createEmbeddedDocuments("Item", itemsToCreate, { keepId: true });
}

async function pay(from, to, coins) {
  const { path } = settings.CURRENCIES[0].data;
  await from.update({ [path]: read(from, path) - coins });
  await to.update({ [path]: read(to, path) + coins });
}

const API = {
  addSystemIntegration,

  /** The source loses every traded item, and the target gains as many of each as were counted. */
  async transferEverything(from, to) {
    const items = listTraded(from);
    await from.deleteEmbeddedDocuments(
      "Item",
      items.map(({ _id }) => _id),
    );
    await receive(
      to,
      items.map((data) => [data, countOf(data)]),
    );
    await pay(from, to, read(from, settings.CURRENCIES[0].data.path));
  },

  /** From a merchant whose stock has no end. */
  async tradeItems(merchant, buyer, [{ item, quantity }]) {
    await receive(buyer, [[item.toObject(), quantity]], (itemsToCreate) =>
      Hooks.call("item-piles-preTradeItems", merchant, {}, buyer, { itemsToCreate }),
    );
    await pay(buyer, merchant, quantity * read(item, settings.ITEM_PRICE_ATTRIBUTE));
  },

  addItems(actor, [{ item, quantity }]) {
    return receive(actor, [[item.toObject(), quantity]], (items) => Hooks.call("item-piles-preAddItems", actor, items));
  },
};

Hooks.once("init", () => {
  game.modules.set("item-piles", { id: "item-piles", active: true });
  game.itempiles = { API, drops: [] };
});

Hooks.once("ready", () => {
  Hooks.on("dropCanvasData", (_canvas, data) => void game.itempiles.drops.push(data.uuid));
  Hooks.callAll("item-piles-ready");
});
