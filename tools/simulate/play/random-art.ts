/** Random arts, made from what each kind declares, so that a new kind is played without a word here. */
import { mapValues } from "es-toolkit";
import type { ItemSnapshot } from "../../../src/engine/workflow/snapshot";
import {
  ART_AREAS,
  REACTION_MODES,
  USE_PERIODS,
  magickShape,
  type ArtData,
  type StoredResult,
} from "../../../src/rules/character/art-shape";
import { createItemSnapshot } from "../../../src/rules/character/factories";
import type { Parameter } from "../../../src/rules/effects/parameters";
import { EFFECTS } from "../../../src/rules/effects/registry";
import { listArtProblems, suitsCondition, suitsTrigger } from "../../../src/rules/effects/validate";
import type { Chance } from "./chance";

const FORMULAS = [1, 1, 2, "1 + rating", "sidhi", "max(1, potency)", "-1"];

function randomValue(parameter: Parameter, chance: Chance, depth: number): unknown {
  switch (parameter.kind) {
    case "choice":
      return chance.pick(parameter.choices);
    case "amount":
      return chance.pick(FORMULAS);
    case "boolean":
      return chance.oneIn(2);
    case "text":
      return chance.pick(["Ember", "Ash"]);
    case "part":
      return chance.pick([...parameter.special, "torso", "leftArm", "tail"]);
    case "results":
      return depth < 2 ? randomResults(chance, undefined, depth + 1) : [];
  }
}

export function randomResults(chance: Chance, trigger?: string, depth = 0): StoredResult[] {
  const kinds = [...EFFECTS.results.values()].filter(({ id }) => suitsTrigger(id, trigger));
  // Wounds are what sets other arts off.
  const weighted = [
    ...kinds,
    ...kinds.filter(({ id }) => id === "wound").flatMap((kind) => Array(6).fill(kind) as typeof kinds),
  ];
  return Array.from({ length: chance.int(1, 3) }, () => {
    const { id, parameters } = chance.pick(weighted);
    return { type: id, ...mapValues(parameters, (parameter) => randomValue(parameter, chance, depth)) };
  });
}

export function randomArt(id: string, on: string, chance: Chance): ItemSnapshot {
  const condition = chance.pick([...EFFECTS.conditions.values()].filter((kind) => suitsCondition(kind.id, on)));
  const isMagick = on === "action" && chance.oneIn(3);
  const art = createItemSnapshot("technick", id, {
    on,
    when: chance.oneIn(5) ? { [condition.id]: randomValue(condition.parameter, chance, 0) } : {},
    "cost.burn": chance.pick([0, 1, 1, 2]),
    "cost.install": on === "installed" ? chance.int(0, 2) : 0,
    "cost.morale": chance.pick([0, 0, 0, 1]),
    uses: { max: chance.pick([0, 0, 1, 2]), per: chance.pick(USE_PERIODS) },
    target: { count: chance.int(1, 2), range: 0, area: chance.pick(ART_AREAS), radius: 3 },
    then: randomResults(chance, on),
    release: on === "installed" ? randomResults(chance) : [],
    reaction: chance.pick([...REACTION_MODES, "always", "always"]),
    magick: isMagick
      ? { ...magickShape.create(), mantra: "Om", demand: chance.int(0, 1), charge: chance.int(0, 2) }
      : null,
  });
  // One that makes no sense would only be refused.
  return listArtProblems(art.system as ArtData).length > 0 ? randomArt(id, on, chance) : art;
}

/** Gives a fighter one random art for each of these triggers. */
export function teachRandomArts<Actor extends { uuid: string; items: readonly ItemSnapshot[] }>(
  actor: Actor,
  triggers: readonly string[],
  chance: Chance,
): Actor {
  const arts = triggers.map((on, index) => ({
    ...randomArt(`art${index}`, on, chance),
    uuid: `${actor.uuid}.art${index}`,
  }));
  return { ...actor, items: [...actor.items, ...arts] };
}
