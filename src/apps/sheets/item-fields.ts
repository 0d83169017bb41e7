/** The forms of the item sheets, as data for `{{> ktb-sheet-input}}`. */
import { ARMS, PARTS } from "../../rules/body/parts";
import { SEVERITIES } from "../../rules/body/track";
import {
  BLAST_SHAPES,
  TECHNICK_CHECKS,
  TECHNICK_EFFECTS,
  WEAPON_TAGS,
  WIELDINGS,
  type ArmorData,
  type TechnickData,
  type WeaponData,
} from "../../rules/character/stored";
import { CORES, CULTIVATIONS, MARTIAL_CULTIVATIONS } from "../../rules/character/traits";
import { RANKS } from "../../rules/checks/strikes";
import { getPath } from "../../rules/procedure/paths";
import { t } from "../../text";
import { TOP_DOWN } from "../figure/context";
import { optionsOf } from "../shared/options";
import { effectSummary } from "./summaries";

type Choices = [ids: readonly (string | number)[], label: string | ((id: string | number) => string)];

const CHOICES: Record<string, Choices> = {
  core: [CORES, "KTB.core."],
  cultivation: [CULTIVATIONS, "KTB.cultivation."],
  standsInFor: [MARTIAL_CULTIVATIONS, "KTB.cultivation."],
  severity: [SEVERITIES, "KTB.severity."],
  clubSeverity: [SEVERITIES, "KTB.severity."],
  hands: [[1, 2], String],
  hand: [ARMS, "KTB.part."],
  shape: [BLAST_SHAPES, "KTB.item.shape."],
  type: [Object.keys(TECHNICK_EFFECTS), "KTB.item.effect."],
  check: [TECHNICK_CHECKS, "KTB.check."],
  rank: [RANKS, "KTB.rank."],
  wielding: [WIELDINGS, "KTB.item.wielding."],
  part: [["all", ...PARTS], (id) => (id === "all" ? t("KTB.item.everyPart") : t(`KTB.part.${id}`))],
};

/** A control for a stored path, of the kind that its value and last key call for. */
function input(system: object, path: string, labelled = path): object {
  const value = getPath(system, path);
  const choices = CHOICES[path.split(".").at(-1) ?? ""];
  return {
    name: `system.${path}`,
    label: t(`KTB.item.field.${labelled}`),
    value,
    isFlag: typeof value === "boolean",
    options: choices && optionsOf(choices[0], value, choices[1]),
    placeholder: value === null ? t("KTB.item.uncounted") : "",
  };
}

function section(system: object, id: string, paths: (string | false)[], hint?: string): object {
  const inputs = paths.flatMap((path) => (path ? input(system, path) : []));
  return { title: t(`KTB.item.section.${id}`), hint: hint && t(`KTB.item.hint.${hint}`), inputs };
}

function durability(system: object): object {
  return section(system, "durability", ["durability.value", "durability.max"], "durability");
}

function weaponForm(weapon: WeaponData, carried: boolean): object {
  const ranged = weapon.range.optimal > 0;
  const loads = weapon.ammo.max > 0;
  const blast = ["radius", "fringe", "core", "cultivation", "demand"].map(
    (key) => weapon.blast.shape !== "none" && `blast.${key}`,
  );
  const shooting = [
    ranged && "range.max",
    ranged && "burst",
    (ranged || loads) && "ammo.max",
    loads && "ammo.value",
    loads && "ammo.reserve",
  ];
  return {
    tags: WEAPON_TAGS.map((id) => ({ id, label: t(`KTB.item.tag.${id}`), on: weapon.tags.includes(id) })),
    sections: [
      section(weapon, "attack", [
        "core",
        "cultivation",
        "severity",
        "reach",
        "hands",
        ranged && "clubSeverity",
        carried && weapon.hands < 2 && "hand",
        carried && "lost",
      ]),
      section(weapon, "range", ["range.optimal", ...shooting], ranged ? "ranged" : "melee"),
      section(weapon, "blast", ["blast.shape", ...blast]),
      durability(weapon),
    ],
  };
}

function armorForm(armor: ArmorData): object {
  const cell = (column: "soak" | "spent", part: (typeof PARTS)[number]): object => ({
    name: `system.${column}.${part}`,
    value: armor[column][part],
    label: `${t(`KTB.item.field.${column}`)}: ${t(`KTB.part.${part}`)}`,
  });
  return {
    flags: [input(armor, "worn")],
    soak: TOP_DOWN.map((part) => ({ name: t(`KTB.part.${part}`), cells: [cell("soak", part), cell("spent", part)] })),
  };
}

function technickForm(technick: TechnickData): object {
  return {
    flags: [input(technick, "active")],
    isTechnick: true,
    builder: technick.effects.map((effect, index) => ({
      summary: effectSummary(effect),
      inputs: ["type", ...TECHNICK_EFFECTS[effect.type]].map((key) => input(technick, `effects.${index}.${key}`, key)),
    })),
  };
}

export function itemForm(type: string, system: object, carried: boolean): object {
  if (type === "weapon") return weaponForm(system as WeaponData, carried);
  if (type === "armor") return armorForm(system as ArmorData);
  if (type === "technick") return technickForm(system as TechnickData);
  if (type === "cultivation") return { sections: [section(system, "sect", ["rating", "standsInFor"], "sect")] };
  return {
    flags: [input(system, "smashing")],
    sections: [section(system, "gear", ["quantity", "durability.value", "durability.max"], "durability")],
  };
}
