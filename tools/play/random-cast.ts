import { PARTS, byPart } from "../../src/rules/body/parts";
import { SEVERITIES, worstFirst } from "../../src/rules/body/track";
import { sketchActor, sketchItem, type Values } from "../../src/rules/character/sketch";
import { CONTROLS, TEMPERAMENTS } from "../../src/rules/character/stored";
import type { ActorView } from "../../src/rules/procedure/world";
import type { Chance } from "./chance";

const WEAPONS: readonly Values[] = [
  { durability: { value: 2, max: 2 } },
  { severity: "mortal" },
  { reach: 3, hands: 2, tags: ["polearm"] },
  { tags: ["thrown", "smashing"], range: { optimal: 10, max: 20 } },
  { range: { optimal: 30, max: 60 }, ammo: { value: 1, max: 2, reserve: 3 }, clubSeverity: "flesh" },
];

/** A living fighter with a few Wounds, perhaps a weapon and perhaps armour. */
export function randomFighter(type: "wanderer" | "goon", uuid: string, chance: Chance): ActorView {
  const wounds = PARTS.map((part): [string, unknown] => {
    const track = Array.from({ length: chance.pick([0, 0, 1, 2]) }, () => chance.pick(SEVERITIES));
    return [`parts.${part}.wounds`, track.sort(worstFirst)];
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
  const weapon = sketchItem("weapon", "weapon", { ...chance.pick(WEAPONS), readied: !chance.oneIn(5) });
  const armor = sketchItem("armor", "armor", { soak: byPart(() => chance.int(0, 1)) });
  return sketchActor(type, uuid, values, [...(chance.oneIn(5) ? [] : [weapon]), ...(chance.oneIn(3) ? [armor] : [])]);
}
