/** What a scene holds besides tokens. */
import { CONST } from "../../common/constants";
import { type Data, asData } from "../../common/objects";
import type { Schema } from "../data/container-fields";
import {
  ArrayField,
  ColorField,
  NumberField,
  ObjectField,
  SchemaField,
  SetField,
  TypedSchemaField,
} from "../data/fields";
import type { Point } from "../grid/base";
import { onlyIn, session } from "../session";
import { Document } from "./document";
import { author, common, flag, name, number, text } from "./schema";

/** A floor of a scene. */
export class Level extends Document {
  static override documentName = "Level";
  declare elevation: { bottom: number | null; top: number | null; base: number };

  static override defineSchema(): Schema {
    onlyIn(14, "Level");
    const limit = (initial: number): NumberField => number(initial, { nullable: true });
    return { ...common("Level"), name: name(), elevation: new SchemaField({ bottom: limit(0), top: limit(20) }) };
  }

  override prepareBaseData(): void {
    this.elevation.base = this.elevation.bottom ?? 0;
  }
}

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

  /** A wall that names no level is on them all. */
  includedInLevel(level: string | Level): boolean {
    onlyIn(14, "WallDocument#includedInLevel");
    const levels = this._source.levels as unknown[];
    return levels.length === 0 || levels.includes(typeof level === "string" ? level : level.id);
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

type Shape = Point & Partial<Record<"radius" | "angle" | "length" | "width" | "height" | "rotation", number>>;

/** Positions and sizes have no initial value: a shape that leaves one out is invalid. */
function shapeSchemas(): Record<string, Schema> {
  const v14 = session.generation === 14;
  const given = (min?: number): NumberField => new NumberField({ required: true, nullable: false, min });
  const at = (): Schema => ({ x: given(), y: given(), hole: flag(), ...(v14 && { gridBased: flag() }) });
  return {
    circle: { ...at(), radius: given(0) },
    rectangle: { ...at(), width: given(0), height: given(0), rotation: number() },
    ...(v14 && {
      cone: { ...at(), radius: given(0), angle: given(0), rotation: number(), curvature: text("round") },
      line: { ...at(), length: given(0), width: given(0), rotation: number() },
    }),
  };
}

function covers(shape: Shape & { type: string }, point: Point): boolean {
  const { radius = 0, angle = 360, length = 0, width = 0, height = 0, rotation = 0 } = shape;
  const reach = Math.hypot(point.x - shape.x, point.y - shape.y);
  const bearing = Math.atan2(point.y - shape.y, point.x - shape.x) - (rotation * Math.PI) / 180;
  const [along, across] = [reach * Math.cos(bearing), reach * Math.sin(bearing)];
  if (shape.type === "rectangle") return along >= 0 && along <= width && across >= 0 && across <= height;
  if (shape.type === "line") return along >= 0 && along <= length && Math.abs(across) <= width / 2;
  return reach <= radius && Math.abs(Math.atan2(across, along)) <= (angle * Math.PI) / 360;
}

export class RegionDocument extends Document {
  static override documentName = "Region";

  declare shapes: (Shape & { type: string })[];

  static override defineSchema(): Schema {
    const v14 = (): Schema => ({
      levels: new SetField(name()),
      ownership: new ObjectField({ initial: { default: 0 } }),
      highlightMode: text("shapes"),
      displayMeasurements: flag(),
      hidden: flag(),
    });
    return {
      ...common("Region"),
      ...(session.generation === 14 && v14()),
      name: name(),
      color: new ColorField({ initial: "#ffffff" }),
      shapes: new ArrayField(new TypedSchemaField(shapeSchemas())),
      elevation: new SchemaField({ bottom: number(null), top: number(null) }),
      visibility: number(),
      locked: flag(),
    };
  }

  testPoint(point: Point & { elevation: number }): boolean {
    const { bottom, top } = asData(this._source.elevation);
    if (point.elevation < Number(bottom ?? -Infinity) || point.elevation > Number(top ?? Infinity)) return false;
    return this.shapes.some((shape) => covers(shape, point));
  }
}
