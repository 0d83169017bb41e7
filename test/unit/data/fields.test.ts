import { expect, test, vi } from "vitest";
import { defineFields } from "../../../src/data/fields";
import * as shape from "../../../src/rules/shapes";
import * as fields from "../../../tools/sandbox/client/data/fields";

vi.stubGlobal("foundry", { data: { fields } });

const effect = shape.object({ type: shape.choice(["heal", "mark"], "heal"), amount: shape.integer(2) });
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

test("the entries of an array are filled in, and a record keeps any key", () => {
  expect(createSchema().clean({ effects: [{ type: "mark" }], limbs: { tail: {} } })).toEqual({
    effects: [{ type: "mark", amount: 2 }],
    limbs: { tail: { levels: 3 } },
    cost: null,
  });
});

test("an unknown choice is invalid", () => {
  expect(createSchema().validate({ ...power.create(), effects: [{ type: "curse", amount: 2 }] })).toBeTruthy();
});
