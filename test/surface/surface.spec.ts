import { expect, test } from "../support";
import { listBrokenPins, type Surface } from "./pins";

function registered(): Surface {
  const surface: Surface = {};
  const add = (group: string, ...names: string[]) => (surface[group] ??= []).push(...names);
  const ours = (keys: Iterable<string>) => [...keys].flatMap((key) => /^kill-the-buddha\.(.+)/.exec(key)?.[1] ?? []);
  const choicesOf = ({ choices = [] }) => (Array.isArray(choices) ? choices : Object.keys(choices ?? {}));

  function walk(path: string, field) {
    const choices = choicesOf(field);
    if (choices.length > 0) add(path, ...choices.map((choice) => JSON.stringify(choice)));
    if (field instanceof foundry.data.fields.ArrayField) walk(`${path}[]`, field.element);
    // A keyed field, such as a fighter's Parts, offers the keys that it starts with.
    const keys = field instanceof foundry.data.fields.TypedObjectField ? Object.keys(field.getInitialValue({})) : [];
    const fields = field.fields ?? Object.fromEntries(keys.map((key) => [key, field.element]));
    for (const [name, inner] of Object.entries(fields)) {
      add(path, name);
      walk(`${path}.${name}`, inner);
    }
  }

  add("api", ...Object.keys(game.system.api));
  add("menus", ...ours(game.settings.menus.keys()));
  add("keybindings", ...ours(game.keybindings.actions.keys()));
  add("compendia", ...ours(game.packs.keys()));
  add("rolls", ...CONFIG.Dice.rolls.map(({ name }) => name));
  add("statuses", ...CONFIG.statusEffects.map(({ id }) => id));
  for (const key of ours(game.settings.settings.keys())) {
    const setting = game.settings.settings.get(`kill-the-buddha.${key}`);
    add(`${setting.scope} settings`, key);
    walk(`setting ${key}`, setting);
  }
  for (const [name, types] of Object.entries<object>(game.system.documentTypes)) {
    for (const type of Object.keys(types)) {
      add(`sheets of ${name}.${type}`, ...ours(Object.keys(CONFIG[name].sheetClasses?.[type] ?? {})));
      walk(`${name}.${type} system`, CONFIG[name].dataModels[type].schema);
    }
  }
  // Cover may name any body's Parts, so its field has no choices. It must keep the humanoid's.
  for (const type of ["wanderer", "goon"]) {
    const covered = surface[`Actor.${type} system.parts`];
    const { system } = new Actor.implementation({ name: type, type, system: { conditions: { covered } } });
    add(`Actor.${type} system.conditions.covered[]`, ...system.conditions.covered.map((id) => JSON.stringify(id)));
  }
  return surface;
}

test("the built package keeps its settings, API, class names and data paths", async ({ table }) => {
  const gm = await table.join("gm", { noCanvas: true });
  const derived = await gm.evaluate(() => {
    const { flattenObject } = foundry.utils;
    const pathsOf = (type: string) => {
      const { system } = new Actor.implementation({ name: type, type });
      const stored = flattenObject(system.toObject());
      const { vitality, morale, movement, parts } = system;
      return Object.keys(flattenObject({ vitality, morale, movement, parts })).filter((path) => !(path in stored));
    };
    return Object.fromEntries(["wanderer", "goon"].map((type) => [`Actor.${type} derived`, pathsOf(type)]));
  });
  expect(listBrokenPins("package.txt", { ...(await gm.evaluate(registered)), ...derived })).toEqual([]);
});
