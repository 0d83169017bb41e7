import { PARTS, mapParts } from "../../../src/rules/body/parts";
import { SEVERITIES, compareWorstFirst } from "../../../src/rules/body/track";
import { createActorSnapshot, createItemSnapshot, type SystemValues } from "../../../src/rules/character/factories";
import { CONTROLS, TEMPERAMENTS } from "../../../src/rules/character/types";
import type { ActorSnapshot } from "../../../src/engine/workflow/snapshot";
import type { Chance } from "./chance";

const WEAPONS: readonly SystemValues[] = [
  { durability: { value: 2, max: 2 } },
  { severity: "mortal" },
  { reach: 3, hands: 2, tags: ["polearm"] },
  { tags: ["thrown", "smashing"], range: { optimal: 10, max: 20 } },
  { range: { optimal: 30, max: 60 }, ammo: { value: 1, max: 2, reserve: 3 }, clubSeverity: "flesh" },
];

/** A living fighter with a few Wounds, perhaps a weapon and perhaps armour. */
export function randomFighter(type: "wanderer" | "goon", uuid: string, chance: Chance): ActorSnapshot {
  const wounds = PARTS.map((part): [string, unknown] => {
    const track = Array.from({ length: chance.pick([0, 0, 1, 2]) }, () => chance.pick(SEVERITIES));
    return [`parts.${part}.wounds`, track.sort(compareWorstFirst)];
  });
  const goon = { temperament: chance.pick(TEMPERAMENTS), control: chance.pick(CONTROLS), lethal: chance.oneIn(3) };
  const values = {
    "cores.physique": chance.int(1, 4),
    "cultivations.beastShrine": chance.int(0, 5),
    "morale.value": chance.int(0, 2),
    "conditions.offBalance": chance.oneIn(5),
    ...Object.fromEntries(wounds),
    ...(type === "goon" && goon),
  };
  const weapon = createItemSnapshot("weapon", "weapon", { ...chance.pick(WEAPONS), readied: !chance.oneIn(5) });
  const armor = createItemSnapshot("armor", "armor", { soak: mapParts(() => chance.int(0, 1)) });
  return createActorSnapshot(type, uuid, values, [
    ...(chance.oneIn(5) ? [] : [weapon]),
    ...(chance.oneIn(3) ? [armor] : []),
  ]);
}
