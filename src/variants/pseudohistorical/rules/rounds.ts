import type { World } from "../../../rules/procedure/world";
import { fighterOf, suffers } from "./fighter";
import { BOUT, type Bout } from "./state";

export function roundOf(world: World, combat: string): number {
  return Number(world.stored(combat, "system.round"));
}

/** Nobody rolls for initiative, but the Concussed always act last. */
export function actsLast(world: World, actor: string | null): boolean {
  const fighter = fighterOf(world.actor(actor ?? ""));
  return !!fighter && suffers(fighter, "concussed");
}

/** Who has attacked in this round. An attack that was undone or called off does not count. */
export function attackersIn(world: World, combat: string, round: number): string[] {
  return world.actions(BOUT).flatMap(({ state }) => {
    const { terms, parties, lines } = state as Bout;
    const counts =
      terms.combat === combat && terms.round === round && terms.mode !== "round" && lines[0]?.key !== "calledOff";
    return counts && parties[0] ? parties[0].actor : [];
  });
}
