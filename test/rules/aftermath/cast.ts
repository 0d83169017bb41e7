import { expect } from "vitest";
import { characterOf } from "../../../src/rules/character/character";
import * as blank from "../../../src/rules/character/defaults";
import type { CheckRequest } from "../../../src/rules/checks/request";
import { MemoryWorld } from "../../../src/rules/procedure/memory-world";
import { withPath } from "../../../src/rules/procedure/paths";
import type { Refusal, RollCard } from "../../../src/rules/procedure/procedure";
import type { ActorView, ItemView, SceneView } from "../../../src/rules/procedure/world";

type Values = Record<string, unknown>;
const filled = (system: object, values: Values) =>
  Object.entries(values).reduce((data, [path, value]) => withPath(data, path, value), system);

const BLANK_ITEMS = { weapon: blank.blankWeapon, armor: blank.blankArmor, technick: blank.blankTechnick };

export function item(type: keyof typeof BLANK_ITEMS, id: string, values: Values = {}): ItemView {
  return { id, uuid: id, type, name: id, system: filled(BLANK_ITEMS[type](), values) };
}

export function technick(effect: Values): ItemView {
  return item("technick", "technick", { effects: [{ ...blank.blankEffect(), ...effect }] });
}

/** Every Core is 1 and every Cultivation 0, unless `values` says otherwise. */
export function wanderer(uuid: string, values: Values = {}, items: ItemView[] = []): ActorView {
  const owned = items.map((each) => ({ ...each, uuid: `${uuid}.${each.id}` }));
  return { uuid, type: "wanderer", name: uuid, system: filled(blank.blankActor(), values), items: owned };
}

export function goon(uuid: string, values: Values = {}, items: ItemView[] = []): ActorView {
  return { ...wanderer(uuid, {}, items), type: "goon", system: filled(blank.blankGoon(), values) };
}

export function worldOf(actors: ActorView[], scene?: SceneView): MemoryWorld {
  return new MemoryWorld({ actors, scenes: scene ? [scene] : [] });
}

export const sheet = (world: MemoryWorld, uuid: string) => characterOf(world.actor(uuid))!;

/** The referee's dice, which must all be foreseen. */
export function loaded(...faces: number[]) {
  return (sides: number) => {
    const face = faces.shift();
    if (face === undefined || face > sides) throw new Error(`No face is loaded for a d${sides}.`);
    return face;
  };
}

interface Rollable {
  wanted: CheckRequest[];
  roll(id: string, card: RollCard): Refusal | null;
}

/** Answers what is asked of an actor with these faces, which must be as many as the pool. */
export function roll(action: Rollable, actor: string, ...faces: number[]): void {
  const request = action.wanted.find((request) => request.actor === actor)!;
  expect(action.roll(request.id, { faces, claim: request.choice })).toBeNull();
}
