// What an entry of each kind of document may say. Foundry prunes a misspelt field in silence, so these are strict.
import * as v from "valibot";

const Text = v.pipe(v.string(), v.nonEmpty("Must not be empty"));
const Data = v.record(v.string(), v.unknown());
const Image = v.pipe(v.string(), v.regex(/^portraits\/[\w-]+\.svg$/, "An image is an SVG in portraits/"));
const Integer = v.pipe(v.number(), v.integer());

export const ItemShape = v.strictObject({ name: Text, type: Text, img: Image, system: Data });

export const ActorShape = v.strictObject({
  ...ItemShape.entries,
  /** Item entries by ref, each with the changes to its `system`. */
  items: v.optional(v.record(v.string(), v.nullable(Data)), {}),
  prototypeToken: v.optional(
    v.partial(
      v.strictObject({
        actorLink: v.boolean(),
        appendNumber: v.boolean(),
        disposition: v.picklist([-2, -1, 0, 1]),
        displayName: v.picklist([0, 10, 20, 30, 40, 50]),
        displayBars: v.picklist([0, 10, 20, 30, 40, 50]),
        width: v.number(),
        height: v.number(),
        lockRotation: v.boolean(),
        bar1: v.strictObject({ attribute: v.string() }),
        sight: v.strictObject({ enabled: v.boolean() }),
      }),
    ),
    {},
  ),
});

export const JournalShape = v.strictObject({
  name: Text,
  pages: v.record(v.string(), v.strictObject({ name: Text, text: Text })),
});

export const TableShape = v.strictObject({
  name: Text,
  img: Image,
  description: Text,
  formula: v.pipe(v.string(), v.regex(/^\d+d\d+$/, "A formula is plain dice, such as 2d6")),
  results: v.array(
    v.strictObject({
      range: v.strictTuple([Integer, Integer]),
      name: Text,
      description: v.optional(v.string(), ""),
      img: v.optional(Image),
    }),
  ),
});

const Square = v.strictTuple([Integer, Integer]);

export const SceneShape = v.strictObject({
  size: Square,
  /** Each is a line through these corners. */
  walls: v.array(v.pipe(v.array(Square), v.minLength(2))),
  groups: v.array(
    v.strictObject({
      wave: v.optional(v.strictObject({ cut: v.nullable(Integer), telegraph: Text })),
      /** The squares of each actor's tokens, by the actor's key. */
      tokens: v.record(v.string(), v.array(Square)),
    }),
  ),
});

export const AdventureShape = v.strictObject({
  name: Text,
  img: v.pipe(v.string(), v.regex(/^maps\/[\w-]+\.svg$/, "A map is an SVG in maps/")),
  caption: Text,
  description: Text,
  /** Each is the actor entry `from`, with any changes. */
  actors: v.record(v.string(), v.looseObject({ from: Text })),
  scene: SceneShape,
});

export const MacroShape = v.strictObject({ name: Text, img: Image, command: Text });
