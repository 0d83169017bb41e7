import { expect } from "vitest";
import { toCharacter } from "../../../../src/rules/character/character";
import { createActorSnapshot, createItemSnapshot, type SystemValues } from "../../../../src/rules/character/factories";
import type { CheckRequest } from "../../../../src/rules/checks/request";
import { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import type { Rejection, RollCard } from "../../../../src/engine/workflow/workflow";
import type { ActorSnapshot, ItemSnapshot, SceneSnapshot } from "../../../../src/engine/workflow/snapshot";

export const item = createItemSnapshot;

export function technick(effect: SystemValues): ItemSnapshot {
  return item("technick", "technick", { then: [{ type: "extraStrike", ...effect }] });
}

export const wanderer = (uuid: string, values?: SystemValues, items?: ItemSnapshot[]) =>
  createActorSnapshot("wanderer", uuid, values, items);
export const goon = (uuid: string, values?: SystemValues, items?: ItemSnapshot[]) =>
  createActorSnapshot("goon", uuid, values, items);

export function worldOf(actors: ActorSnapshot[], scene?: SceneSnapshot): MemoryWorld {
  return new MemoryWorld({ actors, scenes: scene ? [scene] : [] });
}

export const sheet = (world: MemoryWorld, uuid: string) => toCharacter(world.actor(uuid))!;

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
  roll(id: string, card: RollCard): Rejection | null;
}

/** Answers what is asked of an actor with these faces, which must be as many as the pool. */
export function roll(action: Rollable, actor: string, ...faces: number[]): void {
  const request = action.wanted.find((request) => request.actor === actor)!;
  expect(action.roll(request.id, { faces, claim: request.choice })).toBeNull();
}
