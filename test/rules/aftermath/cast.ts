import { expect } from "vitest";
import { characterOf } from "../../../src/rules/character/character";
import { blankEffect } from "../../../src/rules/character/defaults";
import { sketchActor, sketchItem, type Values } from "../../../src/rules/character/sketch";
import type { CheckRequest } from "../../../src/rules/checks/request";
import { MemoryWorld } from "../../../src/rules/procedure/memory-world";
import type { Refusal, RollCard } from "../../../src/rules/procedure/procedure";
import type { ActorView, ItemView, SceneView } from "../../../src/rules/procedure/world";

export const item = sketchItem;

export function technick(effect: Values): ItemView {
  return item("technick", "technick", { effects: [{ ...blankEffect(), ...effect }] });
}

export const wanderer = (uuid: string, values?: Values, items?: ItemView[]) =>
  sketchActor("wanderer", uuid, values, items);
export const goon = (uuid: string, values?: Values, items?: ItemView[]) => sketchActor("goon", uuid, values, items);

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
