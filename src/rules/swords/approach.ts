import { movementOf } from "../character/character";
import { drafted } from "../character/harm";
import type { Draft } from "../procedure/draft";
import type { World } from "../procedure/world";
import { metresBetween, placed, pushToken } from "../space/tokens";
import { minus, plus } from "../space/vectors";
import { withScenes } from "../space/what-if";
import { whyOut } from "./roster";
import { combatantsOf } from "./cut";
import { presentCut, type Sword } from "./state";

function asDrafted(draft: Draft): World {
  return withScenes(draft.world, (scene) => ({
    ...scene,
    tokens: scene.tokens.map((token) => ({
      ...token,
      position: (draft.get(token.uuid, "position") as typeof token.position | undefined) ?? token.position,
    })),
  }));
}

/** Those who declared an approach run straight at their targets for the length of a Cut, until something stops them. */
export function landApproaches(sword: Sword, draft: Draft): void {
  for (const { kind, who, target } of presentCut(sword).deeds) {
    if (kind !== "approach" || !who.token) continue;
    const world = asDrafted(draft);
    const runner = drafted(draft, who.actor);
    const combatant = combatantsOf(world, sword).find(({ actor }) => actor === who.actor);
    const [from, to] = [placed(world, who.token), placed(world, target?.token)];
    const gap = metresBetween(world, who.token, target?.token);
    if (!runner || !combatant || whyOut(world, combatant) || !from || !to || gap === null) continue;
    if (runner.system.holds.length > 0) continue;
    const behind = plus(from.outline.centre, minus(from.outline.centre, to.outline.centre));
    const run = pushToken(world, who.token, behind, movementOf(runner).value * sword.seconds);
    if (run) draft.set(who.token, "position", run.position);
  }
}
