import { expect, expectTypeOf, test, vi } from "vitest";
import { defineFields } from "../../../src/data/fields";
import * as shape from "../../../src/rules/shapes";
import * as fields from "../../../tools/sandbox/client/data/fields";

vi.stubGlobal("foundry", { data: { fields } });

const effect = shape.union({ heal: { amount: shape.integer(2) }, mark: { label: shape.text() } });
const power = shape.object({
  effects: shape.array(effect),
  limbs: shape.record(shape.object({ levels: shape.integer(3) })),
  cost: shape.nullable(shape.object({ morale: shape.integer(1) })),
});
const createSchema = () => new fields.SchemaField(defineFields(power.fields) as never);

test("a shape's blank value is what its fields store for a new document", () => {
  expect(power.create()).toEqual({ effects: [], limbs: {}, cost: null });
  expect(createSchema().clean({})).toEqual(power.create());
});

test("each variant of a union keeps its own fields, and a record keeps any key", () => {
  const given = { effects: [{ type: "heal" }, { type: "mark", amount: 1 }], limbs: { tail: {} } };
  expect(createSchema().clean(given)).toEqual({
    effects: [shape.createVariant(effect, "heal"), { type: "mark", label: "" }],
    limbs: { tail: { levels: 3 } },
    cost: null,
  });
  expectTypeOf(effect.create().type).toEqualTypeOf<"heal" | "mark">();
});

test("an unknown variant is invalid", () => {
  expect(createSchema().validate({ ...power.create(), effects: [{ type: "curse" }] })).toBeTruthy();
});
