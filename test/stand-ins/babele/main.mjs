/* global Hooks, game */
// Stands in for Babele 2.8. Like it, this takes mappings only during its own hook, and starts from dnd5e's paths.

const mappings = {
  Actor: { name: "name", description: "system.details.biography.value" },
  Item: { name: "name", description: "system.description.value" },
};
const converters = {};
let isOpen = false;

const read = (data, path) => path.split(".").reduce((value, key) => value?.[key], data);

function write(data, path, value) {
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((parent, key) => (parent[key] ??= {}), data)[last] = value;
}

function checkOpen() {
  if (!isOpen) throw new Error("Register during babele.init.");
}

const babele = {
  registerConverters(added) {
    checkOpen();
    Object.assign(converters, added);
  },
  registerMapping(added) {
    checkOpen();
    for (const [type, fields] of Object.entries(structuredClone(added))) Object.assign(mappings[type], fields);
  },

  /** The entry that a translator starts from. */
  extract(type, data) {
    const fields = Object.entries(mappings[type]).map(([field, { path = mappings[type][field], converter }]) => {
      const value = read(data, path);
      return [field, converter ? converters[converter].extract(value, data) : value];
    });
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  },

  /** A path that the document lacks is skipped. A converter runs whether or not its field has a translation. */
  translate(type, data, entry) {
    const translated = structuredClone(data);
    for (const [field, { path = mappings[type][field], converter }] of Object.entries(mappings[type])) {
      const value = read(data, path);
      if (value === undefined || value === null) continue;
      const result = converter ? converters[converter](value, entry[field], data) : entry[field];
      if (result !== undefined && typeof result === typeof value) write(translated, path, result);
    }
    write(translated, "flags.babele", { translated: true, originalName: data.name });
    return translated;
  },
};

Hooks.once("init", () => {
  game.babele = babele;
  isOpen = true;
  Hooks.callAll("babele.init", babele);
  isOpen = false;
});
