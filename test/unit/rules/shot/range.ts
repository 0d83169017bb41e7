import { LocalRun } from "../../../../src/engine/workflow/local-run";
import type { MemoryWorld } from "../../../../src/engine/workflow/memory-world";
import type { ShotStart } from "../../../../src/rules/shot/plan";
import { shotWorkflow } from "../../../../src/rules/shot/workflow";
import { item, loaded, sheet } from "../morale/cast";
import { sceneOf, tokenAt } from "../space/maps";

export const gun = (values: Record<string, unknown> = {}) =>
  item("weapon", "gun", {
    core: "motorics",
    cultivation: "handEyeCoordination",
    range: { optimal: 30, max: 60 },
    ammo: { value: 6, max: 6, reserve: null },
    readied: true,
    ...values,
  });

export const who = (actor: string) => ({ actor, token: `Token.${actor}` });

/** Tokens on a 1 m grid, each at its column and row. */
export const lineUp = (places: Record<string, number | [number, number]>) =>
  sceneOf(Object.entries(places).map(([name, at]) => tokenAt("square", name, ...([at].flat() as [number, number]))));

export const ammo = (world: MemoryWorld, actor = "a") => sheet(world, actor).weapons[0]!.system.ammo.value;

/** `a` shoots at `b`, unless `start` says otherwise. `faces` are the referee's. */
export function shoot(world: MemoryWorld, start: Partial<ShotStart> = {}, faces: number[] = [], gm = false) {
  const shot = new LocalRun(shotWorkflow, world, loaded(...faces));
  const rejection = shot.open({ shooter: who("a"), target: who("b"), weapon: "gun", ...start }, gm);
  return Object.assign(shot, { rejection });
}
