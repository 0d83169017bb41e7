/** What a scene holds besides tokens. */
import { CONST } from "../../common/constants";
import { type Data, asData } from "../../common/objects";
import type { Schema } from "../data/container-fields";
import { ArrayField, ColorField, ObjectField, SchemaField, SetField, TypedSchemaField } from "../data/fields";
import type { Point } from "../grid/base";
import { onlyIn, session } from "../session";
import { Document } from "./document";
import { author, common, flag, name, number, text } from "./schema";

export class WallDocument extends Document {
  static override documentName = "Wall";

  declare c: [number, number, number, number];
  declare move: number;
  declare door: number;
  declare ds: number;

  static override defineSchema(): Schema {
    const choice = (initial: number, values: Data): ReturnType<typeof number> =>
      number(initial, { choices: Object.values(values) });
    const senses = ["light", "sight", "sound"].map((sense) => [sense, choice(20, CONST.WALL_SENSE_TYPES)] as const);
    return {
      ...common("Wall"),
      ...Object.fromEntries(senses),
      ...(session.generation === 14 && { levels: new SetField(name()) }),
      c: new ArrayField(number(0, { integer: true }), { min: 4, max: 4 }),
      move: choice(20, CONST.WALL_MOVEMENT_TYPES),
      dir: choice(0, CONST.WALL_DIRECTIONS),
      door: choice(0, CONST.WALL_DOOR_TYPES),
      ds: choice(0, CONST.WALL_DOOR_STATES),
    };
  }
}

export class MeasuredTemplateDocument extends Document {
  static override documentName = "MeasuredTemplate";

  static override defineSchema(): Schema {
    onlyIn(13, "MeasuredTemplate");
    return {
      ...common("MeasuredTemplate"),
      author: author(),
      t: text("circle"),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(),
      distance: number(0, { min: 0 }),
      direction: number(),
      angle: number(),
      width: number(),
      borderColor: new ColorField({ initial: "#000000" }),
      fillColor: new ColorField({ initial: "#ffffff" }),
      hidden: flag(),
    };
  }
}

export class RegionDocument extends Document {
  static override documentName = "Region";

  declare shapes: (Point & { type: string; radius?: number; width?: number; height?: number })[];

  static override defineSchema(): Schema {
    const at = (): Schema => ({ x: number(), y: number(), hole: flag() });
    const circle = { ...at(), radius: number(0, { min: 0 }), ...(session.generation === 14 && { gridBased: flag() }) };
    const v14 = (): Schema => ({
      levels: new SetField(name()),
      ownership: new ObjectField({ initial: { default: 0 } }),
      highlightMode: text("shapes"),
      displayMeasurements: flag(),
    });
    return {
      ...common("Region"),
      ...(session.generation === 14 && v14()),
      name: name(),
      color: new ColorField({ initial: "#ffffff" }),
      shapes: new ArrayField(
        new TypedSchemaField({ circle, rectangle: { ...at(), width: number(), height: number() } }),
      ),
      elevation: new SchemaField({ bottom: number(null), top: number(null) }),
      visibility: number(),
      locked: flag(),
    };
  }

  testPoint(point: Point & { elevation: number }): boolean {
    const { bottom, top } = asData(this._source.elevation);
    if (point.elevation < Number(bottom ?? -Infinity) || point.elevation > Number(top ?? Infinity)) return false;
    return this.shapes.some(({ type, x, y, radius = 0, width = 0, height = 0 }) => {
      const [dx, dy] = [point.x - x, point.y - y];
      return type === "circle" ? Math.hypot(dx, dy) <= radius : dx >= 0 && dx <= width && dy >= 0 && dy <= height;
    });
  }
}
