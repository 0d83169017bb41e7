/** What a critical hit may do besides its damage. */
import { uniqBy } from "es-toolkit";
import { listIntactItems, type Fighter, type Weapon } from "./fighter";
import { CRITICAL, type CriticalData } from "./shapes";
import type { Critical, RollLine } from "./state";

/** The article names the first three. It gives no numbers for blinding, so those are ours. */
const STANDARD_CRITICALS: Critical[] = [
  { name: "cleave", maximizes: true },
  { name: "dismount", dismounts: true },
  { name: "blind", condition: "impaired", lasts: 2 },
  { name: "trip", condition: "knockedDown", lasts: 2 },
  { name: "disarm", condition: "disarmed", lasts: 2 },
];

/** Any weapon may pick these, after its own. */
const GENERAL_CRITICALS = ["cleave", "dismount", "blind"];

function normalizeName(name: string): string {
  return name.trim().toLowerCase();
}

function findByName(criticals: readonly Critical[], name: string): Critical | undefined {
  return criticals.find((critical) => normalizeName(critical.name) === normalizeName(name));
}

export function findStandardCritical(name: string): Critical | undefined {
  return findByName(STANDARD_CRITICALS, name);
}

/** The weapon's own come first. A Critical item on the fighter replaces a standard critical of the same name. */
export function listCriticals(fighter: Fighter, weapon: Weapon): Critical[] {
  const carried = listIntactItems<CriticalData>(fighter, CRITICAL).map(({ name, system }): Critical => {
    const { maximizes, extraDamage, dismounts, condition, lasts } = system;
    return { name, maximizes, extraDamage, dismounts, condition, lasts };
  });
  const names = [...weapon.system.criticals.split(/[,;]/), ...carried.map(({ name }) => name), ...GENERAL_CRITICALS];
  return uniqBy(names, normalizeName)
    .filter((name) => name.trim())
    .map((name) => findByName(carried, name) ?? findStandardCritical(name) ?? { name: name.trim() });
}

/** Undefined for one that was made up. A standard critical that is typed in counts as picked. */
export function findPickedCritical({ criticals = [], critical }: RollLine): Critical | undefined {
  if (critical === undefined) return undefined;
  return findByName(criticals, critical) ?? findStandardCritical(critical);
}
